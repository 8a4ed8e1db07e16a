"""Random Klondike play driven from Python: tercet.rules beside OpenSpiel's `solitaire`.

Run: pip install open_spiel; python benchmarks/openspiel_benchmark.py [GAMES]

Each side deals, then lists the legal moves and makes a random one, for at most 150 moves a game,
which is OpenSpiel's limit. Both turn three cards at a time, but their steps differ: OpenSpiel has
chance steps that reveal cards, and no move for turning the stock, since it offers each card that
turning would reach. So the last columns count only moves between piles, and pay for every step.
"""

import importlib
import random
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from report import figure, print_table, times

from tercet import rules

MOVES_A_GAME = 150
ROUNDS = 5


@dataclass(frozen=True)
class Side:
    deal: Callable[[int], Any]
    list_moves: Callable[[Any], Sequence[Any]]
    make: Callable[[Any, Any], None]
    is_between_piles: Callable[[Any, Any], bool]
    most_steps: int = MOVES_A_GAME


def openspiel() -> Side:
    try:
        pyspiel = importlib.import_module("pyspiel")
    except ImportError:
        sys.exit("this benchmark needs OpenSpiel: pip install open_spiel")
    game = pyspiel.load_game("solitaire", {"depth_limit": MOVES_A_GAME})
    return Side(
        lambda _: game.new_initial_state(),
        pyspiel.State.legal_actions,  # Its chance outcomes are equally likely.
        pyspiel.State.apply_action,
        lambda state, _: not state.is_chance_node(),
        most_steps=sys.maxsize,
    )


def sides() -> dict[str, Side]:
    klondike = rules.open_game("klondike", {"draw": 3})

    def deal(seed: int) -> rules.Match:
        return rules.Match(klondike, seed)

    def takes_cards(_: rules.Match, move: object) -> bool:
        return " " in str(move)

    return {
        "OpenSpiel solitaire": openspiel(),
        "Match.moves": Side(deal, rules.Match.moves, rules.Match.play, takes_cards),
        "Match.move_texts": Side(deal, rules.Match.move_texts, rules.Match.play, takes_cards),
        "Position": Side(
            lambda seed: rules.Position(klondike, seed),
            lambda position: range(position.move_count),
            rules.Position.play,
            lambda position, index: bool(position.move(index).arguments),
        ),
    }


def seconds_to_play(side: Side, games: int, make: Callable[[Any, Any], None]) -> float:
    choose, list_moves = random.Random(1).choice, side.list_moves
    began = time.process_time()
    for seed in range(games):
        state = side.deal(seed)
        for _ in range(side.most_steps):
            if not (moves := list_moves(state)):
                break
            make(state, choose(moves))
    return time.process_time() - began


def count_steps(side: Side, games: int) -> tuple[int, int]:
    """All steps, and those between piles. They are counted apart from the timed runs."""
    between_piles = []

    def make(state: Any, move: Any) -> None:
        between_piles.append(side.is_between_piles(state, move))
        side.make(state, move)

    seconds_to_play(side, games, make)
    return len(between_piles), sum(between_piles)


def main(games: int = 300) -> None:
    named = sides()
    rounds = [[seconds_to_play(s, games, s.make) for s in named.values()] for _ in range(ROUNDS)]
    rates = [
        [count / min(seconds) for count in count_steps(side, games)]
        for side, seconds in zip(named.values(), zip(*rounds, strict=True), strict=True)
    ]
    print_table(
        ["From Python, in a second", "All steps", "Moves between piles"],
        (
            [name, *(f"{figure(a)}, {times(a / b)}" for a, b in zip(rate, rates[0], strict=True))]
            for name, rate in zip(named, rates, strict=True)
        ),
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
