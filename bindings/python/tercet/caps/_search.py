"""The search for large caps, here or on an executor."""

from __future__ import annotations

import concurrent.futures
import math
import numbers
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tercet._native import math as native
from tercet._native.support import asks_to_stop
from tercet._support.executors import Pool
from tercet._support.types import ProgressCallback

from ._arrays import Digits
from ._points import draw

_POLL_SECONDS = 0.05
_GRACE_SECONDS = 2.0  # For tasks to hand in what they have, once time is up.
_AN_INSTANT = 1e-9


class AffineMap(NamedTuple):
    """x -> (matrix @ x + shift) % 3"""

    matrix: Digits
    shift: Digits


@dataclass(frozen=True, eq=False)
class Group:
    """The symmetries that a search imposed."""

    family: str
    """What the generators were drawn from, in words."""
    generators: tuple[AffineMap, ...]
    orbit_sizes: tuple[int, ...]
    """The cap lists these orbits first. Any points after them were added one by one."""

    def __str__(self) -> str:
        sizes = " + ".join(
            f"{self.orbit_sizes.count(size)} x {size}" for size in dict.fromkeys(self.orbit_sizes)
        )
        count = len(self.generators)
        plural = "" if count == 1 else "s"
        return f"{count} generator{plural} from {self.family}; orbits {sizes or 'none'}"


@dataclass(frozen=True, eq=False, repr=False)
class SearchResult:
    """A complete, verified cap. It stands in for its points, and shows in Jupyter as a picture."""

    points: Digits
    group: Group
    seed: int
    step: int
    """The step that found it; search(n, seed=seed, start=step, steps=1) takes that step again."""
    stopped: bool
    """Whether Ctrl-C or the progress callback ended the search."""

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.points, dtype) if copy else np.asarray(self.points, dtype)

    def __len__(self) -> int:
        return len(self.points)

    def __iter__(self) -> Iterator[Digits]:
        return iter(self.points)

    def __getitem__(self, index: Any) -> Any:
        return self.points[index]

    def __repr__(self) -> str:
        size, dimension = self.points.shape
        return (
            f"<cap of {size} points in dimension {dimension}: seed {self.seed}, step {self.step}>"
        )

    def _repr_svg_(self) -> str:
        return draw(self.points).svg


@dataclass(frozen=True)
class _Request:
    dimension: int
    seconds: float | None
    seed: int | None
    steps: int | None
    start: int
    target: int | None
    threads: int | None

    def run(self, progress: ProgressCallback | None = None) -> SearchResult:
        points, family, maps, orbit_sizes, seed, step, stopped = native.search(
            self.dimension,
            self.seconds,
            self.seed,
            self.steps,
            self.start,
            self.target,
            self.threads,
            progress,
        )
        group = Group(family, tuple(AffineMap(*each) for each in maps), tuple(orbit_sizes))
        return SearchResult(points, group, seed, step, stopped)

    def run_until(self, deadline: float) -> SearchResult:
        """A task may wait in a queue, so it is told the time of day at which to end."""
        return replace(self, seconds=max(deadline - time.time(), _AN_INSTANT)).run()


def search(
    n: int,
    seconds: float | None = None,
    seed: int | None = None,
    *,
    steps: int | None = None,
    start: int = 0,
    target: int | None = None,
    executor: Any = None,
    threads: int | None = None,
    progress: ProgressCallback | None = None,
) -> SearchResult:
    """Search for a large cap in n dimensions, from nothing. Ctrl-C gives the best so far.

    It ends at whichever of `seconds`, `steps` and `target` (a size) comes first; with neither of
    the first two, it has 10 seconds. Unless time runs out, a seed gives the same cap on any
    machine, threads or executor.

    start: the number of the first step.
    executor: a concurrent.futures executor or a Dask client; `threads` is then for each task.
    progress: called with (the best size so far, the target or 0).
    """
    if isinstance(seconds, bool) or not isinstance(seconds, numbers.Real | None):
        raise TypeError(f"seconds must be a number, not {type(seconds).__name__}")
    request = _Request(n, seconds, seed, steps, start, target, threads)
    if executor is None:
        return request.run(progress)
    return _SharedSearch(request, executor, progress).finish()


class _SharedSearch:
    """Hands out runs of steps, and keeps the best of what comes back."""

    def __init__(self, request: _Request, executor: Any, progress: ProgressCallback | None) -> None:
        self._pool = Pool(executor)
        # An instant's search checks the arguments, picks the seed and gives a cap to fall back on.
        seconds = request.seconds
        checked = min(seconds, _AN_INSTANT) if seconds is not None else _AN_INSTANT
        self._fallback = replace(request, seconds=checked).run()
        if seconds is None:
            seconds = native.DEFAULT_SEARCH_SECONDS if request.steps is None else math.inf
        self._deadline = time.time() + seconds
        self._request = replace(request, seed=self._fallback.seed, threads=request.threads or 1)
        self._progress = progress
        self._next = int(request.start)
        self._end = 2**64 - 1 if request.steps is None else self._next + int(request.steps)
        self._target = request.target or math.inf
        self._best: SearchResult | None = None
        self._pending: dict[concurrent.futures.Future[SearchResult], int] = {}
        self._stopped = self._fallback.stopped

    def finish(self) -> SearchResult:
        try:
            while not self._stopped and time.time() < self._deadline + _GRACE_SECONDS:
                self._submit()
                if all(start >= self._end for start in self._pending.values()):
                    break
                self._collect()
        except KeyboardInterrupt:
            self._stopped = True
        finally:
            for future in self._pending:
                future.cancel()
        return replace(self._best or self._fallback, stopped=self._stopped)

    def _submit(self) -> None:
        # About a second's work.
        run = max(1, 2 ** (11 - int(self._request.dimension)) // 2)
        run = int(min(run, 32) * (self._request.threads or 1))
        while len(self._pending) < self._pool.room() and self._next < self._end:
            if time.time() >= self._deadline:
                return
            task = replace(self._request, start=self._next, steps=min(run, self._end - self._next))
            self._pending[self._pool.executor.submit(task.run_until, self._deadline)] = self._next
            self._next += run

    def _collect(self) -> None:
        finished, _ = concurrent.futures.wait(
            self._pending, _POLL_SECONDS, concurrent.futures.FIRST_COMPLETED
        )
        for future in finished:
            del self._pending[future]
            found = future.result()
            self._stopped |= found.stopped
            if len(found) >= self._target:
                self._end = min(self._end, found.step)
            if self._best is None or self._rank(found) > self._rank(self._best):
                self._best = found
        if self._progress is not None:
            size = len(self._best or self._fallback)
            self._stopped |= asks_to_stop(self._progress(size, self._request.target or 0))

    def _rank(self, found: SearchResult) -> tuple[int, int]:
        return native.cap_rank(len(found), found.step, self._request.target)
