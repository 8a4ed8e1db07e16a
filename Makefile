# Every target sets up what it needs: see docs/development.md. AREA=core narrows one to an area.
PYTHON ?= python3
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
AREA ?=

VENV := .venv/.ready
CONDA_ENV := .venv/bin/python scripts/conda_env.py
CLANG := .tools/clang/.ready
CLANG_BIN := $(CURDIR)/.tools/clang/bin
export PATH := $(CURDIR)/.venv/bin:$(PATH)
export CMAKE_BUILD_PARALLEL_LEVEL := $(JOBS)
export CMAKE_GENERATOR := Ninja
export CMAKE_CXX_COMPILER_LAUNCHER := $(shell command -v ccache)

CPP_FILES = $(shell find include bindings benchmarks examples tests -name node_modules -prune -o \
  \( -name '*.hpp' -o -name '*.cpp' -o -name '*.inl' \) -print)
CONFIGURE = .venv/bin/cmake -S . --log-level=WARNING -DCMAKE_BUILD_TYPE=None
WITH_CLANG = -DCMAKE_CXX_COMPILER=$(CLANG_BIN)/clang++
EVERY_HEADER = -Iinclude -include tercet/tercet.hpp -include tercet/rules.hpp -fsyntax-only -x c++ /dev/null

# $(call run_tests,BUILD FOLDER,AREAS): with no areas, everything.
define run_tests
	.venv/bin/cmake --build $(1) $(foreach area,$(2),--target $(area)_test)
	.venv/bin/ctest --test-dir $(1) -j $(JOBS) --output-on-failure --no-tests=error \
	  $(if $(2),-R '^($(shell echo $(2) | tr ' ' '|'))$$')
endef

.NOTPARALLEL:
.PHONY: demo python test test-cpp test-python check lint lint-format lint-python tidy \
  headers configure-asan asan tsan neon wasm fuzz libcxx windows single-header packaging docs format \
  configure-bench bench bench-syntax figures clean

demo: python
	.venv/bin/python examples/demo.py

$(VENV): pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet 'pip>=25.1'
	.venv/bin/python -m pip install --quiet --group dev
	touch $@

$(CLANG): | $(VENV)
	$(CONDA_ENV) .tools/clang clangxx=20 compiler-rt=20 clang-tools=20 llvm-tools=20 benchmark

python: $(VENV)
	.venv/bin/python -m pip install --quiet --no-build-isolation --no-deps -Cbuild-dir=build/python -e .

test: test-cpp test-python test-web

test-cpp: $(VENV)
	$(CONFIGURE) -B build/test -DTERCET_BUILD_TESTS=ON -DCMAKE_CXX_FLAGS='-O1 -D_GLIBCXX_ASSERTIONS'
	$(call run_tests,build/test,$(AREA))

test-python: python
	.venv/bin/python -m pytest -q tests/python/$(AREA)

check: lint headers bench-syntax asan tsan neon wasm libcxx windows browsers fuzz packaging docs

lint: lint-format lint-python lint-web tidy

lint-format: $(CLANG)
	@$(CLANG_BIN)/clang-format --dry-run --Werror $(CPP_FILES)

lint-python: $(VENV)
	.venv/bin/ruff format --check .
	.venv/bin/ruff check .
	.venv/bin/python -m mypy

tidy: $(VENV) $(CLANG)
	$(CONFIGURE) -B build/tidy $(WITH_CLANG) -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
	  -DTERCET_BUILD_TESTS=ON -DTERCET_BUILD_BENCHMARKS=ON -DTERCET_BUILD_FUZZERS=ON \
	  -DTERCET_BUILD_PYTHON=ON -DCMAKE_PREFIX_PATH=$(CURDIR)/.tools/clang \
	  -Dpybind11_DIR=$$(python -m pybind11 --cmakedir) -DPython_EXECUTABLE=$(CURDIR)/.venv/bin/python
	.venv/bin/python $(CLANG_BIN)/run-clang-tidy -quiet -j $(JOBS) -p build/tidy -config-file .clang-tidy \
	  -clang-tidy-binary $(CLANG_BIN)/clang-tidy 'CMakeFiles/[^/]*$(AREA)[^/]*/Unity/'

headers: $(CLANG)
	scripts/check-headers $(JOBS) $(CLANG_BIN)/clang++ g++

configure-asan: $(VENV) $(CLANG)
	$(CONFIGURE) -B build/asan $(WITH_CLANG) -DTERCET_BUILD_TESTS=ON -DTERCET_BUILD_FUZZERS=ON \
	  -DCMAKE_CXX_FLAGS='-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all'

asan: configure-asan
	$(call run_tests,build/asan,$(AREA))

FUZZ_SECONDS ?= 10
fuzz: configure-asan
	scripts/fuzz build/asan $(FUZZ_SECONDS)

tsan: $(VENV) $(CLANG)
	$(CONFIGURE) -B build/tsan $(WITH_CLANG) -DTERCET_BUILD_TESTS=ON \
	  -DCMAKE_CXX_FLAGS='-O1 -gline-tables-only -fsanitize=thread'
	$(call run_tests,build/tsan,$(or $(AREA),support batch simulation math rules))

