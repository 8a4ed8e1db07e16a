"""The boards in a file of any length and form, read in constant memory."""

import csv
import functools
import io
import itertools
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from tercet._batch import count_sets
from tercet._core import Deck
from tercet._native import notation as native
from tercet._native.game import Game, Variant
from tercet._support.errors import Error, ParseError, naming
from tercet._support.tables.cells import Place, text_of
from tercet._support.tables.layout import Layout, layout_of
from tercet._support.tables.pieces import text_pieces
from tercet._support.tables.rows import SUMMARY, Table, whole_rows
from tercet._support.types import Columns

from .batches import Batch, BatchMaker, Counts
from .columns import CardColumns
from .reading import naming_options
from .records import json_batches
from .rows import Row, check_titles, lines_of_cards, table_rows

_PARQUET, _ZIP = b"PAR1\x15", b"PK\x03\x04"
_BARE_CODES = re.compile(r"[123]{4}( [123]{4}){2,}$", re.MULTILINE)  # Such a line heads nothing.


def deck_of(variant: str | Variant | None) -> Deck | None:
    return None if variant in (None, "standard") else Game(variant, deck=()).card_deck


def count_stream(
    stream: IO[bytes],
    notation: str | None,
    columns: Columns = None,
    header: bool | None = None,
    variant: str = "standard",
) -> Iterator[Counts]:
    """The number of the variant's claims on each board, some boards at a time."""
    count_sets([], variant=variant)  # Refuses a chain before anything is read.
    maker = BatchMaker(CardColumns(notation, deck_of(variant), columns, header), variant)
    first = 0
    for batch in _batches(stream, maker):
        if len(batch.cards):
            yield maker.counts(batch, first)
            first += len(batch.cards)


def all_boards(
    source: Any,
    notation: str | None,
    deck: Deck | None,
    columns: Columns = None,
    header: bool | None = None,
) -> NDArray[np.uint8] | list[list[int]]:
    maker = BatchMaker(CardColumns(notation, deck, columns, header))
    batches = [batch for batch in _batches_in(source, maker) if len(batch.cards)]
    if notation is None and maker.notations >= {"code", "base3"}:
        return all_boards(source, "base3", deck, maker.subject.wanted, header)
    widths = {batch.cards.shape[1] if batch.sizes is None else None for batch in batches}
    if len(widths) == 1 and None not in widths:
        return np.concatenate([batch.cards for batch in batches], dtype=np.uint8, casting="unsafe")
    boards = [board for batch in batches for board in batch.lists()]
    if len(set(map(len, boards))) > 1:
        return boards
    return np.array(boards, np.uint8, ndmin=2)[: len(boards)]


def _batches_in(source: Any, maker: BatchMaker) -> Iterator[Batch]:
    if isinstance(source, bytes | bytearray):
        yield from _batches(io.BytesIO(source), maker)
    elif isinstance(source, str | os.PathLike):
        if isinstance(source, str) and "\n" in source:
            raise Error("a str is taken for a path; to read text, pass text.encode()")
        with Path(source).open("rb") as file, naming(os.fspath(source)):
            yield from _batches(file, maker)
    elif hasattr(source, "columns"):
        from .frames import Frame

        frame = Frame(source)
        yield from _of_several_cards(frame.batches(frame.pick(maker.subject), maker), maker)
    else:
        raise TypeError(
            f"source must be a path, bytes or a data frame, not {type(source).__name__}"
        )


def _batches(stream: IO[bytes], maker: BatchMaker) -> Iterator[Batch]:
    subject = maker.subject
    start = stream.read(len(npy.MAGIC_PREFIX))
    if not start.startswith((npy.MAGIC_PREFIX, _ZIP, _PARQUET)):
        with naming_options():
            yield from _of_several_cards(_text_batches(text_pieces(stream, start), maker), maker)
        return
    from .arrays import archive_batches, array_batches, on_disk
    from .frames import parquet_batches

    with on_disk(stream, start) as file:
        if start.startswith(_PARQUET):
            yield from _of_several_cards(parquet_batches(file, maker), maker)
        elif subject.notation not in (None, "index") or subject.wanted or subject.header:
            raise Error("an array holds only card indices, so it takes no notation or columns")
        else:
            yield from (archive_batches if start.startswith(_ZIP) else array_batches)(file, maker)


def _of_several_cards(batches: Iterable[Batch], maker: BatchMaker) -> Iterator[Batch]:
    """The same batches. A card in each row is more likely one board than many."""
    boards = widest = 0
    for batch in batches:
        boards, widest = boards + len(batch.cards), max(widest, batch.cards.shape[1])
        yield batch
    if boards > 1 and widest == 1 and not maker.subject.wanted:
        raise ParseError(
            "each row has one card, so this may be one board, which `tercet find` and read_cards() "
            "read; if each is a board, give --columns",
            kind="ambiguous",
        )


