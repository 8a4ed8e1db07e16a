"""Tables from the C++ benchmarks.

Run: python benchmarks/native_benchmark.py one-board|census|interpreter|planner
"""

import csv
import subprocess
import sys

import planner_chart
from report import ROOT, duration, figure, google_benchmark, print_table, program, times

import tercet


def one_board() -> None:
    sizes, backend = (9, 12, 15, 21, 27, 81), tercet.default_backend()
    runs = google_benchmark("core_benchmark", f"find/.*/(pair_table|{backend})")

    def cell(work: str, size: int) -> str:
        ours, theirs = (runs[f"{work}/{size}/{who}"]["seconds"] for who in (backend, "pair_table"))
        return f"{duration(ours)}, {times(theirs / ours)}"

    titles = {"find": "`find_sets`", "build_and_find": "With building the checked `Board`"}
    print_table(
        ["Cards", *sizes],
        ([title, *(cell(work, size) for size in sizes)] for work, title in titles.items()),
    )


def census() -> None:
    runs = google_benchmark("math_benchmark", "", rounds=1)
    titles = {
        **{f"census/{cards}": f"`census({cards})`" for cards in (12, 15, 18, 21)},
        "census_from_classes/15": "The same for 15, by extending the classes of 12 cards",
        "knuths_table": "`count_set_free`, for every size",
        "canonical_form_of_12": "`canonical_form`, 12 cards",
    }
    rows = ([title, duration(runs[name]["seconds"])] for name, title in titles.items())
    print_table(["Work", "One thread"], rows)


def interpreter() -> None:
    runs = google_benchmark("rules_benchmark", "random_klondike.*draw:1")
    titles = {"rules::Position": "`Position`", "TextMatch": "`Match`, with texts and history"}
    chosen = {title: runs[f"random_klondike<{name}>/draw:1"] for name, title in titles.items()}
    print_table(
        ["In C++", "Moves a second", "Time against the hand-written game"],
        (
            [title, figure(run["engine_moves/s"]), times(run["times_slower"])]
            for title, run in chosen.items()
        ),
    )


def planner() -> None:
    """Also draws the chart of docs/simulation.md."""
    output = subprocess.check_output([program("planner_measure")], text=True)
    runs = list(csv.DictReader(output.splitlines()))
    planner_chart.draw(runs, ROOT / "docs/images/strategy.svg")
    print_table(
        ["Policy", "Games", "Cleared", "At 95%", "Mean cards left", "A game takes"],
        (
            [
                f"`{run['policy']}`",
                f"{int(run['games']):,}",
                f"{float(run['cleared']):.2%}",
                f"{float(run['low']):.2%} to {float(run['high']):.2%}",
                f"{float(run['mean_cards_left']):.2f}",
                duration(float(run["seconds_a_game"])),
            ]
            for run in runs
        ),
    )


TABLES = {"one-board": one_board, "census": census, "interpreter": interpreter, "planner": planner}

if __name__ == "__main__":
    TABLES[sys.argv[1]]()
