"""What a race gives."""

from __future__ import annotations

import json
import math
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from tercet._support.terminal import printable

from .timing import NOISY_SPREAD, Figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_DERIVED = (
    "tercet_ns",
    "baseline_ns",
    "ratio",
    "tercet_spread",
    "baseline_spread",
    "spread",
    "noisy",
)


class _Row(NamedTuple):
    finder: str
    work: str
    size: int | None
    boards: int
    ns: float
    spread: float
    ratio: float


def in_digits(value: float) -> str:
    """Three digits or more, so that printed times divide to the printed ratio."""
    return f"{value:,.{max(2 - math.floor(math.log10(value)), 1)}f}"


def spread_in_words(spread: float) -> str:
    return f"noisy {spread:.0%}" if spread > NOISY_SPREAD else f"{spread:.0%}"


@dataclass(frozen=True, repr=False)
class Benchmark:
    """Each finder's time for a board, beside tercet's on the same boards and one thread.

    seed: what the boards were dealt from, or None if they were given
    """

    figures: tuple[Figure, ...]
    backend: str
    machine: dict[str, str]
    seed: int | None = None
    variant: str = "standard"

    @property
    def noisy(self) -> bool:
        """Whether any figure's rounds still spread by over a tenth after its repeats."""
        return any(one.noisy for one in self.figures)

    def _heats(self) -> list[list[_Row]]:
        """tercet's row, and then those of the finders that ran beside it on the same boards."""
        heats: dict[object, list[_Row]] = {}
        for one in sorted(self.figures, key=lambda one: (one.work, one.size or 0, -one.items)):
            terms = one.work, one.size, one.items
            ours = _Row("tercet", *terms, one.tercet_ns, one.tercet_spread, 1.0)
            theirs = _Row(one.against, *terms, one.baseline_ns, one.baseline_spread, one.ratio)
            heats.setdefault(ours, [ours]).append(theirs)
        return list(heats.values())

    def to_columns(self) -> dict[str, list[Any]]:
        """Lists that `pandas.DataFrame` takes: finder, work, size, boards, ns, spread and ratio.

        `ns` is the best round's time for a board, `spread` how far the median round lay above it,
        and `ratio` the time as a multiple of that in the nearest row of tercet's above it.
        """
        rows = [row for heat in self._heats() for row in heat]
        return {name: [getattr(row, name) for row in rows] for name in _Row._fields}

    def to_json(self) -> str:
        """Every round's time, with all that it takes to repeat the race."""
        figures = [
            asdict(one) | {name: getattr(one, name) for name in _DERIVED} for one in self.figures
        ]
        terms = {"backend": self.backend, "variant": self.variant, "seed": self.seed}
        return json.dumps(terms | self.machine | {"noisy": self.noisy, "figures": figures})

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw time against board size with Matplotlib, on `ax` or on a new figure."""
        from .plot import plot

        return plot(self.to_columns(), f"{self.machine['cpu']}, {self.backend}, one thread", ax)

    def __repr__(self) -> str:
        line = "{:<10}{:>6}{:>14}{:>12}{:>10}  {}".format
        lines = [line("work", "cards", "ns a board", "spread", "ratio", "finder")]
        heats = self._heats()
        terms = [(ours.work, ours.size) for ours, *_ in heats]
        for ours, *others in heats:
            if terms.count((ours.work, ours.size)) > 1:
                ours = ours._replace(finder=f"tercet, on {ours.boards:,} boards")
            for row in (ours, *others):
                ratio = "1.0" if row is ours else in_digits(row.ratio)
                figures = in_digits(row.ns), spread_in_words(row.spread), f"{ratio}×"
                lines.append(line(row.work, str(row.size), *figures, printable(row.finder)))
        return "\n".join(lines)
