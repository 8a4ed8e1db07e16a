# The card table's module. web.mk includes this.
WASM_MODULES += table
