"""The solver beside Freecell Solver, and the share of each shipped patience that it wins.

Run: python benchmarks/solver_benchmark.py freecell|winnability
"""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

from report import duration, print_table, times

from tercet import rules

FIRST_DEAL, LAST_DEAL = 20_001, 21_000
SPECIALIST = f"freecell-solver-range-parallel-solve {FIRST_DEAL} {LAST_DEAL} 100 -l lg".split()
POSITIONS = 1_000_000


class Case(NamedTuple):
    game: str
    options: dict[str, int]
    deals: int
    published: str = ""  # By Blake and Gent.
    positions: int | None = POSITIONS  # None leaves the default limits alone.


CASES = [
    Case("freecell", {}, 1000, "99.999%"),
    Case("bakers-game", {}, 1000, "75.05%"),
    Case("eight-off", {}, 1000, "99.88%"),
    Case("seahaven-towers", {}, 1000, "89.33%"),
    Case("beleaguered-castle", {}, 100, "68.17%"),
    Case("canfield", {"any_fills": True}, 100, "71.25%"),
    Case("canfield", {"whole_piles": True}, 100, "67.56%"),
    Case("klondike", {"draw": 3}, 1000, "81.95%"),
    Case("klondike", {"draw": 1}, 200, "90.48%"),
    Case("black-hole", {}, 300, "86.94%"),
    Case("golf", {}, 200, "45.11%"),
    Case("simple-simon", {}, 100, "97.45%"),
    Case("spider", {"suits": 4}, 20, positions=None),
    Case("spider", {"suits": 4, "deal_to_gaps": True}, 20, "98.5% ± 1.5", positions=None),
]


def seconds_of(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def freecell() -> None:
    game = rules.open_game("freecell")

    def ours() -> None:
        for deal in range(FIRST_DEAL, LAST_DEAL + 1):
            if rules.solve(rules.Match(game, deal=deal)).result != "won":
                raise RuntimeError(f"deal {deal} was not won")

    rounds = [
        (seconds_of(lambda: subprocess.check_output(SPECIALIST)), seconds_of(ours))
        for _ in range(5)
    ]
    theirs, mine = map(min, zip(*rounds, strict=True))
    deals = f"Deals {FIRST_DEAL:,} to {LAST_DEAL:,}"
    print_table(
        ["One thread", "Freecell Solver, `-l lg`", "tercet", "Its time against theirs"],
        [[deals, duration(theirs), duration(mine), times(mine / theirs)]],
    )


def winnable(case: Case) -> list[object]:
    game = rules.open_game(case.game, case.options)
    began = time.process_time()
    tally = rules.winnability(game, case.deals, 1, positions=case.positions)
    seconds = time.process_time() - began
    low, high = tally.interval()
    name = ", ".join(
        [game.name, *(f"`{key}={value}`".lower() for key, value in case.options.items())]
    )
    return [
        name,
        "Default" if case.positions is None else f"{case.positions:,} positions",
        f"{tally.won:,}",
        f"{tally.lost:,}",
        f"{tally.undecided} ({tally.undecided / case.deals:.1%})",
        f"{low:.1%} to {high:.1%}",
        case.published,
        duration(seconds / case.deals),
    ]


def winnability() -> None:
    header = [
        "Game",
        "Limit",
        "Won",
        "Lost",
        "Undecided",
        "Winnable, at 95%",
        "Published",
        "CPU time a deal",
    ]
    print_table(header, map(winnable, CASES))


if __name__ == "__main__":
    {"freecell": freecell, "winnability": winnability}[sys.argv[1]]()
