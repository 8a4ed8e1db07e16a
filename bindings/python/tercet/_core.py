"""Cards, and the SETs of one board."""

from ._native.core import (
    DECK,
    DECKS,
    AnyCard,
    Card,
    Deck,
    MegaCard,
    completing_cards,
    failing_attribute,
    find_sets,
    first_set,
    from_attributes,
    has_set,
    is_set,
    set_kind,
    third,
    to_attributes,
)

__all__ = [
    "DECK",
    "DECKS",
    "AnyCard",
    "Card",
    "Deck",
    "MegaCard",
    "completing_cards",
    "failing_attribute",
    "find_sets",
    "first_set",
    "from_attributes",
    "has_set",
    "is_set",
    "set_kind",
    "third",
    "to_attributes",
]
