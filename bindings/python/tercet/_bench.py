"""Times the package beside the scalar baselines, turn about, on the same work."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

import tercet

from ._native import baselines

Job = Callable[[], object]


@dataclass(frozen=True)
class Race:
    against: str
    items: int
    baseline: Job
    ours: Job


@dataclass(frozen=True)
class Figure:
    work: str
    against: str
    baseline_ns: float
    tercet_ns: float

    @property
    def ratio(self) -> float:
        return self.baseline_ns / self.tercet_ns


def _require(agree: bool) -> None:
    if not agree:
        raise RuntimeError("tercet and the baseline disagree: please report this as a bug")


def _race_counting(
    backend: str, n: int, size: int = 12, dtype: str = "uint8", batch: int = 0
) -> Race:
    boards = tercet.deal(n, size, seed=1).astype(dtype)
    _require(
        np.array_equal(baselines.count_sets(boards.astype("uint8")), tercet.count_sets(boards))
    )
    parts = [boards[first : first + (batch or n)] for first in range(0, n, batch or n)]
    return Race(
        "pair table",
        n,
        lambda: [baselines.count_sets(part.astype("uint8", copy=False)) for part in parts],
        lambda: [tercet.count_sets(part, 1, backend) for part in parts],
    )


def _race_listing(
    backend: str, n: int, size: int = 12, dtype: str = "uint8", batch: int = 0
) -> Race:
    boards = tercet.deal(n, size, seed=1).astype(dtype)
    parts = [boards[first : first + (batch or n)] for first in range(0, n, batch or n)]
    totals = [int(baselines.count_sets(part.astype("uint8")).sum()) for part in parts]
    expected = baselines.list_sets(parts[0].astype("uint8"), totals[0])
    offsets, positions = tercet.list_sets(parts[0])
    _require(np.array_equal(expected[0], offsets) and np.array_equal(expected[1], positions))
    return Race(
        "pair table",
        n,
        lambda: [
            baselines.list_sets(part.astype("uint8", copy=False), total)
            for part, total in zip(parts, totals, strict=True)
        ],
        lambda: [tercet.list_sets(part, 1, backend) for part in parts],
    )


def _race_copying(backend: str, n: int) -> Race:
    boards = tercet.deal(n, seed=1)
    target = boards.copy()
    ours = partial(tercet.count_sets, boards, 1, backend)
    return Race("memcpy", n, partial(np.copyto, target, boards), ours)


def _race_playing(backend: str, n: int, policy: str) -> Race:
    games = n // 5
    ours = partial(tercet.simulate, games, policy=policy, seed=1, threads=1, backend=backend)
    return Race("pair table", games, partial(baselines.play, games, policy == "random"), ours)


def _race_threads(backend: str, n: int) -> Race:
    run = partial(tercet.simulate, n, seed=1, backend=backend)
    return Race("one thread", n, partial(run, threads=1), run)


def _race_calling(_backend: str, n: int) -> Race:
    calls = range(n // 10)
    a, b = tercet.Card(5), tercet.Card(40)

    def call_nothing(nothing: Job = baselines.nothing) -> None:
        for _ in calls:
            nothing()

    def call_third(third: Callable[[tercet.Card, tercet.Card], object] = tercet.third) -> None:
        for _ in calls:
            third(a, b)

    return Race("empty call", len(calls), call_nothing, call_third)


RACES: dict[str, Callable[[str, int], Race]] = {
    "count": _race_counting,
    "count-15": partial(_race_counting, size=15),
    "count-int64": partial(_race_counting, dtype="int64"),
    "count-by-100": partial(_race_counting, batch=100),
    "list": _race_listing,
    "list-15": partial(_race_listing, size=15),
    "list-int64": partial(_race_listing, dtype="int64"),
    "list-by-100": partial(_race_listing, batch=100),
    "first": partial(_race_playing, policy="first"),
    "random": partial(_race_playing, policy="random"),
    "threads": _race_threads,
    "memcpy": _race_copying,
    "third": _race_calling,
}


def measure(work: str, backend: str, boards: int, rounds: int) -> Figure:
    """The best of `rounds` for each side, in nanoseconds an item."""
    race = RACES[work](backend, boards)
    best = [math.inf, math.inf]
    for _ in range(rounds):
        for side, job in enumerate((race.baseline, race.ours)):
            start = time.perf_counter_ns()
            job()
            best[side] = min(best[side], time.perf_counter_ns() - start)
    return Figure(work, race.against, best[0] / race.items, best[1] / race.items)
