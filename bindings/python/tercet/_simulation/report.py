"""A result as text."""

from collections.abc import Iterable
from typing import Any

_TITLES: dict[str, str] = {
    "cards_left": "Cards left at the end",
    "tables": "Tables met in play under this policy (these are not fresh deals)",
    "tables_by_deck": "Tables by cards in the deck (the fullest deck is the fresh deal)",
    "tables_by_sets": "Tables met in play, by the SETs on them",
    "sets_by_kind": "SETs taken, by their kind (how many attributes differ)",
    "largest_table": "Games, by the most cards that their table held",
}
_HEADINGS = {
    "with_set": "with a SET",
    "without_set": "without",
    "no_set_share": "no SET",
    "sets": "SETs",
}


def report(heading: str, counts: dict[str, dict[str, Any]], kind_is_size: bool) -> str:
    """`counts` has the columns of each kind of count."""
    titles = _TITLES | ({"sets_by_kind": "Claims taken, by their cards"} if kind_is_size else {})
    tables = ("\n".join([titles[kind], *_lines(columns)]) for kind, columns in counts.items())
    return "\n\n".join([heading, *tables])


def _lines(columns: dict[str, Any]) -> Iterable[str]:
    *counts, share = list(columns)[2:-2]
    shown = {name: [f"{value:,}" for value in columns[name]] for name in counts}
    shown[share] = [_percent(value) for value in columns[share]]
    limits = zip(columns["low"], columns["high"], strict=True)
    shown["95% interval"] = [f"{_percent(low)} to {_percent(high)}" for low, high in limits]
    table = [[_HEADINGS.get(name, name.replace("_", " ")), *cells] for name, cells in shown.items()]
    aligned = [[cell.rjust(max(map(len, cells))) for cell in cells] for cells in table]
    return map("  ".join, zip(*aligned, strict=True))


def _percent(share: float) -> str:
    return f"{share:.6%}" if 0 < share < 1e-5 else f"{share:.4%}"
