"""Cards as pictures, and as symbols in a terminal."""

import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TextIO

from tercet._core import Card
from tercet._native import drawing as native
from tercet._native.notation import checked_cards
from tercet._support.files import write_atomically
from tercet._support.terminal import shows_color
from tercet._support.types import BoardLike

__all__ = ["Drawing", "draw", "puzzle_sheet", "show"]


@dataclass(frozen=True)
class Drawing:
    """An SVG picture. A notebook shows it."""

    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it as SVG. A name such as card.png is refused."""
        write_atomically(path, self.svg + "\n")


def draw(
    cards: Card | BoardLike,
    *,
    mark_sets: bool = False,
    columns: int | None = None,
    color_blind: bool = False,
    dark: bool = False,
    portrait: bool = False,
) -> Drawing:
    """One Card alone, or a board with its cards numbered from 1.

    `mark_sets` letters each SET and shows it below the board. `color_blind` changes the inks, and
    adds a border that tells the color without it.
    """
    style = (color_blind, dark, portrait)
    if isinstance(cards, Card):
        return Drawing(native.card_svg(cards, *style))
    return Drawing(native.board_svg(cards, mark_sets, columns, *style))


def puzzle_sheet(
    puzzles: Iterable[BoardLike],
    title: str = "SET puzzles",
    *,
    color_blind: bool = False,
    portrait: bool = False,
) -> str:
    """HTML to print on A4 or US Letter: two boards a page, then the answers."""
    return native.puzzle_sheet(puzzles, title, color_blind, portrait)


def padded_symbols(card: Card) -> str:
    return native.colored_symbols(card) + " " * (3 - card.number)


def show(cards: Card | BoardLike, file: TextIO | None = None) -> None:
    """Print the cards by number and name. A terminal gets colored symbols too, unless NO_COLOR."""
    stream = sys.stdout if file is None else file
    board = [cards] if isinstance(cards, Card) else checked_cards(cards)
    for position, card in enumerate(board, 1):
        symbols = f"{padded_symbols(card)} " if shows_color(stream) else ""
        print(f"{position:2}. {symbols}{card}", file=stream)