neon: $(VENV)
	scripts/debian-packages g++-aarch64-linux-gnu qemu-user
	$(CONFIGURE) -B build/neon --toolchain cmake/aarch64-qemu.cmake -DTERCET_BUILD_TESTS=ON \
	  -DCMAKE_CXX_FLAGS=-O1
	$(call run_tests,build/neon,$(or $(AREA),support core batch simulation))

wasm: export PATH := $(CURDIR)/.tools/emscripten/bin:$(PATH)
wasm: export EM_BINARYEN_ROOT := $(CURDIR)/.tools/binaryen
wasm: $(VENV) .tools/emscripten/.ready .tools/binaryen/.ready
	emcmake $(CONFIGURE) -B build/wasm-test -DTERCET_BUILD_TESTS=ON \
	  -DCMAKE_CXX_FLAGS='-O1 -msimd128 -fwasm-exceptions' \
	  -DCMAKE_EXE_LINKER_FLAGS='-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check'
	$(call run_tests,build/wasm-test,$(or $(AREA),core batch))

LIBCXX = $(CURDIR)/.tools/libcxx
.tools/libcxx/.ready: | $(VENV)
	$(CONDA_ENV) $(@D) libcxx-devel=20

libcxx: $(VENV) $(CLANG) .tools/libcxx/.ready
	$(CONFIGURE) -B build/libcxx $(WITH_CLANG) -DTERCET_BUILD_TESTS=ON \
	  -DCMAKE_CXX_FLAGS='-O1 -nostdinc++ -isystem $(LIBCXX)/include/c++/v1' \
	  -DCMAKE_EXE_LINKER_FLAGS='-stdlib=libc++ -L$(LIBCXX)/lib -Wl,-rpath,$(LIBCXX)/lib'
	$(call run_tests,build/libcxx,$(or $(AREA),core))
	$(CLANG_BIN)/clang++ -std=c++20 -nostdinc++ -isystem $(LIBCXX)/include/c++/v1 $(EVERY_HEADER)

.tools/lld/.ready: | $(VENV)
	$(CONDA_ENV) $(@D) lld=20

windows: export WINEPREFIX := $(CURDIR)/build/wine
windows: export WINEDEBUG := -all
windows: $(VENV) $(CLANG) .tools/lld/.ready
	scripts/debian-packages g++-mingw-w64-x86-64-posix wine wine64
	$(CONFIGURE) -B build/windows --toolchain cmake/mingw-wine.cmake -DTERCET_BUILD_TESTS=ON \
	  -DCMAKE_CXX_FLAGS=-O1
	$(call run_tests,build/windows,$(or $(AREA),core))
	x86_64-w64-mingw32-g++-posix -std=c++20 -include windows.h $(EVERY_HEADER)
	scripts/check-windows $(CLANG_BIN) $(CURDIR)/.tools/lld/bin/ld.lld build/windows/clang

.tools/doxygen/.ready: | $(VENV)
	$(CONDA_ENV) $(@D) doxygen

docs: python site .tools/doxygen/.ready
	.venv/bin/python -m pip install --quiet --group docs
	.tools/doxygen/bin/doxygen docs/site/Doxyfile
	.venv/bin/python -m sphinx --quiet --fail-on-warning --jobs $(JOBS) --conf-dir docs/site \
	  --doctree-dir build/doctrees docs build/docs
	rm -rf build/docs/play
	cp -R build/site build/docs/play

single-header:
	$(PYTHON) scripts/single_header.py build/tercet-core.hpp

packaging: $(VENV)
	.venv/bin/python -m pytest -q tests/packaging

format: $(VENV) $(CLANG)
	@$(CLANG_BIN)/clang-format -i $(CPP_FILES)
	.venv/bin/ruff format --quiet .
	.venv/bin/ruff check --quiet --fix .

configure-bench: $(VENV)
	-scripts/debian-packages libbenchmark-dev
	$(CONFIGURE) -B build/bench -DTERCET_BUILD_BENCHMARKS=ON -DCMAKE_CXX_FLAGS='-O2 -DNDEBUG'

build/bench/benchmarks/%: configure-bench
	.venv/bin/cmake --build build/bench --target $*

# BENCH_FLAGS=--benchmark_filter=... runs some of them.
bench: configure-bench
	.venv/bin/cmake --build build/bench $(foreach area,$(AREA),--target $(area)_benchmark)
	for program in build/bench/benchmarks/$(or $(AREA),*)_benchmark; do \
	  $$program $(BENCH_FLAGS) || exit; done

# `make tidy` compiles the benchmarks with Clang alone, and GCC warns of other things.
bench-syntax: $(CLANG)
	ls benchmarks/*.cpp | xargs -P $(JOBS) -n 1 g++ -std=c++20 -fsyntax-only -Iinclude -Itests \
	  -idirafter .tools/clang/include -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror

# ONLY='boards census' measures some of the tables.
figures: python
	.venv/bin/python -m pip install --quiet open_spiel
	scripts/debian-packages freecell-solver-bin
	.venv/bin/python benchmarks/figures.py $(ONLY)

clean:
	rm -rf build dist

-include bindings/web/web.mk
