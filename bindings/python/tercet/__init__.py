"""A fast, exact toolkit for the card game SET."""

import importlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from . import _native, _old_paths
from ._support import *

if TYPE_CHECKING:
    from ._batch import *
    from ._bench import *
    from ._coach import *
    from ._core import *
    from ._drawing import *
    from ._game import *
    from ._math import *
    from ._puzzles import *
    from ._reading import *
    from ._simulation import *
else:
    # An area is loaded when one of its names is first used. The quickest to load are tried first.
    _AREAS = (
        "core",
        "batch",
        "reading",
        "drawing",
        "puzzles",
        "game",
        "math",
        "simulation",
        "coach",
        "bench",
    )

    def __getattr__(name: str) -> object:
        if name in ("caps", "gym", "pettingzoo", "rules"):
            return importlib.import_module(f"tercet.{name}")
        for area in _AREAS if name in __all__ else ():
            module = importlib.import_module(f"tercet._{area}")
            if name in module.__all__:
                return globals().setdefault(name, getattr(module, name))
        return _old_paths.old_class(name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


def _hook(name: str) -> Callable[..., object]:
    """Native calls leave tables, JSON and data frames to Python, which is loaded at the first."""

    def load(*given: object) -> object:
        hook = getattr(importlib.import_module("tercet._reading.hooks"), name)
        _native.support.CLASSES[name] = hook
        return hook(*given)

    return load


_native.support.CLASSES.update(
    {name: _hook(name) for name in ("boards_in_frame", "cards_in_row", "cards_in_text")}
)
_old_paths.install()

__all__ = [
    "DECK",
    "DECKS",
    "NOTATIONS",
    "SET_KINDS",
    "VARIANTS",
    "Benchmark",
    "BestLine",
    "BestLines",
    "Board",
    "BoardClasses",
    "Card",
    "Census",
    "Clue",
    "CoachReport",
    "Deck",
    "Drawing",
    "Endgame",
    "EndgameMove",
    "Error",
    "FormatError",
    "Game",
    "Grade",
    "Hands",
    "Hint",
    "ImpossiblePuzzle",
    "Move",
    "MoveError",
    "ParseError",
    "PerfectHint",
    "PlayedGames",
    "Player",
    "Prompt",
    "Puzzle",
    "PuzzleNotFound",
    "ReviewStep",
    "RivalMove",
    "SetTally",
    "SimulationResult",
    "Stopped",
    "TableCheck",
    "Turn",
    "Turns",
    "Unread",
    "Variant",
    "Verdict",
    "__version__",
    "affine_group_order",
    "are_equivalent",
    "backends",
    "benchmark",
    "best_line",
    "board_classes",
    "canonical_form",
    "census",
    "check_table",
    "clear_chances",
    "coach_report",
    "completing_cards",
    "count_set_free",
    "count_sets",
    "count_symmetries",
    "daily_puzzle",
    "daily_seed",
    "deal",
    "default_backend",
    "draw",
    "endgame",
    "failing_attribute",
    "find_claims",
    "find_sets",
    "first_set",
    "fresh_seed",
    "from_attributes",
    "get_cmake_dir",
    "get_include",
    "grade",
    "has_set",
    "images",
    "is_set",
    "last_card",
    "list_sets",
    "perfect_hint",
    "planner_choice",
    "play",
    "play_games",
    "practice_board",
    "puzzle",
    "puzzle_prompt",
    "puzzle_sheet",
    "read_boards",
    "read_card",
    "read_cards",
    "read_record",
    "review",
    "rival_move",
    "sample_hands",
    "set_free_classes",
    "set_kind",
    "show",
    "simulate",
    "third",
    "to_attributes",
    "variant",
    "write_card",
    "write_cards",
    "write_record",
]
