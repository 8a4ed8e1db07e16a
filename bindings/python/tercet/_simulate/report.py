"""A result as text."""

from collections.abc import Iterable
from typing import Any

from .result import Kind, SimulationResult

_TITLES: dict[Kind, str] = {
    "cards_left": "Cards left at the end",
    "tables": "Tables met in play under this policy (these are not fresh deals)",
    "tables_by_deck": "Tables by cards in the deck (the fullest deck is the fresh deal)",
    "tables_by_sets": "Tables met in play, by the SETs on them",
}
_HEADINGS = {
    "with_set": "with a SET",
    "without_set": "without",
    "no_set_share": "no SET",
    "sets": "SETs",
}


def describe(result: SimulationResult) -> str:
    games = f"{result.games:,} {result.variant} game{'' if result.games == 1 else 's'}"
    return f"{games}, policy {result.policy}, table of {result.table_size}"


def report(result: SimulationResult) -> str:
    seed = "several seeds" if result.seed is None else f"seed {result.seed}"
    sections = [f"{describe(result)}, {seed}"]
    for kind, title in _TITLES.items():
        if getattr(result, kind):
            sections.append("\n".join([title, *_lines(result.to_columns(kind))]))
    return "\n\n".join(sections)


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
