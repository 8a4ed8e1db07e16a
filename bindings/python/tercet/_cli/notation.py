"""tercet find, convert and count"""

import collections
import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

import tercet
from tercet._drawing import padded_symbols
from tercet._native.game import find_claims
from tercet._native.notation import MAX_TEXT_BYTES, plain_board
from tercet._reading.reading import read_text
from tercet._support.terminal import shows_color

from .support import (
    columns_option,
    counted,
    empty_game,
    file_argument,
    header_option,
    json_option,
    open_input,
    read_input,
    variant_option,
)

if TYPE_CHECKING:
    from tercet._reading.batches import Counts

_MOST_SETS = 1080
_UNNAMED_DIGITS = (
    "digits from 0 may be base3 or setwithfriends, which name other cards; "
    "name the notation with --notation"
)
NOTATION_NAMES = ", ".join(tercet.NOTATIONS)

notation_option = click.option(
    "--notation", metavar="NAME", help=f"The input's, if it is not detected: {NOTATION_NAMES}."
)


def _read_with_notation(
    file: str, notation: str | None, columns: str | None, header: bool | None, variant: str | None
) -> tuple[tercet.Board, bool]:
    """The board, and whether it is sure which cards these are.

    Digits from 0 are taken for base3, but other programs order the attributes and their values in
    other ways. The SETs are at the same places in every such order; the cards are not the same.
    """
    deck = None if variant is None else empty_game(variant).card_deck
    text = read_input(file, MAX_TEXT_BYTES)
    if all(option is None for option in (notation, columns, header, deck)) and (
        board := plain_board(text.decode("latin-1"), None, tercet.Board)
    ):
        return board, True  # Bare codes or names need no decoder, which is slow to load.
    cards, found = read_text(text, notation, deck, columns, header)
    return tercet.Board(cards), notation is not None or found != "base3"


def read_board(
    file: str,
    notation: str | None,
    columns: str | None,
    header: bool | None,
    variant: str | None = None,
) -> tercet.Board:
    board, is_sure = _read_with_notation(file, notation, columns, header, variant)
    if not is_sure:
        raise tercet.ParseError(_UNNAMED_DIGITS, kind="ambiguous")
    return board


def set_positions(board: tercet.Board) -> list[list[int]]:
    return [[board.index(card) for card in cards] for cards in tercet.find_sets(board)]


def board_report(board: tercet.Board) -> dict[str, object]:
    return {"cards": [card.code for card in board], "sets": set_positions(board)}


@click.command()
@file_argument
@variant_option
@click.option(
    "--previous", metavar="CARDS", help="A chain's last claim; its cards are numbered last."
)
@notation_option
@columns_option
@header_option
@json_option
def find(
    file: str,
    variant: str | None,
    previous: str | None,
    notation: str | None,
    columns: str | None,
    header: bool | None,
    as_json: bool,
) -> None:
    """List a board's SETs, or a variant's claims. Give text, JSON, CSV or TSV."""
    board, is_sure = _read_with_notation(file, notation, columns, header, variant)
    written = "code" if is_sure else "base3"
    notation = notation if is_sure else written
    links = [] if previous is None else tercet.read_cards(previous, notation, deck=board[0].deck)
    claims = find_claims(board, variant, previous=links)
    places = {card: place for place, card in enumerate([*board, *links])}
    if as_json:
        sets = [[places[card] for card in claim] for claim in claims]
        cards = [tercet.write_card(card, written) for card in places]
        print(json.dumps({"cards": cards, "sets": sets}))
        return
    colored = is_sure and shows_color(sys.stdout)
    if colored:
        tercet.show(board)
        print()
    for claim in claims:
        numbers = " ".join(f"{places[card] + 1:2}" for card in claim)
        looks = (
            " ".join(map(padded_symbols, claim)) if colored else tercet.write_cards(claim, written)
        )
        words = f"  {tercet.write_cards(claim, 'words')}" if is_sure else ""
        print(f"{numbers}  {looks}{words}")
    noun = empty_game(variant or "standard").claim_name
    found = counted(len(claims), noun) if claims else f"No {noun}"
    print(f"{found} in {counted(len(board), 'card')}")


@click.command()
@file_argument
@click.option("--to", default="code", metavar="NAME", help=f"{NOTATION_NAMES}.")
@variant_option
@click.option("--notation", "--from", metavar="NAME", help="The input's, if it is not detected.")
@columns_option
@header_option
@json_option
def convert(
    file: str,
    to: str,
    variant: str | None,
    notation: str | None,
    columns: str | None,
    header: bool | None,
    as_json: bool,
) -> None:
    """Write a board in another notation."""
    tercet.write_cards((), to)  # Refuse a wrong name before waiting for input.
    board = read_board(file, notation, columns, header, variant)
    cards = [tercet.write_card(card, to) for card in board]
    if as_json:
        print(json.dumps({"cards": cards}, ensure_ascii=False))
    else:
        print(*cards, sep="\n" if to == "words" else " ")


def _print_each_count(batches: "Iterator[Counts]") -> None:
    import shutil
    import tempfile

    import numpy as np

    lines = np.array([b"%d\n" % sets for sets in range(_MOST_SETS + 1)])  # Padded with NULs
    # Held back, on disk if it is long, so that bad input prints no part of an answer.
    with tempfile.SpooledTemporaryFile(1 << 20) as answer:
        for counts in batches:
            if counts.max() <= _MOST_SETS:  # A look-up is many times quicker than formatting.
                answer.write(lines.take(counts).tobytes().translate(None, b"\0"))
            else:
                answer.write(b"".join(b"%d\n" % claims for claims in counts.tolist()))
        answer.seek(0)
        shutil.copyfileobj(answer, sys.stdout.buffer)


def _histogram(batches: "Iterator[Counts]") -> dict[int, int]:
    import numpy as np

    boards = collections.Counter[int]()
    for counts in batches:
        times = np.bincount(counts)
        found = np.flatnonzero(times)
        boards.update(dict(zip(found.tolist(), times[found].tolist(), strict=True)))
    return dict(sorted(boards.items()))


@click.command()
@file_argument
@notation_option
@columns_option
@header_option
@variant_option
@click.option("--summary", is_flag=True, help="Print how many boards have each count.")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
def count(
    file: str,
    notation: str | None,
    columns: str | None,
    header: bool | None,
    variant: str | None,
    summary: bool,
    as_json: bool,
) -> None:
    """Count the SETs of many boards. Give a board a line, a table, JSON, Parquet, .npy or .npz."""
    from tercet._reading.boards import count_stream

    variant = "standard" if variant is None else variant
    noun = empty_game(variant).claim_name
    with open_input(file) as stream:
        batches = count_stream(stream, notation, columns, header, variant)
        if not summary and not as_json:
            _print_each_count(batches)
            return
        histogram = _histogram(batches)
    boards = sum(histogram.values())
    sets = sum(each * times for each, times in histogram.items())
    if as_json:
        print(json.dumps({"boards": boards, "sets": sets, "histogram": histogram}))
        return
    print(f"{noun}s {'boards':>13} {'share':>9}")
    for each, times in histogram.items():
        print(f"{each:{len(noun) + 1}} {times:13,} {times / boards:9.4%}")
    print(f"{counted(sets, noun)} in {counted(boards, 'board')}")
