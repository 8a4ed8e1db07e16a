"""A run's progress in a file. The format is in docs/long-runs.md."""

import contextlib
import errno
import json
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .._support.errors import Error, FormatError, naming
from .._support.files import write_atomically
from . import storage
from .fingerprint import fingerprints
from .result import GameRange, SimulationResult

FORMAT = "tercet-checkpoint"


class Checkpoint:
    def __init__(self, path: str | os.PathLike[str], own_policy: object | None) -> None:
        self._path = Path(path)
        self._fingerprints = {} if own_policy is None else fingerprints(own_policy)

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """Keeps other runs out. The lock is on a file beside it, which saving does not replace."""
        import filelock

        real = Path(os.path.realpath(self._path))
        if not real.parent.is_dir():
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), str(self._path))
        name = f".tercet-{zlib.crc32(os.fsencode(real.name)):08x}.lock"
        lock = filelock.FileLock(real.parent / name)
        try:
            lock.acquire(timeout=0)
        except filelock.Timeout:
            raise Error(
                f"checkpoint {self._path} is in use by another run", kind="in-use"
            ) from None
        try:
            yield
        finally:
            lock.release()

    def save(self, wanted: GameRange, done: SimulationResult) -> None:
        seed, start, games = wanted
        result = storage.to_document(vars(done))
        run = {"seed": seed, "start": start, "games": games, "result": result}
        if self._fingerprints:
            run["fingerprints"] = self._fingerprints
        head = {"format": FORMAT, "version": result["version"], "checksum": _checksum(run)}
        write_atomically(self._path, json.dumps(head | {"run": run}).encode() + b"\n")

    def resume(
        self, wanted: GameRange, nothing: SimulationResult, any_seed: bool
    ) -> tuple[GameRange, SimulationResult]:
        """The run to make, and what is already done of it. A refused file is left as it is."""
        try:
            with self._path.open("rb") as file:
                text = file.read(storage.MAX_BYTES + 1)
        except FileNotFoundError:
            text = b""
        if not text:
            self.save(wanted, nothing)  # Now, so that a bad path fails before any work.
            return wanted, nothing
        with naming(f"checkpoint {self._path}"):
            saved, done, prints = _read(text)

        theirs = _settings(saved, done)
        ours = _settings((saved[0], *wanted[1:]) if any_seed else wanted, nothing)
        changes = [
            f"{k} is {theirs[k]!r} there and {v!r} here" for k, v in ours.items() if theirs[k] != v
        ]
        if not changes and any(prints.get(k, v) != v for k, v in self._fingerprints.items()):
            changes = [f"policy {done.policy!r} had other values or other code there"]
        if changes:
            raise Error(
                f"checkpoint {self._path} is from other settings: {'; '.join(changes)}",
                kind="wrong-file",
            )
        return saved, done


def _checksum(run: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(run, sort_keys=True, separators=(",", ":")).encode())


def _read(text: bytes) -> tuple[GameRange, SimulationResult, dict[str, str]]:
    document = storage.parse(text, FORMAT)
    run = storage.field_of(document, "run", dict)
    if storage.field_of(document, "checksum", int) != _checksum(run):
        raise FormatError("it is damaged: the checksum does not match")
    seed, start, games = (storage.field_of(run, name, int) for name in ("seed", "start", "games"))
    done = SimulationResult(**storage.from_document(storage.field_of(run, "result", dict)))
    if any(s != seed or first < start or first + n > start + games for s, first, n in done.ranges):
        raise FormatError("it counts games that are not in its run")
    prints = storage.field_of(run, "fingerprints", dict) if "fingerprints" in run else {}
    return (seed, start, games), done, prints


def _settings(wanted: GameRange, result: SimulationResult) -> dict[str, object]:
    settings: dict[str, object] = dict(zip(("seed", "start", "games"), wanted, strict=True))
    return settings | {name: getattr(result, name) for name in storage.SETTINGS}
