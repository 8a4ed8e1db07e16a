"""The boards in NumPy's files, mapped and not loaded."""

import contextlib
import io
import shutil
import tempfile
import tokenize
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy

from tercet._support.errors import Error, FormatError

from .batches import Batch, BatchMaker

_PIECE_BYTES = 1 << 20


@contextlib.contextmanager
def on_disk(stream: IO[bytes], start: bytes) -> Iterator[IO[bytes]]:
    """The input from its `start`, which has been read, as a file that can be mapped."""
    is_file = isinstance(stream, io.BufferedReader) and stream.seekable()
    with contextlib.nullcontext(stream) if is_file else tempfile.TemporaryFile() as file:
        if not is_file:
            file.write(start)
            shutil.copyfileobj(stream, file)
        file.seek(file.tell() - len(start) if is_file else 0)
        yield file


def archive_batches(file: IO[bytes], maker: BatchMaker) -> Iterator[Batch]:
    """Each split that `tercet sample` saved, or the only array."""
    try:
        with zipfile.ZipFile(file) as archive:
            arrays = [name for name in archive.namelist() if name.endswith(".npy")]
            splits = [name for name in arrays if name.endswith("_indices.npy")]
            if not splits and len(arrays) != 1:
                cause = "has several arrays" if arrays else "is a workbook or a zip archive"
                raise Error(f"the input {cause}; save one as .npy or CSV", kind="wrong-file")
            for name in splits or arrays:
                with archive.open(name) as member, on_disk(member, b"") as array:
                    yield from array_batches(array, maker)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise FormatError(f"the .npz file cannot be unpacked: {error}") from None


def array_batches(file: IO[bytes], maker: BatchMaker) -> Iterator[Batch]:
    boards, size, by_column, dtype = _read_header(file, len(maker.deck))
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
        batch = Batch(array[first : first + step])
        yield batch._replace(known_counts=maker.counts(batch, first))


def _read_header(file: IO[bytes], most: int) -> tuple[int, int, bool, np.dtype[Any]]:
    try:
        major, _ = npy.read_magic(file)
        read = npy.read_array_header_1_0 if major == 1 else npy.read_array_header_2_0
        shape, by_column, dtype = read(file)
    except (ValueError, TypeError, SyntaxError, tokenize.TokenError) as error:
        raise FormatError(f"the .npy header is damaged: {str(error)[:100]}") from None
    if dtype.kind not in "iu":
        raise Error(f"the array must hold card indices as integers, not {dtype}")
    if len(shape) != 2 or not 0 <= shape[0] < 2**48 or not 1 <= shape[1] <= most:
        wanted = f"(boards, cards), with 1 to {most} cards"
        raise Error(f"the array's shape must be {wanted}, not {shape}")
    return shape[0], shape[1], by_column, dtype
