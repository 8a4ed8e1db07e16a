from collections.abc import Iterable
from typing import Final

from .._support.types import BoardLike, CardLike

MAX_SHEET_PUZZLES: Final[int]

def card_svg(card: CardLike, color_blind: bool, dark: bool, portrait: bool, /) -> str: ...
def board_svg(
    cards: BoardLike,
    mark_sets: bool,
    columns: int | None,
    color_blind: bool,
    dark: bool,
    portrait: bool,
    /,
) -> str: ...
def puzzle_sheet(
    puzzles: Iterable[BoardLike], title: str, color_blind: bool, portrait: bool, /
) -> str: ...
def colored_symbols(card: CardLike, /) -> str: ...
