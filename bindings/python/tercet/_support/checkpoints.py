"""The file in which a long run keeps its progress. docs/simulation.md describes it."""

import json
import os
import zlib
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, TypeVar

from . import documents
from .errors import Error, FormatError, naming
from .files import locked, write_atomically

_Read = TypeVar("_Read")


class CheckpointFile:
    def __init__(self, path: str | os.PathLike[str], format_name: str, newest: int) -> None:
        self._path = Path(path)
        self._format = format_name
        self._newest = newest

    def held(self) -> AbstractContextManager[None]:
        return locked(self._path, "checkpoint")

    def write(self, run: dict[str, Any], version: int) -> None:
        head = {"format": self._format, "version": version, "checksum": _checksum(run)}
        write_atomically(self._path, json.dumps(head | {"run": run}).encode() + b"\n")

    def read(self, convert: Callable[[dict[str, Any]], _Read]) -> _Read | None:
        """`convert(run)`, or None if the file is empty or not there."""
        try:
            with self._path.open("rb") as file:
                text = file.read(documents.MAX_BYTES + 1)
        except FileNotFoundError:
            return None
        if not text:
            return None
        with naming(f"checkpoint {self._path}"):
            document = documents.parse(text, self._format, self._newest)
            run = documents.field_of(document, "run", dict)
            if documents.field_of(document, "checksum", int) != _checksum(run):
                raise FormatError("it is damaged: the checksum does not match")
            return convert(run)

    def check_same(self, theirs: Mapping[str, object], ours: Mapping[str, object]) -> None:
        changes = [
            f"{name} is {theirs.get(name)!r} there and {value!r} here"
            for name, value in ours.items()
            if theirs.get(name) != value
        ]
        if changes:
            raise self.refusal("; ".join(changes))

    def refusal(self, change: str) -> Error:
        return Error(f"checkpoint {self._path} is from other settings: {change}", kind="wrong-file")


def _checksum(run: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(run, sort_keys=True, separators=(",", ":")).encode())
