"""tercet grade"""

import collections
import dataclasses
import json

import click

import tercet
from tercet._native.notation import MAX_TEXT_BYTES
from tercet._native.puzzles import MAX_ANSWER_BYTES
from tercet._puzzles import prompt_files
from tercet._reading.reading import read_text
from tercet._support.errors import naming
from tercet._support.terminal import printable

from .support import counted, file_argument, json_option, read_input

_TRIPLES = ("right", "wrong", "missed")
_PARTS = (*_TRIPLES, "unread")


def _report(result: tercet.Grade, written: str = "code") -> dict[str, object]:
    codes = {
        part: [
            [tercet.write_card(card, written) for card in cards] for cards in getattr(result, part)
        ]
        for part in _TRIPLES
    }
    unread = list(map(dataclasses.asdict, result.unread))
    return {"is_perfect": result.is_perfect, **codes, "unread": unread}


def _counts(result: tercet.Grade) -> dict[str, int]:
    """A reply that was not read has no score, so its SETs do not count as missed."""
    counts = {part: len(getattr(result, part)) for part in _PARTS}
    return counts | {"missed": 0} if result.unread else counts


def _tally(counts: dict[str, int]) -> str:
    return ", ".join(f"{counts[part]:,} {part}" for part in _PARTS)


def _print_one(
    board: tercet.Board, result: tercet.Grade, first_position: int, written: str
) -> None:
    places = {card: f"{place:2}" for place, card in enumerate(board, first_position)}
    for part in () if result.unread else _TRIPLES:
        for cards in getattr(result, part):
            numbers = " ".join(places.get(card, " -") for card in cards)
            print(f"{part:6} {numbers}  {tercet.write_cards(cards, written)}")
    for unread in result.unread:
        print(printable(f"unread line {unread.line}, {unread.text!r}: {unread.reason}"))
    print(_tally(_counts(result)))


def _grade_many(
    file: str, field: str, first_position: int, notation: str | None, as_json: bool
) -> None:
    content = read_input(file, prompt_files.MAX_BYTES)
    lines = []  # Held back, so that bad input prints no part of an answer.
    total = collections.Counter[str]()
    for line, record, result in prompt_files.graded_records(
        content, field, first_position, notation
    ):
        total.update(_counts(result), perfect=result.is_perfect)
        if as_json:
            lines.append(json.dumps({"line": line, "id": record.get("id"), **_report(result)}))
        else:
            lines.append(f"line {line}: {_tally(_counts(result))}")
    if not lines:
        raise tercet.Error("there are no replies in the input")
    print(*lines, sep="\n")
    if not as_json:
        print(f"In all: {_tally(total)}")
        print(
            f"{total['perfect']:,} of {counted(len(lines), 'answer')} perfect; "
            f"{total['unread']:,} unread"
        )


@click.command()
@file_argument
@click.option("--board", metavar="FILE", help="The cards. The other file is then one plain reply.")
@click.option("--field", metavar="NAME", help="The field that holds each reply; reply by default.")
@click.option(
    "--first-position", type=click.IntRange(0, 1), default=1, help="Where replies count from."
)
@click.option("--notation", metavar="NAME", help="Of cards, if it is not one that is detected.")
@json_option
def grade(
    file: str,
    board: str | None,
    field: str | None,
    first_position: int,
    notation: str | None,
    as_json: bool,
) -> None:
    """Score the answers in replies: those added to `tercet sample --prompts`, or one."""
    if notation is not None:
        tercet.write_cards((), notation)  # Refuse a wrong name before waiting for input.
    if board is None:
        _grade_many(file, "reply" if field is None else field, first_position, notation, as_json)
        return
    if field is not None:
        raise tercet.Error("--field is for JSON Lines, and --board for one plain reply")
    if board == file == "-":
        raise tercet.Error("the board and the reply cannot both come from standard input")
    with naming("--board"):
        read, found = read_text(read_input(board, MAX_TEXT_BYTES), notation)
    cards = tercet.Board(read)
    answer = read_input(file, MAX_ANSWER_BYTES)
    result = tercet.grade(cards, answer, first_position=first_position, notation=notation)
    # Unnamed digits from 0 may be another program's, for which our codes and words would be false.
    as_typed = "base3" if notation is None and found == "base3" else None
    if as_json:
        print(json.dumps(_report(result, as_typed or "code")))
    else:
        _print_one(cards, result, first_position, as_typed or "words")
