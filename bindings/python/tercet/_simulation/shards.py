"""A run cut into shards of about a second each, played here or by an executor."""

from __future__ import annotations

import functools
import numbers
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, SupportsIndex, TypeAlias

from .._native import simulation as native
from .._native.support import asks_to_stop
from .._support.checkpoints import SAVE_SECONDS
from .._support.errors import Error, Stopped
from .._support.executors import Pool
from .._support.types import ProgressCallback
from .checkpoint import Checkpoint
from .result import GameRange, SimulationResult
from .turns import Turns, ask

Choose: TypeAlias = Callable[[native.Turn], SupportsIndex] | Callable[[Turns], Any]
PolicyLike: TypeAlias = str | Choose

_SHARD_SECONDS = 1.0
_SHORTEST_SHARD_SECONDS = 0.05
_FIRST_SHARD_GAMES = 1024
_FIRST_PLANNER_GAMES = 32


def split_policy(policy: PolicyLike, effort: int | None = None) -> tuple[str, Choose | None]:
    """The name that results carry, and the function if the policy is the user's own."""
    if effort is not None:
        if policy != "planner":
            raise Error(f"only the policy 'planner' takes an effort, not {_name_of(policy)}")
        return native.planner_name(effort), None
    if isinstance(policy, str):
        return policy, None
    if not callable(policy):
        raise TypeError(f"policy must be a name or a function, not {type(policy).__name__}")
    return _name_of(policy), policy


def _name_of(value: Any) -> str:
    """The same in every process, so it holds no address."""
    if isinstance(value, numbers.Number | str | None):
        return repr(value)
    if isinstance(value, functools.partial):
        keywords = [f"{key}={_name_of(item)}" for key, item in sorted(value.keywords.items())]
        return f"{_name_of(value.func)}({', '.join([*map(_name_of, value.args), *keywords])})"
    named = value if hasattr(value, "__qualname__") else type(value)
    return f"{named.__module__}.{named.__qualname__}"


@dataclass(frozen=True)
class Settings:
    """All that a worker needs, apart from which games to play."""

    policy: str
    function: Any
    variant: str
    table_size: int | None
    threads: int | None
    backend: str | None
    batch_size: int | None
    by_deck: bool = False
    by_sets: bool = False
    by_kind: bool = False
    by_largest_table: bool = False

    @property
    def choose(self) -> Any:
        """What native code calls, for a policy of the user's own."""
        if self.function is None or self.batch_size is None:
            return self.function
        return functools.partial(ask, self.function)

    def simulate(
        self, games: GameRange, progress: ProgressCallback | None = None
    ) -> SimulationResult:
        return SimulationResult(**native.simulate(self, games, progress))


def simulate_shard(
    settings: Settings, games: GameRange, progress: ProgressCallback | None = None
) -> tuple[SimulationResult, float]:
    """The result, and the seconds that it took."""
    began = time.perf_counter()
    return settings.simulate(games, progress), time.perf_counter() - began


class Run:
    """Plays the games of `wanted` that `done` lacks. Sharding cannot change the result."""

    def __init__(
        self,
        settings: Settings,
        wanted: GameRange,
        done: SimulationResult,
        checkpoint: Checkpoint | None,
        progress: ProgressCallback | None,
    ) -> None:
        self._settings = settings
        self._wanted = wanted
        self._done = done
        self._checkpoint = checkpoint
        self._progress = progress
        self._games_a_second = 0.0
        self._next_save = 0.0

    def finish(self, executor: Any) -> SimulationResult:
        try:
            if executor is None:
                for shard in self._shards():
                    self._add(*simulate_shard(self._settings, shard, self._report))
            else:
                self._share_out(Pool(executor))
        finally:
            self._save()
        if self._progress is not None:
            self._progress(self._done.games, self._wanted[2])
        return self._done

    def _share_out(self, pool: Pool) -> None:
        settings = replace(self._settings, threads=self._settings.threads or 1)
        pool.share_out(
            functools.partial(simulate_shard, settings),
            self._shards(pool.room),
            lambda shard: self._add(*shard),
            lambda: self._report(0, 0),
        )

    def _shards(self, in_flight: Callable[[], int] = lambda: 1) -> Iterator[GameRange]:
        seed, start, games = self._wanted
        left = games - self._done.games
        for _, next_done, length in [*self._done.ranges, (seed, start + games, 0)]:
            while start < next_done:
                size = min(next_done - start, self._shard_size(left // in_flight()))
                yield seed, start, size
                start, left = start + size, left - size
            start = next_done + length

    def _shard_size(self, fair_share: int) -> int:
        """Shards shrink near the end, so that all workers finish together."""
        if self._games_a_second == 0:
            is_slow = self._settings.policy.partition(":")[0] == "planner"
            return max(1, min(fair_share, _FIRST_PLANNER_GAMES if is_slow else _FIRST_SHARD_GAMES))
        longest = self._games_a_second * _SHARD_SECONDS
        shortest = self._games_a_second * _SHORTEST_SHARD_SECONDS
        return max(1, int(min(longest, max(shortest, fair_share))))

    def _add(self, result: SimulationResult, seconds: float) -> None:
        self._done += result
        self._games_a_second = result.games / max(seconds, 1e-6)
        if time.monotonic() >= self._next_save:
            self._save()

    def _save(self) -> None:
        if self._checkpoint is not None:
            self._checkpoint.save(self._wanted, self._done)
        self._next_save = time.monotonic() + SAVE_SECONDS

    def _report(self, done_in_shard: int, total: int) -> bool:
        if self._progress is None:
            return True
        stop = asks_to_stop(self._progress(self._done.games + done_in_shard, self._wanted[2]))
        if stop and done_in_shard == total > 0:  # Native code ignores its last report.
            raise Stopped("stopped on request")
        return not stop
