"""A policy of many turns against one of a single turn, and make_vec against Gymnasium's own.

Run: python benchmarks/learning_benchmark.py
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from report import figure, print_table, times

import tercet
import tercet.gym

ENVIRONMENTS = 1024
STEPS = 30
WORTH = np.random.default_rng(1).integers(1000, size=81)
WORTH_LIST = WORTH.tolist()


def dearest(turn: tercet.Turn) -> int:
    totals = [WORTH_LIST[a] + WORTH_LIST[b] + WORTH_LIST[c] for a, b, c in turn.claims]
    return totals.index(max(totals))


def dearest_of_each(turns: tercet.Turns) -> Any:
    worth = WORTH.take(turns.claims)
    return (worth[..., 0] + worth[..., 1] + worth[..., 2]).argmax(axis=1)


POLICIES: dict[str, tuple[Callable[[tercet.Turn], Any], Callable[[tercet.Turns], Any]]] = {
    "last": (lambda turn: len(turn.claims) - 1, lambda turns: turns.claim_counts - 1),
    "random": (
        lambda turn: turn.below(len(turn.claims)),
        lambda turns: turns.below(turns.claim_counts),
    ),
    "dearest": (dearest, dearest_of_each),
}


def games_a_second(games: int, policy: Any, batch_size: int | None) -> float:
    began = time.perf_counter()
    tercet.simulate(games, policy, seed=1, batch_size=batch_size)
    return games / (time.perf_counter() - began)


def steps_a_second(envs: Any, actions: list[Any]) -> float:
    envs.reset(seed=1)
    began = time.perf_counter()
    for action in actions:
        envs.step(action)
    return len(actions) * ENVIRONMENTS / (time.perf_counter() - began)


def actions_of(envs: Any, is_marked: bool) -> list[Any]:
    """Worked out beforehand, so that only the steps are timed."""
    random = np.random.default_rng(1)
    actions, mask = [], envs.reset(seed=1)[1]["action_mask"]
    for _ in range(STEPS):
        actions.append((random.random(mask.shape) + is_marked * mask).argmax(axis=1))
        mask = envs.step(actions[-1])[4]["action_mask"]
    return actions


def main() -> None:
    rates = {}
    for name, (one, many) in POLICIES.items():
        alone = tercet.simulate(500, one, seed=1)
        if alone.tables != tercet.simulate(500, many, seed=1, batch_size=1024).tables:
            sys.exit(f"{name}: the two policies disagree")
        slow = max(games_a_second(2048, one, None) for _ in range(3))
        fast = max(games_a_second(20_480, many, 1024) for _ in range(3))
        rates[f"Games, with a Python policy: {name}"] = slow, fast
    sync = gymnasium.make_vec("tercet/Set-v0", ENVIRONMENTS, "sync")
    native = gymnasium.make_vec("tercet/Set-v0", ENVIRONMENTS)
    for name, is_marked in [("SETs", True), ("any action", False)]:
        actions = actions_of(native, is_marked)
        slow = max(steps_a_second(sync, actions) for _ in range(2))
        fast = max(steps_a_second(native, actions) for _ in range(10))
        rates[f"Gymnasium steps: {name}"] = slow, fast
    print_table(
        ["In a second", "One at a time", "1,024 at once", "Ratio"],
        ([name, figure(a), figure(b), times(b / a)] for name, (a, b) in rates.items()),
    )


if __name__ == "__main__":
    main()
