"""A fast, exact toolkit for the card game SET."""

from ._batch import backends, count_sets, deal, default_backend, list_sets
from ._core import (
    DECK,
    Card,
    __version__,
    completing_cards,
    failing_attribute,
    find_sets,
    first_set,
    fresh_seed,
    has_set,
    is_set,
    third,
)
from ._errors import Error, FormatError, MoveError, ParseError, Stopped
from ._paths import get_cmake_dir, get_include

__all__ = [
    "DECK",
    "Card",
    "Error",
    "FormatError",
    "MoveError",
    "ParseError",
    "Stopped",
    "__version__",
    "backends",
    "completing_cards",
    "count_sets",
    "deal",
    "default_backend",
    "failing_attribute",
    "find_sets",
    "first_set",
    "fresh_seed",
    "get_cmake_dir",
    "get_include",
    "has_set",
    "is_set",
    "list_sets",
    "third",
]
