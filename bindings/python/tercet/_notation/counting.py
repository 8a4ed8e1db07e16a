"""The SETs of each board in a file of any length, counted in constant memory."""

import contextlib
import io
import shutil
import tempfile
import tokenize
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO, Any, TypeAlias

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from tercet._batch import count_sets
from tercet._core import DECK
from tercet._native import notation as native
from tercet._support.errors import Error, FormatError
from tercet._support.types import Columns

Counts: TypeAlias = NDArray[np.uint16]

_PIECE_BYTES = 1 << 20


def count_stream(
    stream: IO[bytes], notation: str | None, columns: Columns = None, header: bool | None = None
) -> Iterator[Counts]:
    """Counts, some boards at a time, from text or from NumPy's files."""
    piece = stream.read(len(npy.MAGIC_PREFIX))
    if piece.startswith((npy.MAGIC_PREFIX, b"PK\x03\x04")):
        if notation not in (None, "index") or columns is not None or header:
            raise Error("an array holds only card indices, so it takes no notation or columns")
        with _on_disk(stream, piece) as file:
            yield from _count_array(file) if piece == npy.MAGIC_PREFIX else _count_archive(file)
        return
    counter = native.SetCounter(notation, columns, header)
    while piece:
        yield np.frombuffer(counter.feed(piece), np.uint16)
        piece = stream.read(_PIECE_BYTES)
    yield np.frombuffer(counter.finish(), np.uint16)


@contextlib.contextmanager
def _on_disk(stream: IO[bytes], start: bytes) -> Iterator[IO[bytes]]:
    """The input from its `start`, which has been read, as a file that can be mapped."""
    is_file = isinstance(stream, io.BufferedReader) and stream.seekable()
    with contextlib.nullcontext(stream) if is_file else tempfile.TemporaryFile() as file:
        if not is_file:
            file.write(start)
            shutil.copyfileobj(stream, file)
        file.seek(file.tell() - len(start) if is_file else 0)
        yield file


def _count_archive(file: IO[bytes]) -> Iterator[Counts]:
    """Each split that `tercet sample` saved, or the only array."""
    try:
        with zipfile.ZipFile(file) as archive:
            arrays = [name for name in archive.namelist() if name.endswith(".npy")]
            splits = [name for name in arrays if name.endswith("_indices.npy")]
            if not splits and len(arrays) != 1:
                cause = "has several arrays" if arrays else "is a workbook or a zip archive"
                raise Error(f"the input {cause}; save one as .npy or CSV", kind="wrong-file")
            for name in splits or arrays:
                with archive.open(name) as member, _on_disk(member, b"") as array:
                    yield from _count_array(array)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise FormatError(f"the .npz file cannot be unpacked: {error}") from None


def _count_array(file: IO[bytes]) -> Iterator[Counts]:
    boards, size, by_column, dtype = _read_header(file)
    start = file.tell()
    spare = file.seek(0, io.SEEK_END) - start - boards * size * dtype.itemsize
    if spare != 0:
        fault = "is cut short: it should hold" if spare < 0 else "goes on after its"
        raise FormatError(f"the .npy file {fault} {boards:,} boards")
    if boards == 0:
        return
    array = np.memmap(file, dtype, "r", start, (boards, size), "F" if by_column else "C")
    step = _PIECE_BYTES // (size * dtype.itemsize)
    for first in range(0, boards, step):
        try:
            yield count_sets(array[first : first + step])
        except Error as error:
            if error.board is not None:  # It counts from the start of the slice.
                within, error.board = error.board, first + error.board
                error.args = (str(error).replace(f"board {within}", f"board {error.board}", 1),)
            raise


def _read_header(file: IO[bytes]) -> tuple[int, int, bool, np.dtype[Any]]:
    try:
        major, _ = npy.read_magic(file)
        read = npy.read_array_header_1_0 if major == 1 else npy.read_array_header_2_0
        shape, by_column, dtype = read(file)
    except (ValueError, TypeError, SyntaxError, tokenize.TokenError) as error:
        raise FormatError(f"the .npy header is damaged: {str(error)[:100]}") from None
    if dtype.kind not in "iu":
        raise Error(f"the array must hold card indices as integers, not {dtype}")
    if len(shape) != 2 or not 0 <= shape[0] < 2**48 or not 1 <= shape[1] <= len(DECK):
        raise Error(f"the array's shape must be (boards, cards), with 1 to 81 cards, not {shape}")
    return shape[0], shape[1], by_column, dtype
