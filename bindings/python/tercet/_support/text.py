"""The one way from a file's bytes to text."""

import re
from math import inf
from typing import TYPE_CHECKING

from .._native import support as native
from .errors import ParseError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_BINARY = re.compile("[\x00-\x06]")


def decode(data: bytes) -> str:
    """Text in UTF-8, UTF-16, UTF-32 or Windows-1252, with no byte order mark and Unix line ends."""
    return str(_best_match(data)).replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    """The name of the codec for a stream that starts with these whole characters."""
    return _best_match(data).encoding


def _best_match(data: bytes) -> "CharsetMatch":
    from charset_normalizer import from_bytes  # Slow to import, and most calls get a str.

    # It ranks by how much a sample is like prose, which a board is not. With a sample of one byte,
    # a byte order mark decides, or else the first encoding that fits.
    best = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=inf,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if best is None or _BINARY.search(str(best)):
        cause = "the input is not text, or is UTF-16 with no byte order mark"
        raise ParseError(f"{cause}; save it as UTF-8 text", kind="wrong-file")
    return best


def _for_native_readers(data: bytes) -> str | bytes:
    """What is no text goes on as it is, so that each reader refuses it with its own error."""
    try:
        return decode(data)
    except ParseError:
        return data


native.CLASSES["decode"] = _for_native_readers
