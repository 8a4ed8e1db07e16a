"""Draws the chart in docs/simulation.md from the output of planner_measure."""

from pathlib import Path

import matplotlib.pyplot as plt
from matplotlib.ticker import PercentFormatter

TIMES = {1e-7: "100 ns", 1e-6: "1 µs", 1e-5: "10 µs", 1e-4: "100 µs", 1e-3: "1 ms", 1e-2: "10 ms"}


def draw(rows: list[dict[str, str]], output: Path) -> None:
    plt.rcParams["svg.fonttype"] = "none"
    figure, axes = plt.subplots(figsize=(7, 4), layout="constrained")

    def plot(runs: list[dict[str, str]], style: str) -> list[tuple[float, float]]:
        seconds, cleared, low, high = (
            [float(run[key]) for run in runs]
            for key in ("seconds_a_game", "cleared", "low", "high")
        )
        axes.plot(seconds, cleared, style, markersize=4)
        axes.vlines(seconds, low, high, color="black", linewidth=1)
        return list(zip(seconds, cleared, strict=True))

    def label(text: str, point: tuple[float, float], align: str) -> None:
        axes.annotate(text, point, (0, 8), textcoords="offset points", ha=align, fontsize=8)

    simple = [row for row in rows if ":" not in row["policy"]]
    points = plot(simple, "o")
    names = ", ".join(row["policy"] for row in simple)
    shares = ", ".join(f"{share:.1%}" for _, share in points)
    label(f"{names}\n{shares}", min(points), "left")
    planner = [row for row in rows if row not in simple]
    for row, point in zip(planner, plot(planner, "o-"), strict=True):
        effort = row["policy"].partition(":")[2]
        label(f"effort {effort}\n{point[1]:.1%}", point, "right" if effort == "1" else "center")

    axes.set_xscale("log")
    axes.set_xticks(list(TIMES), list(TIMES.values()))
    axes.minorticks_off()
    axes.set_ylim(0, 0.6)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_xlabel("Time for a game on one thread")
    axes.set_ylabel("Games that clear the table, with 95% intervals")
    axes.set_title("The planner at each effort, and the simple policies", fontsize=10)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(output, metadata={"Date": None})
