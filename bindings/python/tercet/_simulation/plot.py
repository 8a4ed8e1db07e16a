"""A result, drawn with Matplotlib."""

from itertools import pairwise
from typing import Any

from tercet._support.extras import needing

with needing("plot", "plots need Matplotlib"):
    from matplotlib.axes import Axes
    from matplotlib.ticker import MaxNLocator, PercentFormatter

_LABELS = {
    "cards_left": ("Cards left at the end", "Share of games"),
    "tables": ("Cards on the table", "Tables met in play with no SET"),
    "tables_by_deck": ("Cards in the deck", "Tables with no SET"),
    "tables_by_sets": ("SETs on the table", "Share of tables met in play"),
    "sets_by_kind": ("Attributes that differ", "Share of SETs taken"),
    "largest_table": ("Cards on the largest table", "Share of games"),
}


def plot(
    title: str,
    kind: str,
    columns: dict[str, Any],
    lines: list[int],
    ax: Axes | None,
    kind_is_size: bool,
) -> Axes:
    """`lines` are the sizes of table to draw, for the kinds that have a line for each."""
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(layout="constrained")[1]
    if kind.startswith("tables_by_"):
        _draw_lines(ax, columns, lines)
    else:
        _draw_bars(ax, columns)
    if kind == "tables_by_deck":
        ax.xaxis.set_inverted(True)  # The game runs from left to right.
    ax.set(xlabel=_LABELS[kind][0], ylabel=_LABELS[kind][1], ylim=(0, None))
    if kind == "sets_by_kind" and kind_is_size:
        ax.set(xlabel="Cards in the claim", ylabel="Share of claims taken")
    ax.set_title(title, parse_math=False)
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def _draw_bars(ax: Axes, columns: dict[str, Any]) -> None:
    _, _, sizes, *_, shares, lows, highs = columns.values()
    below = [max(0, share - low) for share, low in zip(shares, lows, strict=True)]
    above = [max(0, high - share) for share, high in zip(shares, highs, strict=True)]
    step = min((b - a for a, b in pairwise(sizes)), default=1)
    ax.bar(sizes, shares, width=0.8 * step, yerr=[below, above])
    ax.set_xticks(sizes)


def _draw_lines(ax: Axes, columns: dict[str, Any], lines: list[int]) -> None:
    _, _, sizes, positions, *_, shares, lows, highs = columns.values()
    rows = list(zip(sizes, positions, shares, lows, highs, strict=True))
    for size in lines:
        _, x, share, low, high = zip(*(row for row in rows if row[0] == size), strict=True)
        (line,) = ax.plot(x, share, marker=".", label=f"{size} cards")
        ax.fill_between(x, low, high, color=line.get_color(), alpha=0.2, linewidth=0)
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    if ax.get_lines():
        ax.legend(frameon=False)
