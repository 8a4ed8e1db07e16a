# The browser game: see docs/browser-game.md. The top Makefile includes this.
WEB := bindings/web
PORT ?= 8000
# WEB_TESTS=... passes files or options to Playwright.
WEB_TESTS ?=

EMSCRIPTEN := .tools/emscripten/.ready
BINARYEN := .tools/binaryen/.ready
GECKODRIVER := .tools/geckodriver/.ready
NODE_MODULES := $(WEB)/node_modules/.ready
# Emscripten brings its own Node.js, which serves the rest of the web tools too.
WEB_ENV := PATH="$(CURDIR)/$(WEB)/node_modules/.bin:$(CURDIR)/.tools/emscripten/bin:$$PATH"
IN_WEB := cd $(WEB) && $(WEB_ENV)
EMXX := $(WEB_ENV) EM_BINARYEN_ROOT=$(CURDIR)/.tools/binaryen EMCC_CORES=$(JOBS) em++
FIND_CHROMIUM := command -v chromium || command -v chromium-browser || command -v google-chrome

# Each NAME here builds $(WEB)/NAME/module.cpp into build/wasm/NAME.{js,wasm,d.ts}, which
# TypeScript imports as "@wasm/NAME.js".
WASM_MODULES := set coach
WASM_FLAGS = -Os -fwasm-exceptions
WASM_COMPILE_FLAGS = -std=c++20 -Iinclude -I$(WEB) -Wall -Wextra -Wpedantic -Wshadow -Wconversion
WASM_LINK_FLAGS = -lembind -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 \
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -Wno-version-check

-include $(WEB)/table/table.mk

WASM := $(WASM_MODULES:%=build/wasm/%.js)

.PHONY: site play test-web browsers lint-web format-web
.SECONDARY: $(WASM:.js=.o)

site: $(WASM) $(NODE_MODULES)
	$(IN_WEB) vite build --logLevel warn

play: site
	$(IN_WEB) vite preview --port $(PORT)

test-web: site python
	@[ -n "$(CHROMIUM)" ] || ($(FIND_CHROMIUM)) >/dev/null || scripts/debian-packages chromium
	$(IN_WEB) CHROMIUM="$(or $(CHROMIUM),$$($(FIND_CHROMIUM)))" playwright test $(WEB_TESTS)

# WebKit has no headless mode, so it gets a display of its own.
browsers: site $(GECKODRIVER)
	scripts/debian-packages firefox-esr webkit2gtk-driver xvfb xauth
	PATH="$(CURDIR)/.tools/geckodriver/bin:$$PATH" && $(IN_WEB) FIREFOX="$$(command -v firefox-esr)" \
	  xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' playwright test -c tests/browsers

lint-web: $(WASM) $(NODE_MODULES)
	$(IN_WEB) biome check --error-on-warnings
	$(IN_WEB) tsc

format-web: $(NODE_MODULES)
	$(IN_WEB) biome check --write --linter-enabled=false

$(EMSCRIPTEN): | $(VENV)
	$(CONDA_ENV) $(@D) emscripten=4.0.9 'nodejs>=22.12'

# The binaryen that this Emscripten pins cannot link optimized code.
$(BINARYEN): | $(VENV)
	$(CONDA_ENV) $(@D) binaryen=121

$(GECKODRIVER): | $(VENV)
	$(CONDA_ENV) $(@D) geckodriver

$(NODE_MODULES): $(WEB)/package-lock.json | $(EMSCRIPTEN)
	$(IN_WEB) npm ci --ignore-scripts --loglevel=error
	touch $@

build/wasm/%.o: $(WEB)/%/module.cpp $(WEB)/web.mk | $(EMSCRIPTEN) $(BINARYEN)
	@mkdir -p $(@D)
	$(EMXX) $(WASM_FLAGS) $(WASM_COMPILE_FLAGS) -MMD -MP -c $< -o $@

build/wasm/%.js: build/wasm/%.o
	$(EMXX) $(WASM_FLAGS) $(WASM_LINK_FLAGS) $< --emit-tsd $*.d.ts -o $@

-include $(wildcard build/wasm/*.d)
