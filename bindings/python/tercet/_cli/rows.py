"""Millions of rows as text, by looking up each value's text. Formatting takes ten times as long."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Columns: TypeAlias = tuple[Iterable[str], NDArray[Any]]
"""The text of each value, and a grid of values with a row for each line."""


def joined(*parts: Columns) -> bytes:
    """The texts of each row of the parts, side by side. They bring their own separators."""
    grids = []
    for texts, values in parts:
        padded = np.array([text.encode() for text in texts])  # With NULs, to one length
        grids.append(padded.take(values).view(np.uint8))
    return np.hstack(grids).tobytes().translate(None, b"\0")
