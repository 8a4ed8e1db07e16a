"""Boards, and reading them from text."""

from typing import TYPE_CHECKING, Any

from tercet._core import Card, Deck
from tercet._drawing import draw
from tercet._native import notation as native
from tercet._native.notation import NOTATIONS, read_card, write_card, write_cards
from tercet._support.types import BoardLike, Columns

from .reading import read_text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from tercet._native.game import Variant

__all__ = [
    "NOTATIONS",
    "Board",
    "read_boards",
    "read_card",
    "read_cards",
    "write_card",
    "write_cards",
]


class Board(list[Card]):
    """A list of distinct cards of one deck, which a notebook shows as a picture."""

    __module__ = "tercet"

    def __init__(self, cards: BoardLike = ()) -> None:
        super().__init__(native.checked_cards(cards))

    def _repr_svg_(self) -> str:
        return draw(self).svg


def read_cards(
    text: str | bytes,
    notation: str | None = None,
    *,
    columns: Columns = None,
    header: bool | None = None,
    deck: Deck | str | None = None,
) -> Board:
    """The cards in free text, JSON, CSV or TSV. Bytes may be UTF-8, UTF-16 or UTF-32.

    With no `notation`, it is detected from the whole input. `columns` and `header` settle what a
    table cannot. Raises ParseError, which gives the line, the text and the cause.

    With no `deck`, the cards are the 81, or else Mega's.
    """
    if columns is None and header is None and deck is None:
        board = native.plain_board(text, notation, Board)
        if board is None and isinstance(text, str) and (text[:2], text[-2:]) == ('["', '"]'):
            board = native.plain_board(text[2:-2].replace('", "', ", "), notation, Board)
        if board is not None:
            return board
    return Board(read_text(text, notation, deck, columns, header)[0])


def read_boards(
    source: Any,
    notation: str | None = None,
    *,
    columns: Columns = None,
    header: bool | None = None,
    variant: "str | Variant | None" = None,
) -> "NDArray[np.uint8] | list[list[int]]":
    """The boards in a path, a file's bytes or a data frame, for `count_sets`.

    It reads what `tercet count` does: lines, tables, JSON, .npy, .npz and Parquet. It gives an
    array of card indices, (boards, cards), or lists of them if the boards differ in size.
    The cards are the 81, or those of the `variant`'s deck.
    """
    from .boards import all_boards, deck_of

    return all_boards(source, notation, deck_of(variant), columns, header)
