"""Arrays of cards as arrays of pictures."""

import functools
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tercet._core import Card, Deck
from tercet._native import drawing as native
from tercet._native.core import card_array
from tercet._native.notation import checked_cards
from tercet._support.errors import Error, naming
from tercet._support.types import Background

from .raster import Canvas, rgb_of

MAX_BYTES = 2**33
_TALLEST_KEPT = 256
_MOST_CARDS = 256
_BLANK = -1

_Style = tuple[bool, bool, bool]


def _render(card: Card, height: int, style: _Style, ground: Background) -> NDArray[np.uint8]:
    return Canvas(native.card_svg(card, None, *style), height).pixels(ground)


def _size(height: int, style: _Style) -> tuple[int, int]:
    canvas = Canvas(native.card_svg(0, None, *style), height)
    return canvas.height, canvas.width


_render_and_keep = functools.lru_cache(maxsize=256)(_render)
_size_kept = functools.lru_cache(maxsize=16)(_size)


def _as_array(cards: Any, deck: Deck | None) -> NDArray[Any]:
    if isinstance(cards, str | bytes):
        return np.array(checked_cards(cards, deck), object)
    if np.ma.is_masked(cards):
        raise Error("cards is a masked array with missing values; fill them, and give blank=")
    if isinstance(cards, Iterable) and not isinstance(cards, Mapping):
        cards = cards if hasattr(cards, "__array__") else list(cards)
    return card_array(cards, "cards")


def _deck_of(array: NDArray[Any]) -> Deck:
    """That of the first Card, or else of the first item if it is text, or else the 81 cards."""
    values = array.flat if array.dtype.kind == "O" else ()
    if card := next((value for value in values if isinstance(value, Card)), None):
        return card.deck
    if array.size and isinstance(first := array.flat[0], str):
        with suppress(Error):  # It is met again, where its place is known.
            return Card(first).deck
    return Deck("set")


def _index_at(array: NDArray[Any], place: tuple[int, ...], deck: Deck, blank: int | None) -> int:
    value = array[place]
    if isinstance(value, list | tuple | np.ndarray):
        raise Error(
            "the rows of cards differ in length; pad them, and give blank=", kind="bad-size"
        )
    if isinstance(value, int | np.integer) and value == blank:
        return _BLANK
    with naming(f"cards{list(place) or ''}"):
        return deck.card(value).index


def _indices_of(array: NDArray[Any], deck: Deck, blank: int | None) -> NDArray[np.int16]:
    if array.dtype.kind not in "iu":
        indices = [_index_at(array, place, deck, blank) for place in np.ndindex(array.shape)]
        return np.array(indices, np.int16).reshape(array.shape)
    blanks = np.zeros(array.shape, bool) if blank is None else array == blank
    first = deck.cards[0].index
    bad = ((array < first) | (array > first + len(deck) - 1)) & ~blanks
    if bad.any():  # The deck words the error.
        _index_at(array, tuple(map(int, np.unravel_index(bad.argmax(), bad.shape))), deck, blank)
    return np.where(blanks, np.int16(_BLANK), array.astype(np.int16))


def card_images(
    cards: Any,
    deck: Deck | None,
    height: int,
    style: _Style,
    background: Background,
    blank: int | None,
) -> NDArray[np.uint8]:
    height, width = (_size_kept if type(height) is int else _size)(height, style)
    ground = rgb_of(background)
    array = _as_array(cards, deck)
    deck = _deck_of(array) if deck is None else deck
    if (size := array.size * height * width * 3) > MAX_BYTES:
        raise Error(
            f"{array.size:,} images take {size / 2**30:,.1f} GiB, over the limit of "
            f"{MAX_BYTES // 2**30} GiB; ask for a batch at a time, or a smaller height",
            kind="too-large",
        )
    indices = _indices_of(array, deck, blank)
    distinct = (np.bincount(indices.ravel() - _BLANK).nonzero()[0] + _BLANK).tolist()
    render = _render_and_keep if height <= _TALLEST_KEPT else _render
    faces = np.empty((len(distinct), height, width, 3), np.uint8)
    for face, index in zip(faces, distinct, strict=True):
        face[...] = ground if index == _BLANK else render(deck.card(index), height, style, ground)
    places = np.empty(_MOST_CARDS + 1, np.intp)  # The last is the blank's.
    places[distinct] = range(len(distinct))
    return faces.take(places[indices], axis=0)
