"""Options, input and output that the commands on cards share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import tercet
from tercet import _notation
from tercet._files import write_atomically

from ._common import read_input

NOTATION_NAMES = ", ".join(tercet.NOTATIONS)

NotationOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help=f"The input's, if it is not detected: {NOTATION_NAMES}."),
]
OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
]


def read_board(file: str, notation: str | None) -> tercet.Board:
    return tercet.read_cards(read_input(file, _notation.MAX_TEXT_BYTES), notation)


def set_positions(board: tercet.Board) -> list[list[int]]:
    return [[board.index(card) for card in cards] for cards in tercet.find_sets(board)]


def board_report(board: tercet.Board) -> dict[str, object]:
    return {"cards": [card.code for card in board], "sets": set_positions(board)}


def write_output(text: str, output: Path | None) -> None:
    if output is None:
        sys.stdout.write(text)
    else:
        write_atomically(output, text)
