"""Arrays of decks, as bytes."""

import operator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._errors import Error


def as_decks(decks: ArrayLike) -> NDArray[np.uint8]:
    """Contiguous uint8 is not copied. Nothing wraps; the native code checks the rest."""
    array = np.asarray(decks)
    if array.dtype.kind == "O":  # Lists of Card, or integers of any width.
        array = np.asarray(np.frompyfunc(operator.index, 1, 1)(array))
    elif array.dtype.kind not in "iu":
        raise TypeError(f"decks must hold integer card indices, not {array.dtype}")
    if array.ndim != 2:
        raise Error(f"decks must have one row for each deck, as (n, 81), not shape {array.shape}")
    if array.dtype != np.uint8 and array.size > 0 and not 0 <= array.min() <= array.max() <= 255:
        row, column = np.argwhere((array < 0) | (array > 255))[0]
        raise Error(f"deck {row}: {array[row, column]} is not the index of a card")
    return np.ascontiguousarray(array, dtype=np.uint8)
