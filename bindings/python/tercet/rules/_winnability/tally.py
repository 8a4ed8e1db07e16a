"""A run of winnability and what is done of it, as docs/solver.md says that they are stored."""

import hashlib
import math
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from tercet._native.rules import Rules
from tercet._support.documents import field_of
from tercet._support.errors import FormatError
from tercet._support.shards import Stretch, gaps_in

from .._games import is_shipped
from .._values import Winnability

FORMAT = "tercet-winnability"
VERSION = 2
SHIPPED = "shipped"
DIGEST_PREFIX = "sha256:"
"""Version 1 has none, and trusted any hint."""

Verdict: TypeAlias = tuple[int, str, int, bool]
"""A game, its result, the positions that it took, and whether it rests on hints."""

_COUNTS = ("won", "lost", "lost_on_hints", "positions", "milliseconds")


@dataclass(frozen=True)
class Run:
    """All that a worker needs, apart from which games to solve."""

    rules: Rules
    deals: int
    seed: int
    seconds: float
    megabytes: int
    positions: int | None
    prune: bool

    def settings(self) -> dict[str, object]:
        return {
            "game": self.rules.name,
            "rules": self.rules.fingerprint,
            **{f"option {name}": option.value for name, option in self.rules.options.items()},
            "deals": self.deals,
            "seed": self.seed,
            "seconds": self.seconds if math.isfinite(self.seconds) else None,
            "megabytes": self.megabytes,
            "positions": self.positions,
            "prune": self.prune,
        }

    def defaults(self) -> dict[str, object]:
        """What stood for each option in a checkpoint from before the game had it."""
        options = self.rules.options.items()
        return {f"option {name}": option.default_value for name, option in options}

    def source_digest(self) -> str:
        """A shipped game's hints hold for its deals in every release, so its texts count as one."""
        if is_shipped(self.rules):
            return SHIPPED
        return DIGEST_PREFIX + hashlib.sha256(self.rules.source.encode()).hexdigest()


@dataclass
class Tally:
    solved: list[Stretch] = field(default_factory=list)
    undecided_games: list[int] = field(default_factory=list)
    won: int = 0
    lost: int = 0
    lost_on_hints: int = 0
    positions: int = 0
    milliseconds: int = 0

    @property
    def deals(self) -> int:
        return self.won + self.lost + len(self.undecided_games)

    def add(self, verdicts: list[Verdict]) -> "Tally":
        """A new tally, so that Ctrl-C cannot leave one half counted."""
        results = [result for _, result, _, _ in verdicts]
        return Tally(
            _merged([*self.solved, *((game, game + 1) for game, _, _, _ in verdicts)]),
            self.undecided_games
            + [game for game, result, _, _ in verdicts if result == "undecided"],
            self.won + results.count("won"),
            self.lost + results.count("lost"),
            self.lost_on_hints + sum(on_hints for _, _, _, on_hints in verdicts),
            self.positions + sum(positions for _, _, positions, _ in verdicts),
            self.milliseconds,
        )

    def without_verdicts(self) -> "Tally":
        """Keeps only the undecided games, as it does not say which of the others were lost."""
        solved = _merged([(game, game + 1) for game in self.undecided_games])
        return Tally(
            solved, self.undecided_games, positions=self.positions, milliseconds=self.milliseconds
        )

    def result(self, seed: int) -> Winnability:
        undecided = tuple(sorted(self.undecided_games))
        return Winnability(
            *(self.won, self.lost, len(undecided), seed, self.positions),
            *(self.milliseconds / 1000, undecided, self.lost_on_hints),
        )


def _merged(stretches: list[Stretch]) -> list[Stretch]:
    merged: list[Stretch] = []
    for first, end in sorted(stretches):
        if merged and first <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((first, end))
    return merged


def read_tally(document: dict[str, Any], deals: int) -> Tally:
    def is_game(value: object) -> bool:
        return type(value) is int and 0 <= value <= deals

    solved, undecided = (field_of(document, name, list) for name in ("solved", "undecided_games"))
    are_pairs = all(type(pair) is list and len(pair) == 2 for pair in solved)
    if not are_pairs or not all(is_game(game) for games in [*solved, undecided] for game in games):
        raise FormatError("it counts games that are not in its run")
    counts = (field_of(document, name, int) for name in _COUNTS)
    tally = Tally(_merged([(first, end) for first, end in solved]), undecided, *counts)
    left = sum(end - first for first, end in gaps_in((0, deals), tally.solved))
    if tally.deals + left != deals:
        raise FormatError("its counts and 'solved' do not add up to the same")
    return tally
