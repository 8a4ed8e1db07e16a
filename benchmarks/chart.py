"""Measures and draws the chart of time against board size in docs/performance.md.

Run it on a quiet machine: python benchmarks/chart.py docs/images/performance.svg [ROUNDS]
"""

import sys

import matplotlib.pyplot as plt

import tercet

SIZES = (3, 6, 9, 12, 13, 15, 16, 18, 21, 24, 27, 33, 40, 54, 81)
TICKS = (3, 6, 9, 12, 15, 21, 27, 40, 54, 81)
TITLES = {"count": "Counting the SETs", "list": "Listing the SETs"}


def main(output: str, rounds: str = "9") -> None:
    # The pair table is drawn only where it is compiled for the size.
    best: dict[tuple[str, str], dict[int, float]] = {}
    for backend in tercet.backends():
        race = tercet.benchmark(sizes=SIZES, rounds=int(rounds), backend=backend)
        print(backend, race, sep="\n", flush=True)
        columns = race.to_columns()
        rows = zip(*(columns[name] for name in ("finder", "work", "size", "ns")), strict=True)
        for finder, work, size, ns in rows:
            if finder != "pair loop":
                times = best.setdefault((work, backend if finder == "tercet" else finder), {})
                times[size] = min(ns, times.get(size, ns))

    plt.rcParams["svg.fonttype"] = "none"
    figure, panels = plt.subplots(1, 2, figsize=(9, 4), sharey=True, layout="constrained")
    for axes, (work, title) in zip(panels, TITLES.items(), strict=True):
        for name in ("pair table", *reversed(tercet.backends())):
            times = best[work, name]
            color, style = ("black", "--") if name == "pair table" else (None, "-")
            axes.loglog(list(times), list(times.values()), ".", ls=style, color=color, label=name)
        axes.set(title=title, xlabel="Cards on the board")
        axes.set_xticks(TICKS, map(str, TICKS))
        axes.set_xticks([], minor=True)
        axes.yaxis.set_major_formatter("{x:,.10g}")
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("Nanoseconds a board")
    figure.supxlabel(f"One thread of {race.machine['cpu']}", fontsize="small")
    panels[0].legend(frameon=False)
    figure.savefig(output, metadata={"Date": None})


if __name__ == "__main__":
    main(*sys.argv[1:])
