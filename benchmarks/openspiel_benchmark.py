"""Random Klondike play driven from Python: tercet.rules beside OpenSpiel's `solitaire`.

Run: pip install open_spiel; python benchmarks/openspiel_benchmark.py [SECONDS]

Each side deals, then lists the legal moves and makes a random one, for at most 150 moves a game,
which is OpenSpiel's limit. Both turn three cards at a time, but OpenSpiel has no move for turning
the stock: it offers each card that turning would reach. So the last column counts only moves
between piles, while still paying for the turns and for OpenSpiel's chance steps.
"""

import importlib
import random
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

from tercet import rules

MOVES_A_GAME = 150
ROUNDS = 3

Play = Callable[[random.Random], tuple[int, int]]
"""Plays one game. Gives the number of steps, and how many of them moved cards between piles."""


def openspiel() -> Play:
    try:
        game = importlib.import_module("pyspiel").load_game("solitaire")
    except ImportError:
        sys.exit("this benchmark needs OpenSpiel: pip install open_spiel")

    def play(chance: random.Random) -> tuple[int, int]:
        state = game.new_initial_state()
        steps = moves = 0
        while actions := state.legal_actions():  # Its chance outcomes are equally likely.
            moves += not state.is_chance_node()
            state.apply_action(chance.choice(actions))
            steps += 1
        return steps, moves

    return play


def with_match(listing: Callable[[rules.Match], Sequence[Any]]) -> Play:
    klondike = rules.open_game("klondike", {"draw": 3})

    def play(chance: random.Random) -> tuple[int, int]:
        match = rules.Match(klondike, chance.getrandbits(32))
        steps = moves = 0
        while steps < MOVES_A_GAME and (legal := listing(match)):
            move = chance.choice(legal)
            moves += " " in str(move)  # Turning and redealing take no cards.
            match.play(move)
            steps += 1
        return steps, moves

    return play


def rates(play: Play, seconds: float) -> tuple[float, float]:
    chance = random.Random(1)
    steps = moves = 0
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        game_steps, game_moves = play(chance)
        steps += game_steps
        moves += game_moves
    return steps / spent, moves / spent


def main(seconds: float = 0.5) -> None:
    sides = {
        "OpenSpiel solitaire": openspiel(),
        "Match.moves": with_match(rules.Match.moves),
        "Match.move_texts": with_match(rules.Match.move_texts),
    }
    rounds = [[rates(play, seconds) for play in sides.values()] for _ in range(ROUNDS)]
    best = [max(results) for results in zip(*rounds, strict=True)]
    print(f"{'':20}{'all steps a second':>22}{'moves between piles':>24}")
    for name, (steps, moves) in zip(sides, best, strict=True):
        ratios = steps / best[0][0], moves / best[0][1]
        print(f"{name:20}{steps:15,.0f} {ratios[0]:5.1f}x{moves:17,.0f} {ratios[1]:5.1f}x")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:2]))
