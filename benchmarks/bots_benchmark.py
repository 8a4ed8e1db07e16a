"""How well the bots play, with 95% intervals. No bot was tuned on these seeds.

Run: python benchmarks/bots_benchmark.py [wins|memory] [TIMES AS MANY MATCHES]
"""

import csv
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from report import ROOT, duration, print_table, program

from tercet import rules

SEED = 2025
GO_FISH = (ROOT / "tests/fixtures/go-fish.rules").read_text()


def contests() -> Iterator[tuple[str, rules.Rules, str, str, int]]:
    """A title, the game, the bot, its rivals, and how many matches."""
    klondike = rules.open_game("klondike", {"draw": 3})
    yield "Klondike, `draw=3`", klondike, "greedy", "", 2000
    yield "Klondike, `draw=3`", klondike, "lookahead", "", 200
    for players in 2, 3:
        go_fish = rules.compile(GO_FISH, {"players": players})
        yield f"Go Fish for {players}", go_fish, "lookahead", "random", 100
    yield "Crazy Eights", rules.open_game("crazy-eights"), "ismcts", "greedy", 100
    yield "Duel", rules.open_game("duel"), "ismcts", "greedy", 40


def wins(scale: int) -> Iterator[list[object]]:
    for title, game, bot, rival, matches in contests():
        bots = [bot, *[rival] * (game.players - 1)]
        began = time.process_time()
        report = rules.playtest(game, scale * matches, seed=SEED, bot=bots, rotate=True)
        seconds = (time.process_time() - began) / report.matches
        low, high = report.bots[0].interval()
        share = f"{report.bots[0].wins / report.matches:.0%} ({low:.0%} to {high:.0%})"
        against = rival and f"`{rival}`"
        yield [title, f"`{bot}`", against, f"{report.matches:,}", share, duration(seconds)]


def memory(scale: int) -> Iterator[list[object]]:
    """Each deal is played from each seat, so the interval is over deals. The gain is so small
    that it takes a scale of 3, and nine minutes, to tell it from none."""
    deals = 200 * scale
    run = [str(program("hearts_memory")), str(SEED), str(deals)]
    hands = list(csv.DictReader(subprocess.check_output(run, cwd=ROOT, text=True).splitlines()))

    def mean(column: str, first: int = 0, count: int = len(hands)) -> float:
        return statistics.mean(float(hand[column]) for hand in hands[first : first + count])

    firsts = range(0, len(hands), 4)
    saved = [mean("others_points", at, 4) / 3 - mean("own_points", at, 4) for at in firsts]
    gain, error = statistics.mean(saved), 1.96 * statistics.stdev(saved) / deals**0.5
    yield [
        f"{len(hands):,}",
        f"{mean('own_points'):.2f}",
        f"{mean('others_points') / 3:.2f}",
        f"{gain:.2f} ({gain - error:.2f} to {gain + error:.2f})",
        f"{duration(mean('own_seconds'))} and {duration(mean('others_seconds') / 3)}",
    ]


TABLES = {
    "wins": (wins, ["Game", "Bot", "Against", "Matches", "Wins (95%)", "CPU time a match"]),
    "memory": (
        memory,
        ["Hands", "Points with memory", "Each without", "Fewer by (95%)", "CPU time a hand"],
    ),
}


def main(table: str = "wins", scale: str = "1") -> None:
    rows, header = TABLES[table]
    print_table(header, rows(int(scale)))


if __name__ == "__main__":
    main(*sys.argv[1:3])
