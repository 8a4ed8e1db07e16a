"""Cards, and the SETs of one board."""

from ._native.core import (
    DECK,
    Card,
    completing_cards,
    failing_attribute,
    find_sets,
    first_set,
    has_set,
    is_set,
    third,
)

__all__ = [
    "DECK",
    "Card",
    "completing_cards",
    "failing_attribute",
    "find_sets",
    "first_set",
    "has_set",
    "is_set",
    "third",
]
