"""What a race over board sizes gives."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tercet._support.terminal import printable

from .timing import Figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_COLUMNS = "finder", "work", "size", "boards", "ns", "spread", "ratio"


@dataclass(frozen=True, repr=False)
class Benchmark:
    """Each finder's time for a board, beside tercet's on the same boards and one thread."""

    figures: tuple[Figure, ...]
    backend: str
    machine: dict[str, str]

    def _rows(self) -> list[tuple[str, str, int | None, int, float, float, float]]:
        ours: dict[tuple[str, int | None], Figure] = {}
        for one in sorted(self.figures, key=lambda one: one.tercet_ns):
            ours.setdefault((one.work, one.size), one)
        rows = [
            ("tercet", one.work, one.size, one.items, one.tercet_ns, one.tercet_spread, 1.0)
            for one in ours.values()
        ] + [
            (o.against, o.work, o.size, o.items, o.baseline_ns, o.baseline_spread, o.ratio)
            for o in self.figures
        ]
        return sorted(rows, key=lambda row: row[1:3])

    def to_columns(self) -> dict[str, list[Any]]:
        """Lists that `pandas.DataFrame` takes: finder, work, size, boards, ns, spread and ratio.

        `ns` is the best round's time for a board, `spread` how far the median round lay above it,
        and `ratio` the time as a multiple of tercet's on the same boards.
        """
        return dict(zip(_COLUMNS, map(list, zip(*self._rows(), strict=True)), strict=True))

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw time against board size with Matplotlib, on `ax` or on a new figure."""
        from .plot import plot

        return plot(self.to_columns(), f"{self.machine['cpu']}, {self.backend}, one thread", ax)

    def __repr__(self) -> str:
        lines = [f"{'work':<10}{'cards':>6}{'ns a board':>14}{'spread':>8}{'ratio':>10}  finder"]
        lines += [
            f"{work:<10}{size:>6}{ns:>14,.1f}{spread:>8.0%}{ratio:>9,.1f}×  {printable(finder)}"
            for finder, work, size, _, ns, spread, ratio in self._rows()
        ]
        return "\n".join(lines)
