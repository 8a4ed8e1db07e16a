"""tercet find, convert and count"""

import collections
import json
import sys
from typing import Annotated

import typer

import tercet
from tercet._drawing import padded_symbols
from tercet._native.notation import MAX_TEXT_BYTES
from tercet._support.terminal import shows_color

from .support import FileArgument, JsonOption, counted, open_input, read_input

app = typer.Typer()

_MOST_SETS = 1080
NOTATION_NAMES = ", ".join(tercet.NOTATIONS)

NotationOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help=f"The input's, if it is not detected: {NOTATION_NAMES}."),
]


def read_board(file: str, notation: str | None) -> tercet.Board:
    return tercet.read_cards(read_input(file, MAX_TEXT_BYTES), notation)


def set_positions(board: tercet.Board) -> list[list[int]]:
    return [[board.index(card) for card in cards] for cards in tercet.find_sets(board)]


def board_report(board: tercet.Board) -> dict[str, object]:
    return {"cards": [card.code for card in board], "sets": set_positions(board)}


@app.command()
def find(
    file: FileArgument = "-", notation: NotationOption = None, as_json: JsonOption = False
) -> None:
    """List the SETs of a board, given as text, JSON, CSV or TSV."""
    board = read_board(file, notation)
    if as_json:
        print(json.dumps(board_report(board)))
        return
    colored = shows_color(sys.stdout)
    if colored:
        tercet.show(board)
        print()
    sets = set_positions(board)
    for positions in sets:
        cards = [board[position] for position in positions]
        numbers = " ".join(f"{position + 1:2}" for position in positions)
        looks = " ".join(padded_symbols(card) if colored else card.code for card in cards)
        print(f"{numbers}  {looks}  {tercet.write_cards(cards, 'words')}")
    print(f"{counted(len(sets), 'SET') if sets else 'No SET'} in {counted(len(board), 'card')}")


@app.command()
def convert(
    file: FileArgument = "-",
    to: Annotated[str, typer.Option(metavar="NAME", help=f"{NOTATION_NAMES}.")] = "code",
    notation: Annotated[
        str | None,
        typer.Option(
            "--notation", "--from", metavar="NAME", help="The input's, if it is not detected."
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Write a board in another notation."""
    tercet.write_cards((), to)  # Refuse a wrong name before waiting for input.
    cards = [tercet.write_card(card, to) for card in read_board(file, notation)]
    if as_json:
        print(json.dumps({"cards": cards}, ensure_ascii=False))
    else:
        print(*cards, sep="\n" if to == "words" else " ")


def _print_each_count(file: str, notation: str | None) -> None:
    import shutil
    import tempfile

    from tercet._notation.counting import count_stream

    lines = [b"%d\n" % sets for sets in range(_MOST_SETS + 1)]
    # Held back, on disk if it is long, so that bad input prints no part of an answer.
    with open_input(file) as stream, tempfile.SpooledTemporaryFile(1 << 20) as answer:
        for counts in count_stream(stream, notation):
            answer.write(b"".join(map(lines.__getitem__, counts.tolist())))
        answer.seek(0)
        shutil.copyfileobj(answer, sys.stdout.buffer)


def _histogram(file: str, notation: str | None) -> dict[int, int]:
    import numpy as np

    from tercet._notation.counting import count_stream

    boards = collections.Counter[int]()
    with open_input(file) as stream:
        for counts in count_stream(stream, notation):
            boards.update(dict(enumerate(np.bincount(counts).tolist())))
    return dict(sorted((+boards).items()))


@app.command()
def count(
    file: FileArgument = "-",
    notation: NotationOption = None,
    summary: Annotated[
        bool, typer.Option("--summary", help="Print how many boards have each count.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Count the SETs of many boards: a .npy file, or text with a board a line."""
    if not summary and not as_json:
        _print_each_count(file, notation)
        return
    histogram = _histogram(file, notation)
    boards = sum(histogram.values())
    sets = sum(each * times for each, times in histogram.items())
    if as_json:
        print(json.dumps({"boards": boards, "sets": sets, "histogram": histogram}))
        return
    print(f"SETs {'boards':>13} {'share':>9}")
    for each, times in histogram.items():
        print(f"{each:4} {times:13,} {times / boards:9.4%}")
    print(f"{counted(sets, 'SET')} in {counted(boards, 'board')}")
