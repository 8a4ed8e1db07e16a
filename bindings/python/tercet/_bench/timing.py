"""Times jobs turn about, on the same work."""

import platform
import re
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tercet._native import baselines
from tercet._support import __version__

Job = Callable[[], object]

NOISY_SPREAD = 0.1
MOST_TRIES = 3


@dataclass(frozen=True)
class Race:
    """Each job does the same `items`."""

    items: int
    ours: Job
    rivals: Mapping[str, Job]
    size: int | None = None


@dataclass(frozen=True)
class Figure:
    """The time for one item in each round of both sides. The best round counts."""

    work: str
    against: str
    size: int | None
    items: int
    baseline_rounds_ns: tuple[float, ...]
    tercet_rounds_ns: tuple[float, ...]
    tries: int

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickle of 0.1 has only the best time and the spread, so it gets rounds with those."""
        for side in ("baseline", "tercet"):
            if best := state.pop(f"{side}_ns", None):
                median = best * (1 + state.pop(f"{side}_spread"))
                state[f"{side}_rounds_ns"] = (best, median, median)
        vars(self).update({"tries": 1} | state)

    @property
    def baseline_ns(self) -> float:
        return min(self.baseline_rounds_ns)

    @property
    def tercet_ns(self) -> float:
        return min(self.tercet_rounds_ns)

    @property
    def ratio(self) -> float:
        return self.baseline_ns / self.tercet_ns

    @property
    def baseline_spread(self) -> float:
        return _spread(self.baseline_rounds_ns)

    @property
    def tercet_spread(self) -> float:
        return _spread(self.tercet_rounds_ns)

    @property
    def spread(self) -> float:
        return max(self.baseline_spread, self.tercet_spread)

    @property
    def noisy(self) -> bool:
        return self.spread > NOISY_SPREAD


def _spread(times: Sequence[float]) -> float:
    return statistics.median(times) / min(times) - 1


def nanoseconds(job: Job) -> int:
    start = time.perf_counter_ns()
    job()
    return max(time.perf_counter_ns() - start, 1)


def measure(work: str, race: Race, rounds: int) -> list[Figure]:
    """A figure for each rival. A noisy run is repeated whole, and the calmest is kept."""
    jobs = [*race.rivals.values(), race.ours]
    runs: list[tuple[float, list[tuple[float, ...]]]] = []
    for _ in range(MOST_TRIES):
        turns = [[nanoseconds(job) / race.items for job in jobs] for _ in range(rounds)]
        times = list(zip(*turns, strict=True))
        runs.append((max(map(_spread, times)), times))
        if runs[-1][0] <= NOISY_SPREAD:
            break
    *theirs, ours = min(runs)[1]
    return [
        Figure(work, name, race.size, race.items, rivals_times, ours, len(runs))
        for name, rivals_times in zip(race.rivals, theirs, strict=True)
    ]


def machine(backend: str) -> dict[str, str]:
    """What a figure depends on."""
    cpus = Path("/proc/cpuinfo")
    model = re.search(r"^model name\s*: (.+)", cpus.read_text() if cpus.exists() else "", re.M)
    return {
        "version": __version__,
        "system": platform.platform(),
        "cpu": model[1] if model else platform.processor() or platform.machine(),
        "compiler": baselines.COMPILER,
        "flags": " ".join(baselines.MODULE_FLAGS.split()),
        "baseline_flags": " ".join(baselines.BASELINE_FLAGS.split()),
        "vectorised_for": baselines.blocks_target(backend),
        "python": platform.python_version(),
    }
