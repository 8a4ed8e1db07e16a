"""Solves the deals that a tally lacks, here or on an executor, and keeps its checkpoint."""

import functools
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tercet._native.rules import solve_stretches
from tercet._native.support import asks_to_stop
from tercet._support.checkpoints import SAVE_SECONDS, CheckpointFile
from tercet._support.documents import field_of
from tercet._support.executors import Pool
from tercet._support.types import ProgressCallback

from .._values import Winnability
from .tally import VERSION, Run, Stretch, Tally, Verdict, read_tally

_SHARD_SECONDS = 1.0


def solve_shard(run: Run, threads: int, games: Stretch) -> tuple[list[Verdict], float]:
    """The verdicts, and the seconds that they took."""
    began = time.perf_counter()
    verdicts: list[Verdict] = []
    solve_stretches(run, [games], threads, verdicts.extend, None)
    return verdicts, time.perf_counter() - began


class Sitting:
    def __init__(self, run: Run, progress: ProgressCallback | None) -> None:
        self._run = run
        self._progress = progress
        self._tally = Tally()
        self._file: CheckpointFile | None = None
        self._source = ""
        self._is_saved = True
        self._next_save = 0.0
        self._began = time.monotonic()
        self._shard_deals, self._shard_seconds = 0, 0.0

    def resume(self, file: CheckpointFile, any_seed: bool) -> None:
        """Takes up what the file holds. A refused file is left as it is."""
        self._source = self._run.source_digest()
        if found := file.read(_read):
            settings, seed, source, self._tally = found
            if any_seed:
                self._run = replace(self._run, seed=seed)
            file.check_same(settings, self._run.settings())
            if source != self._source and self._tally.lost_on_hints > 0:
                raise file.refusal("deals were lost on the hints of a rule file that has changed")
            self._began -= self._tally.milliseconds / 1000
        self._file = file
        self._save()  # Now, so that a bad path fails before any work.

    def finish(self, pool: Pool | None, threads: int | None) -> Winnability:
        gaps = self._tally.gaps(self._run.deals)
        try:
            if pool is None:
                solve_stretches(self._run, gaps, threads, self._add, lambda *_: self._report())
            else:
                task = functools.partial(solve_shard, self._run, threads or 1)
                pool.share_out(task, self._shards(gaps, pool), self._add_shard, self._report)
                self._report()
        finally:
            self._save()
        return self._tally.result(self._run.seed)

    def _shards(self, gaps: list[Stretch], pool: Pool) -> Iterator[Stretch]:
        """A few deals take most of the time, so shards go by the mean, and grow only with it."""
        left = sum(end - first for first, end in gaps)
        for start, end in gaps:
            first = start
            while first < end:
                at_pace = _SHARD_SECONDS * self._shard_deals / max(self._shard_seconds, 1e-6)
                size = max(
                    1, min(int(at_pace), self._shard_deals, left // pool.room(), end - first)
                )
                yield first, first + size
                first, left = first + size, left - size

    def _add_shard(self, shard: tuple[list[Verdict], float]) -> None:
        verdicts, seconds = shard
        self._shard_deals += len(verdicts)
        self._shard_seconds += seconds
        self._add(verdicts)

    def _add(self, verdicts: list[Verdict]) -> None:
        if verdicts:
            self._tally = self._tally.add(verdicts)
            self._tally.milliseconds = round(1000 * (time.monotonic() - self._began))
            self._is_saved = False
        if not self._is_saved and time.monotonic() >= self._next_save:
            self._save()

    def _save(self) -> None:
        if self._file is not None:
            done = vars(self._tally)
            run = {"settings": self._run.settings(), "source": self._source, "done": done}
            self._file.write(run, VERSION)
        self._is_saved = True
        self._next_save = time.monotonic() + SAVE_SECONDS

    def _report(self) -> bool:
        if self._progress is None:
            return True
        return not asks_to_stop(self._progress(self._tally.deals, self._run.deals))


def _read(run: dict[str, Any]) -> tuple[dict[str, object], int, str, Tally]:
    settings = field_of(run, "settings", dict)
    tally = read_tally(field_of(run, "done", dict), field_of(settings, "deals", int))
    return settings, field_of(settings, "seed", int), field_of(run, "source", str), tally
