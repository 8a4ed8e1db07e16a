"""The SETs of each board in a file of any length, counted in constant memory."""

import contextlib
import re
import shutil
import tempfile
import tokenize
from collections.abc import Iterator
from typing import IO, Any, TypeAlias

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from tercet._batch import count_sets
from tercet._core import DECK
from tercet._native import notation as native
from tercet._support.errors import Error, FormatError

Counts: TypeAlias = NDArray[np.uint16]

_PIECE_BYTES = 1 << 20


def count_stream(stream: IO[bytes], notation: str | None) -> Iterator[Counts]:
    """Counts, some boards at a time, from a .npy file or from text with a board a line."""
    piece = stream.read(npy.MAGIC_LEN)
    if len(piece) == npy.MAGIC_LEN and piece.startswith(npy.MAGIC_PREFIX):
        if notation not in (None, "index"):
            raise Error(f"a .npy file holds card indices, so its notation cannot be {notation!r}")
        yield from _count_array(stream, major_version=piece[-2])
        return
    counter = native.SetCounter(notation)
    while piece:
        yield np.frombuffer(counter.feed(piece), np.uint16)
        piece = stream.read(_PIECE_BYTES)
    yield np.frombuffer(counter.finish(), np.uint16)


def _count_array(stream: IO[bytes], major_version: int) -> Iterator[Counts]:
    boards, size, by_column, dtype = _read_header(stream, major_version)
    step = _PIECE_BYTES // (size * dtype.itemsize)

    def read(source: IO[bytes], items: int) -> NDArray[Any]:
        data = source.read(items * dtype.itemsize)
        if len(data) < items * dtype.itemsize:
            raise FormatError(f"the .npy file is cut short: it should hold {boards:,} boards")
        return np.frombuffer(data, dtype)

    with _seekable(stream) if by_column else contextlib.nullcontext(stream) as source:
        origin = source.tell() if by_column else 0
        for first in range(0, boards, step):
            rows = min(step, boards - first)
            if by_column:
                chunk = np.empty((rows, size), dtype)
                for column in range(size):
                    source.seek(origin + (column * boards + first) * dtype.itemsize)
                    chunk[:, column] = read(source, rows)
            else:
                chunk = read(source, rows * size).reshape(rows, size)
            yield _count_chunk(chunk, first)
        if source.read(1):
            raise FormatError(f"the .npy file goes on after its {boards:,} boards")


def _read_header(stream: IO[bytes], major_version: int) -> tuple[int, int, bool, np.dtype[Any]]:
    read = npy.read_array_header_1_0 if major_version == 1 else npy.read_array_header_2_0
    try:
        shape, by_column, dtype = read(stream)
    except (ValueError, TypeError, SyntaxError, tokenize.TokenError) as error:
        raise FormatError(f"the .npy header is damaged: {str(error)[:100]}") from None
    if dtype.kind not in "iu":
        raise Error(f"the array must hold card indices as integers, not {dtype}")
    if len(shape) != 2 or not 0 <= shape[0] < 2**48 or not 1 <= shape[1] <= len(DECK):
        raise Error(f"the array's shape must be (boards, cards), with 1 to 81 cards, not {shape}")
    return shape[0], shape[1], by_column, dtype


@contextlib.contextmanager
def _seekable(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    if stream.seekable():
        yield stream
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        copy.seek(0)
        yield copy


def _count_chunk(chunk: NDArray[Any], first: int) -> Counts:
    try:
        return count_sets(chunk)
    except Error as error:  # It numbers boards from the start of the chunk.
        message = re.sub(r"(?<=board )\d+", lambda row: str(first + int(row[0])), str(error))
        raise Error(message) from None
