"""Users' arrays, brought to the type and rank that the native code takes."""

from collections.abc import Sequence, Sized
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tercet._support.errors import Error
from tercet._support.tables.cells import Place, text_of
from tercet._support.tables.columns import SAMPLE_ROWS

from ._columns import Points

Digits: TypeAlias = NDArray[np.int64]

_EXACT_IN_A_FLOAT = 2**53


def _numbers(values: ArrayLike, name: str) -> NDArray[Any]:
    if np.ma.is_masked(values):
        raise Error(f"some {name} are masked; fill them or leave them out")
    try:
        array = np.asarray(values)
    except ValueError:
        if isinstance(values, Sequence):
            _check_even_rows(values)
        raise Error(f"{name} must be rows of numbers", kind="bad-size") from None
    if array.dtype.kind not in "biuf":
        found = type(values).__name__ if array.ndim == 0 else f"an array of {array.dtype.name}"
        raise TypeError(f"{name} must be an array of real numbers, not {found}")
    return array


def _check_even_rows(rows: Sequence[object]) -> None:
    for index, row in enumerate(rows):
        if not isinstance(row, Sized):
            raise Error(f"row {index} is a single value, not a row", kind="bad-size", board=index)
        if isinstance(rows[0], Sized) and len(row) != len(rows[0]):
            message = f"row {index} has {len(row)} values, but row 0 has {len(rows[0])}"
            raise Error(message, kind="bad-size", board=index)


def _coordinates_in(frame: Any) -> ArrayLike:
    """The headings decide, as in a file."""
    names = list(map(text_of, getattr(frame, "column_names", frame.columns)))
    values = np.asarray(frame)
    sample = (list(map(text_of, row)) for row in values[:SAMPLE_ROWS])
    values = values[:, Points(None, None).pick(names, sample, Place(0, "the frame")).columns]
    return values.tolist() if values.dtype == object else values


def as_digits(points: ArrayLike) -> Digits:
    if type(points) is np.ndarray and points.dtype == np.int64 and points.ndim == 2:
        return points if points.flags.carray else points.copy()
    array = _numbers(_coordinates_in(points) if hasattr(points, "columns") else points, "points")
    if array.shape == (0,):
        array = array.reshape(0, 1)
    if array.ndim != 2:
        raise Error(f"points must have the shape (size, n), not {array.shape}", kind="bad-size")
    if not np.can_cast(array.dtype, np.int64):  # The cast would hide 0.5, NaN or 2**63.
        for row, column in np.argwhere(~np.isin(array, (0, 1, 2)))[:1]:
            message = f"row {row}, column {column} is {array[row, column]}; a digit is 0, 1 or 2"
            raise Error(message, kind="bad-card", board=int(row), position=int(column))
    return np.require(array, np.int64, ["C", "A"])


def as_priorities(priorities: ArrayLike) -> NDArray[np.float64]:
    array = _numbers(priorities, "priorities")
    if array.ndim not in (1, 2):
        raise Error(
            f"priorities must have the shape (3**n,) or (rows, 3**n), not {array.shape}",
            kind="bad-size",
        )
    whole = array.dtype.kind in "iu" and array.size > 0
    if whole and max(int(array.max()), -int(array.min())) > _EXACT_IN_A_FLOAT:
        # Rounding would make ties, and ranks keep the order.
        array = np.unique(array, return_inverse=True)[1].reshape(array.shape)
    return np.require(array, np.float64, ["C", "A"])
