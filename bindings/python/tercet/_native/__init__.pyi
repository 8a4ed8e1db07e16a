"""The one extension module, made from bindings/python/src. It has a submodule for each area."""
