"""A simulation's progress in a file. The format is in docs/long-runs.md."""

import os
from typing import Any

from .._support.checkpoints import CheckpointFile
from .._support.documents import field_of
from .._support.errors import FormatError
from . import storage
from .fingerprint import fingerprints
from .result import GameRange, SimulationResult

FORMAT = "tercet-checkpoint"


class Checkpoint:
    def __init__(self, path: str | os.PathLike[str], own_policy: object | None) -> None:
        self._file = CheckpointFile(path, FORMAT, storage.VERSION)
        self._fingerprints = {} if own_policy is None else fingerprints(own_policy)
        self.held = self._file.held

    def save(self, wanted: GameRange, done: SimulationResult) -> None:
        seed, start, games = wanted
        result = storage.to_document(vars(done))
        run = {"seed": seed, "start": start, "games": games, "result": result}
        if self._fingerprints:
            run["fingerprints"] = self._fingerprints
        self._file.write(run, result["version"])

    def resume(
        self, wanted: GameRange, nothing: SimulationResult, any_seed: bool
    ) -> tuple[GameRange, SimulationResult]:
        """The run to make, and what is already done of it. A refused file is left as it is."""
        if (found := self._file.read(_read)) is None:
            self.save(wanted, nothing)  # Now, so that a bad path fails before any work.
            return wanted, nothing
        saved, done, prints = found
        ours = _settings((saved[0], *wanted[1:]) if any_seed else wanted, nothing)
        self._file.check_same(_settings(saved, done), ours)
        if any(prints.get(k, v) != v for k, v in self._fingerprints.items()):
            raise self._file.refusal(f"policy {done.policy!r} had other values or other code there")
        return saved, done


def _read(run: dict[str, Any]) -> tuple[GameRange, SimulationResult, dict[str, str]]:
    seed, start, games = (field_of(run, name, int) for name in ("seed", "start", "games"))
    done = SimulationResult(**storage.from_document(field_of(run, "result", dict)))
    if any(s != seed or first < start or first + n > start + games for s, first, n in done.ranges):
        raise FormatError("it counts games that are not in its run")
    prints = field_of(run, "fingerprints", dict) if "fingerprints" in run else {}
    return (seed, start, games), done, prints


def _settings(wanted: GameRange, result: SimulationResult) -> dict[str, object]:
    settings: dict[str, object] = dict(zip(("seed", "start", "games"), wanted, strict=True))
    return settings | {name: getattr(result, name) for name in storage.SETTINGS}
