"""A pickle names the module of each class, so the modules of earlier releases must still import."""

import importlib
import sys
from types import ModuleType

_MOVED = {
    "_cards": "_notation",
    "_cards.board": "_notation",
    "_cards.drawing": "_drawing",
    "_cards.hands": "_puzzles",
    "_cards.puzzles": "_puzzles",
    "_counting": "_math",
    "_game_values": "_game",
    "_rules": "rules",
    "_simulate": "_simulation",
    "_simulate.result": "_simulation.result",
}


class _OldModule(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # Tools ask every module for these, and must load nothing.
            raise AttributeError(name)
        moved = _MOVED[self.__name__.removeprefix("tercet.")]
        return getattr(importlib.import_module(f"tercet.{moved}"), name)


def install() -> None:
    sys.modules.update({f"tercet.{path}": _OldModule(f"tercet.{path}") for path in _MOVED})
