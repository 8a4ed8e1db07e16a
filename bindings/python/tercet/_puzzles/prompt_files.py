"""Prompts as JSON Lines, and the same lines with replies. See docs/machine-learning.md."""

import json
import re
import reprlib
from collections.abc import Iterator
from typing import Any

from tercet._core import find_sets
from tercet._reading import Board
from tercet._support.errors import Error, FormatError, ParseError
from tercet._support.text import decode

from .grading import Grade, grade, puzzle_prompt

FORMAT = "tercet-prompt"
VERSION = 1
MAX_BYTES = 256 << 20

# A list of records reads as its lines do.
_BETWEEN_RECORDS = re.compile(r"[\s,\[\]]*")


def prompt_line(number: int, board: Board, notation: str) -> str:
    prompt = puzzle_prompt(board, notation)
    record = {
        "format": FORMAT,
        "version": VERSION,
        "id": number,
        "cards": [card.code for card in board],
        "notation": notation,
        "prompt": prompt.text,
        "answer": prompt.answer,
        "sets": [list(map(board.index, cards)) for cards in find_sets(board)],
    }
    return json.dumps(record, ensure_ascii=False) + "\n"


def graded_records(
    content: bytes, field: str, first_position: int, notation: str | None
) -> Iterator[tuple[int, dict[str, Any], Grade]]:
    """Each record with its line, and the grade of the reply under `field`."""
    if len(content) > MAX_BYTES:
        raise Error(f"the file is over the limit of {MAX_BYTES >> 20} MiB", kind="too-large")
    for line, record in _records(decode(content)):
        try:
            _check(record, field)
            result = grade(
                record["cards"],
                "" if record[field] is None else record[field],
                first_position=first_position,
                notation=record.get("notation") if notation is None else notation,
            )
        except (Error, TypeError) as error:
            kind = getattr(error, "kind", "damaged")
            raise FormatError(f"line {line}: {error}", kind=kind, line=line) from None
        yield line, record, result


def _records(text: str) -> Iterator[tuple[int, Any]]:
    decoder = json.JSONDecoder(strict=False)
    line, start, end = 1, 0, 0
    while (gap := _BETWEEN_RECORDS.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        if text[start] != "{":
            cause = "this is not a JSON object; for one reply in plain text, give --board FILE"
            raise ParseError(f"line {line}: {cause}", line)
        try:
            record, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise ParseError(f"line {line}: the JSON is damaged: {error}", line) from None
        yield line, record


def _check(record: dict[str, Any], field: str) -> None:
    """A record from elsewhere needs no `format`, and its `version` is then its own affair."""
    version = record.get("version")
    if record.get("format") == FORMAT and version != VERSION:
        raise FormatError(
            f"its version is {reprlib.repr(version)}, but this release reads version {VERSION}",
            kind="newer-version" if type(version) is int and version > VERSION else "damaged",
        )
    if not isinstance(record.get("cards"), list | str):
        raise FormatError("there is no list of 'cards'")
    if field not in record:
        raise FormatError(f"there is no {field!r}; add it, or name the reply's field with --field")
    if not isinstance(record[field], str | None):
        raise FormatError(f"{field!r} is {reprlib.repr(record[field])}, not text")
