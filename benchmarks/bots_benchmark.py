"""One ismcts bot against greedy ones, changing seats, with Wilson's 95% intervals.

Run: python benchmarks/bots_benchmark.py [TIMES AS MANY MATCHES]
"""

import sys
import time

from report import duration, print_table

from tercet import rules

MATCHES = {"hearts": 24, "crazy-eights": 600, "duel": 40}


def row(name: str, matches: int) -> list[object]:
    game = rules.open_game(name)
    bots = ["ismcts", *["greedy"] * (game.players - 1)]
    began = time.process_time()
    report = rules.playtest(game, matches, seed=2, bot=bots, rotate=True)
    seconds = (time.process_time() - began) / matches
    searcher, *others = report.bots
    low, high = searcher.interval()
    theirs = sum(bot.wins for bot in others) / len(others)
    share = f"{searcher.wins / matches:.0%} ({low:.0%} to {high:.0%})"
    return [game.name, game.players, matches, share, f"{theirs / matches:.0%}", duration(seconds)]


def main(scale: int = 1) -> None:
    print_table(
        ["Game", "Seats", "Matches", "`ismcts` wins (95%)", "Each `greedy`", "CPU time a match"],
        (row(name, scale * matches) for name, matches in MATCHES.items()),
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
