"""Trains a linear agent to leave few cards, by REINFORCE in NumPy, and compares it with `random`.

Run: python examples/train_agent.py
"""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import tercet
from tercet.gym import ACTIONS

Array = NDArray[Any]

POSITIONS = np.array(ACTIONS)
THIRD = np.array([[tercet.third(a, b).index for b in range(81)] for a in range(81)])
FEATURES = (
    "SETs spoiled among the cards left",
    "SETs spoiled on the table",
    "attributes that differ",
)


def features(sets: Array, rows: Array, on_table: Array, unseen: Array) -> Array:
    """Of each SET's three card indices. `rows` says which game it is in."""

    def spoiled(cards: Array) -> Array:
        thirds = cards[rows[:, None, None], THIRD[sets]]
        return np.asarray((thirds & cards[rows, None]).sum(axis=(1, 2)) / 2)

    digits = sets[..., None] // [27, 9, 3, 1] % 3
    differing = (digits[:, 0] != digits[:, 1]).sum(axis=1)
    return np.stack([spoiled(on_table | unseen), spoiled(on_table), differing], axis=1)


def flags(table: Array) -> Array:
    """From rows of card indices, where 255 is no card."""
    on_table = np.zeros((len(table), 256), bool)
    np.put_along_axis(on_table, table, True, axis=1)
    return on_table[:, :81]


def train(rounds: int = 20, games: int = 1024) -> Array:
    envs = gymnasium.make_vec("tercet/Set-v0", num_envs=games, unseen=True)
    envs.reset(seed=0)
    random = np.random.default_rng(0)
    weights = np.zeros(len(FEATURES))
    for _ in range(rounds):
        observation, info = envs.reset()
        scores, gradients = np.zeros(games), np.zeros((games, len(FEATURES)))
        playing = np.ones(games, bool)
        while playing.any():
            digits = observation["table"]
            table = np.where(digits.any(axis=2), (digits - 1) @ [27, 9, 3, 1], 255)
            rows, offered = np.nonzero(info["action_mask"])
            sets = table[rows[:, None], POSITIONS[offered]]
            seen = features(sets, rows, flags(table), observation["unseen"] > 0)

            # Draw each game's SET from a softmax, by Gumbel's trick, and add its score function.
            logits = seen @ weights
            order = np.lexsort((-logits - random.gumbel(size=len(rows)), rows))
            moving, firsts = np.unique(rows, return_index=True)
            chosen = order[firsts]
            chances = np.exp(
                logits - np.logaddexp.reduceat(logits, firsts).repeat(np.diff([*firsts, len(rows)]))
            )
            expected = np.add.reduceat(chances[:, None] * seen, firsts)
            gradients[moving] += playing[moving, None] * (seen[chosen] - expected)

            actions = np.zeros(games, int)
            actions[moving] = offered[chosen]
            observation, rewards, terminated, _, info = envs.step(actions)
            scores += playing * rewards
            playing &= ~terminated
        step = (scores - scores.mean()) @ gradients
        weights += 0.3 * step / np.linalg.norm(step)
    return weights


def evaluate(weights: Array, games: int = 20_000) -> tercet.SimulationResult:
    """Always takes its best SET, on a seed that training did not use."""

    def agent(turns: tercet.Turns) -> Array:
        count, most, _ = turns.claims.shape
        rows, places = np.nonzero(np.arange(most) < turns.claim_counts[:, None])
        seen = features(turns.claims[rows, places], rows, flags(turns.table), turns.unseen)
        logits = np.full((count, most), -np.inf)
        logits[rows, places] = seen @ weights
        return np.asarray(logits.argmax(axis=1))

    return tercet.simulate(games, agent, seed=1_000_000, batch_size=1024)


def main() -> None:
    weights = train()
    for feature, weight in zip(FEATURES, weights, strict=True):
        print(f"{weight:+.2f}  {feature}")
    trained = evaluate(weights)
    random = tercet.simulate(trained.games, "random", seed=trained.seed)
    for name, result in [("random", random), ("trained", trained)]:
        mean = sum(cards * games for cards, games in result.cards_left.items()) / result.games
        low, high = result.cards_left_interval(0)
        print(
            f"{name:7} leaves {mean:.2f} cards, and clears {low:.1%} to {high:.1%} of games (95%)"
        )


if __name__ == "__main__":
    main()
