"""Draws the chart in docs/performance.md from runs of `tercet bench --json`, one for each backend.

Run: python benchmarks/chart.py docs/images/performance.svg RUN.json ...
"""

import json
import sys
from pathlib import Path

import matplotlib.pyplot as plt

WORK = {
    "count": "Count, 12 cards",
    "count-15": "Count, 15 cards",
    "list": "List, 12 cards",
    "list-15": "List, 15 cards",
    "first": "Games, first SET",
    "random": "Games, random SET",
}


def main(output: str, *files: str) -> None:
    plt.rcParams["svg.fonttype"] = "none"
    figure, axes = plt.subplots(figsize=(7, 4), layout="constrained")
    height = 0.8 / len(files)
    for place, file in enumerate(files):
        run = json.loads(Path(file).read_text())
        ratios = {each["work"]: each["ratio"] for each in run["figures"]}
        rows = [row - 0.4 + (place + 0.5) * height for row in range(len(WORK))]
        bars = axes.barh(rows, [ratios[work] for work in WORK], height, label=run["backend"])
        axes.bar_label(bars, fmt="%.1f×", padding=3, fontsize=8)
    axes.axvline(1, color="black", linewidth=0.6, linestyle=":")
    axes.set_yticks(range(len(WORK)), list(WORK.values()))
    axes.invert_yaxis()
    axes.set_xlabel("Speed on one thread, with the pair table as 1")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=len(files), frameon=False)
    figure.savefig(output, metadata={"Date": None})


if __name__ == "__main__":
    main(*sys.argv[1:])
