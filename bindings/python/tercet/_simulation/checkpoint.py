"""A simulation's progress in a file. The format is in docs/simulation.md."""

import os
from dataclasses import dataclass, replace
from typing import Any

from .._support.checkpoints import CheckpointFile
from .._support.documents import field_of
from .._support.errors import FormatError
from . import storage
from .identity import plays_otherwise
from .old_fingerprints import fingerprints
from .result import OTHER_POLICY, GameRange, SimulationResult
from .settings import Settings

FORMAT = "tercet-checkpoint"

_MOST_OLD_GAMES_TO_REPLAY = 10_000


@dataclass(frozen=True)
class _Saved:
    wanted: GameRange
    done: SimulationResult
    sample: SimulationResult | None
    old_fingerprints: dict[str, str]


class Checkpoint:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._file = CheckpointFile(path, FORMAT, storage.VERSION)
        self._sample: SimulationResult | None = None
        self.held = self._file.held

    def keep_as_sample(self, shard: SimulationResult) -> None:
        """The first shard of a user's policy is saved apart too, for a later sitting to replay."""
        if self._sample is None and shard.policy_digest is not None:
            self._sample = shard

    def save(self, wanted: GameRange, done: SimulationResult) -> None:
        seed, start, games = wanted
        result = storage.to_document(vars(done))
        run = {"seed": seed, "start": start, "games": games, "result": result}
        if self._sample is not None:
            run["sample"] = storage.to_document(vars(self._sample))
        self._file.write(run, storage.VERSION)

    def resume(
        self, settings: Settings, wanted: GameRange, nothing: SimulationResult, any_seed: bool
    ) -> tuple[GameRange, SimulationResult]:
        """The run to make, and what is already done of it. A refused file is left as it is."""
        if (saved := self._file.read(_read)) is None:
            self.save(wanted, nothing)  # Now, so that a bad path fails before any work.
            return wanted, nothing
        ours = _settings((saved.wanted[0], *wanted[1:]) if any_seed else wanted, nothing)
        self._file.check_same(_settings(saved.wanted, saved.done), ours)
        if saved.done.variant_digest != nothing.variant_digest:
            raise self._file.refusal(f"variant {nothing.variant!r} had other claims there")
        if settings.function is not None:
            self._check_policy(settings, saved)
        self._sample = saved.sample
        return saved.wanted, replace(saved.done, policy_digest=settings.digest)

    def _check_policy(self, settings: Settings, saved: _Saved) -> None:
        name, sample = saved.done.policy, saved.sample
        if saved.done.policy_digest is not None:
            is_same = saved.done.policy_digest == settings.digest
        else:  # Versions 1 and 2 have no digest and no sample.
            ours = fingerprints(settings.function)
            is_same = all(ours.get(key, old) == old for key, old in saved.old_fingerprints.items())
            sample = saved.done if saved.done.games <= _MOST_OLD_GAMES_TO_REPLAY else None
        if not is_same:
            raise self._file.refusal(f"policy {name!r} had {OTHER_POLICY} there")
        if sample is not None and plays_otherwise(settings, sample):
            raise self._file.refusal(f"policy {name!r} no longer plays the saved games as it did")


def _read(run: dict[str, Any]) -> _Saved:
    def result(name: str) -> SimulationResult:
        counted = SimulationResult(**storage.from_document(field_of(run, name, dict)))
        if any(s != seed or at < start or at + n > start + games for s, at, n in counted.ranges):
            raise FormatError("it counts games that are not in its run")
        return counted

    seed, start, games = (field_of(run, name, int) for name in ("seed", "start", "games"))
    sample = result("sample") if "sample" in run else None
    old = field_of(run, "fingerprints", dict) if "fingerprints" in run else {}
    return _Saved((seed, start, games), result("result"), sample, old)


def _settings(wanted: GameRange, result: SimulationResult) -> dict[str, object]:
    settings: dict[str, object] = dict(zip(("seed", "start", "games"), wanted, strict=True))
    return settings | {name: getattr(result, name) for name in storage.SETTINGS}
