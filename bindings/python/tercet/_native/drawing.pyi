from collections.abc import Iterable
from typing import Final, TypeAlias

from .._support.types import CardLike
from .core import AnyCard, MegaCard
from .game import Game

_Box: TypeAlias = tuple[int, int, int, int]
_One: TypeAlias = CardLike | MegaCard | AnyCard
_Table: TypeAlias = Iterable[_One] | str

MAX_SHEET_PUZZLES: Final[int]

def card_svg(
    card: _One, variant: str | None, color_blind: bool, dark: bool, portrait: bool, /
) -> str: ...
def card_box(portrait: bool, /) -> _Box: ...
def board_picture(
    cards: _Table | Game,
    variant: str | None,
    mark_sets: bool,
    columns: int | None,
    color_blind: bool,
    dark: bool,
    portrait: bool,
    /,
) -> tuple[str, tuple[_Box, ...]]: ...
def puzzle_sheet(
    puzzles: Iterable[_Table],
    title: str,
    variant: str | None,
    rule: str | None,
    color_blind: bool,
    portrait: bool,
    /,
) -> str: ...
def symbols(card: _One, colored: bool, /) -> str: ...
