"""Observed tables as text or pixels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import tercet

MODES = ["ansi", "rgb_array"]
_BLANK = 255


def render(mode: str | None, table: NDArray[np.int8]) -> Any:
    """A frame has one size: three rows of seven places, which fill a column at a time."""
    if mode is None:
        return None
    if mode == "ansi":
        return " ".join("".join(map(str, digits)) for digits in table.tolist() if any(digits))
    indices = np.where(table.any(axis=1), (table - 1) @ [27, 9, 3, 1], _BLANK)
    cards = tercet.images(indices.reshape(-1, 3).T, height=64, blank=_BLANK, background="#f1ede3")
    return np.vstack([np.hstack(row) for row in cards])
