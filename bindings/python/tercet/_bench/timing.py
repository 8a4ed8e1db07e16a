"""Times two jobs turn about, on the same work."""

import platform
import re
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tercet._native import baselines
from tercet._support import __version__

Job = Callable[[], object]


@dataclass(frozen=True)
class Race:
    against: str
    items: int
    baseline: Job
    ours: Job
    size: int | None = None


@dataclass(frozen=True)
class Figure:
    """The best round of each side, for one item. A spread is the median over the best, less 1."""

    work: str
    against: str
    baseline_ns: float
    tercet_ns: float
    baseline_spread: float
    tercet_spread: float
    size: int | None
    items: int

    @property
    def ratio(self) -> float:
        return self.baseline_ns / self.tercet_ns


def nanoseconds(job: Job) -> int:
    start = time.perf_counter_ns()
    job()
    return max(time.perf_counter_ns() - start, 1)


def measure(work: str, race: Race, rounds: int) -> Figure:
    turns = [(nanoseconds(race.baseline), nanoseconds(race.ours)) for _ in range(rounds)]
    sides = list(zip(*turns, strict=True))
    theirs, ours = (min(times) / race.items for times in sides)
    their_spread, our_spread = (statistics.median(times) / min(times) - 1 for times in sides)
    return Figure(work, race.against, theirs, ours, their_spread, our_spread, race.size, race.items)


def machine() -> dict[str, str]:
    """What a figure depends on, besides the backend."""
    cpus = Path("/proc/cpuinfo")
    model = re.search(r"^model name\s*: (.+)", cpus.read_text() if cpus.exists() else "", re.M)
    return {
        "version": __version__,
        "cpu": model[1] if model else platform.processor() or platform.machine(),
        "compiler": baselines.COMPILER,
        "python": platform.python_version(),
    }