def _text_batches(pieces: Iterator[str], maker: BatchMaker) -> Iterator[Batch]:
    subject = maker.subject
    start = next(pieces, "")
    is_bare = _BARE_CODES.match(start) and not (subject.wanted or subject.header or subject.deck)
    layout = Layout() if is_bare and subject.notation is None else layout_of(start, subject)
    check_titles(layout.titles, subject)
    body = itertools.chain([layout.body(start)], pieces)
    batches: Iterable[Batch]
    if layout.table:
        batches = _table_batches(layout.table, maker, body, layout.skipped + 1)
    elif layout.is_json:
        batches = json_batches(body, layout.skipped + 1, maker)
    elif maker.deck != Deck("set"):
        batches = _other_deck_batches(body, layout.skipped + 1, maker)
    else:
        batches = _line_batches(itertools.chain([lines_of_cards(start, layout)], pieces), maker)
    is_empty = True
    for batch in batches:
        is_empty = False
        yield batch
    if is_empty:
        raise ParseError("there are no boards in the input")


def _line_batches(pieces: Iterable[str], maker: BatchMaker) -> Iterator[Batch]:
    lines = native.BoardStream(maker.subject.notation)
    for piece in pieces:
        yield Batch.of(*lines.feed(piece))
    yield Batch.of(*lines.finish())
    if lines.notation == "base3":  # Its first lines may have been taken for codes.
        maker.notations |= {"code", "base3"}


def _other_deck_batches(pieces: Iterable[str], line: int, maker: BatchMaker) -> Iterator[Batch]:
    """For the lines of the decks that BoardStream does not read."""
    for text in whole_rows(pieces):
        _check_whole(text, line)
        lines = text.split("\n")[:-1]
        if batch := maker.of_lists(lines):
            yield batch
        else:
            yield from maker.of_rows(_line_rows(lines, line))
        line += len(lines)


def _line_rows(lines: list[str], first_line: int) -> Iterator[Row]:
    """Codes go apart, so that each is read once."""
    for line, row in enumerate(lines, first_line):
        words = row.split()
        if words and words[0] != "#":
            yield Row(Place(line, row), [*words] if all(map(str.isdecimal, words)) else [row])


def _check_whole(rows: str, line: int) -> None:
    if not rows.endswith("\n"):
        raise Place(line, rows).error("the row is over the limit of 1 MiB", "too-large")


def _table_batches(
    table: Table, maker: BatchMaker, pieces: Iterable[str], line: int
) -> Iterator[Batch]:
    for text in whole_rows(pieces):
        _check_whole(text, line)
        if batch := _plain_batch(table, maker, text):
            yield batch
            line += len(batch.cards)
        else:
            rows = table.rows(Place(line, text))
            yield from maker.of_rows(table_rows(rows, table.pick.headings, maker.subject))
            line += text.count("\n")


@functools.lru_cache(1024)
def _unquoted(cell: str, separator: str) -> str:
    return text_of(" ".join(next(csv.reader([cell], delimiter=separator, skipinitialspace=True))))


def _plain_batch(table: Table, maker: BatchMaker, text: str) -> Batch | None:
    """Rows with no comment, gap or total are many times quicker by their distinct cells."""
    pick = table.pick
    if "#" in text or SUMMARY.search(text[-1000:]) or pick.watched:
        return None
    if len(pick.columns) == 1 and (batch := _batch_of_lists(table, maker, text)):
        return batch
    used = sorted(set(pick.columns))
    wanted = [column in used for column in range(len(table.names))]
    found = native.number_cells(text, table.separator, wanted)
    if found is None or any(len(cell) > 1000 or "\0" in cell for cell in found[0]):
        return None
    texts = [_unquoted(cell, table.separator) for cell in found[0]]
    numbers = np.frombuffer(found[1], np.uint16).reshape(-1, len(used))
    if used != pick.columns:
        numbers = numbers[:, np.searchsorted(used, pick.columns)]
    return maker.of_numbered_cells(texts, numbers, pick.headings)


def _batch_of_lists(table: Table, maker: BatchMaker, text: str) -> Batch | None:
    """For a single column, whose cells list whole boards."""
    try:
        rows = list(csv.reader(text.split("\n")[:-1], delimiter=table.separator, strict=True))
    except csv.Error:
        return None
    if len(rows) != text.count("\n") or set(map(len, rows)) != {len(table.names)}:
        return None
    return maker.of_lists([row[table.pick.columns[0]] for row in rows])
