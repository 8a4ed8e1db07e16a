"""Arrays of cards as arrays of pictures."""

import functools
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tercet._core import DECK, Card
from tercet._native import drawing as native
from tercet._native.notation import checked_cards
from tercet._support.errors import Error, naming
from tercet._support.types import Background

from .raster import Canvas, rgb_of

MAX_BYTES = 2**33
_TALLEST_KEPT = 256
_BLANK = len(DECK)

_Style = tuple[bool, bool, bool]


def _render(index: int, height: int, style: _Style, ground: Background) -> NDArray[np.uint8]:
    return Canvas(native.card_svg(index, *style), height).pixels(ground)


_render_and_keep = functools.lru_cache(maxsize=2 * len(DECK))(_render)


def _as_array(cards: Any) -> NDArray[Any]:
    if isinstance(cards, str | bytes):
        return np.array([card.index for card in checked_cards(cards)])
    if np.ma.is_masked(cards):
        raise Error("cards is a masked array with missing values; fill them, and give blank=")
    if hasattr(cards, "__array__"):
        return np.asarray(cards)
    return np.array(list(cards) if isinstance(cards, Iterable) else cards, object)


def _index_at(array: NDArray[Any], place: tuple[int, ...], blank: int | None) -> int:
    value = array[place]
    if isinstance(value, list | tuple | np.ndarray):
        raise Error(
            "the rows of cards differ in length; pad them, and give blank=", kind="bad-size"
        )
    if isinstance(value, int | np.integer) and value == blank:
        return _BLANK
    with naming(f"cards{list(place) or ''}"):
        return Card(value).index


def _indices_of(array: NDArray[Any], blank: int | None) -> NDArray[np.uint8]:
    if array.dtype.kind not in "iu":
        indices = [_index_at(array, place, blank) for place in np.ndindex(array.shape)]
        return np.array(indices, np.uint8).reshape(array.shape)
    blanks = np.zeros(array.shape, bool) if blank is None else array == blank
    bad = ((array < 0) | (array >= len(DECK))) & ~blanks
    if bad.any():  # Card words the error.
        _index_at(array, tuple(map(int, np.unravel_index(bad.argmax(), bad.shape))), blank)
    return np.where(blanks, _BLANK, array).astype(np.uint8)


def card_images(
    cards: Any, height: int, style: _Style, background: Background, blank: int | None
) -> NDArray[np.uint8]:
    canvas = Canvas(native.card_svg(0, *style), height)
    shape = (canvas.height, canvas.width, 3)
    ground = rgb_of(background)
    array = _as_array(cards)
    if (size := array.size * canvas.height * canvas.width * 3) > MAX_BYTES:
        raise Error(
            f"{array.size:,} images take {size / 2**30:,.1f} GiB, over the limit of "
            f"{MAX_BYTES // 2**30} GiB; ask for a batch at a time, or a smaller height",
            kind="too-large",
        )
    distinct, places = np.unique(_indices_of(array, blank), return_inverse=True)
    render = _render_and_keep if canvas.height <= _TALLEST_KEPT else _render
    faces = np.empty((len(distinct), *shape), np.uint8)
    for face, index in zip(faces, distinct.tolist(), strict=True):
        face[...] = ground if index == _BLANK else render(index, canvas.height, style, ground)
    return faces.take(places.reshape(array.shape), axis=0)
