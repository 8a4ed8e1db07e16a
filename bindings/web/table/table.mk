# The card table's module. web.mk includes this.
WASM_MODULES += table
# A rule file may nest 200 deep, and the parser and the checker recurse through it.
build/wasm/table.js: WASM_LINK_FLAGS += -sSTACK_SIZE=8MB
