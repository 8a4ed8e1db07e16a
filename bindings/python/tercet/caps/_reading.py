"""Points and priorities from tables and JSON. Plain lines of points are read in C++."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from tercet._native import math as native
from tercet._support.errors import ParseError
from tercet._support.tables.cells import Place, folded, is_empty, quoted, text_of, whole
from tercet._support.tables.columns import (
    Subject,
    is_row_number,
    unknown_column,
)
from tercet._support.tables.json_objects import is_nested, rows_of
from tercet._support.tables.json_values import Json, json_values
from tercet._support.tables.layout import MAX_TITLES, Layout, layout_of, plain_lines
from tercet._support.tables.rows import COMMENT, Table, doubtful_comment, is_comment
from tercet._support.text import decode
from tercet._support.types import Columns

from ._arrays import Digits
from ._columns import FIELD, Points, Priorities, number_in

_WRITTEN_START = re.compile(r"x1(?:,x\d+)+\n(\d(?:,\d)+\n)|\[\d(?:, \d)+\]\n|\d\d+\n")
_TO_ZEROS = bytes.maketrans(b"12", b"00")


def _text(given: str | bytes) -> str:
    if not isinstance(given, str | bytes | bytearray):
        raise TypeError(f"text must be a str or bytes, not {type(given).__name__}")
    if len(given) > native.MAX_TEXT_BYTES:
        raise ParseError("the text is longer than the limit of 64 MiB", kind="too-large")
    return plain_lines(given if isinstance(given, str) else decode(bytes(given)))


def _is_title(line: str, subject: Subject) -> bool:
    """Whether it has more words than lone digits."""
    fields = FIELD.findall(line)
    words = sum(len(field) > 1 and subject.is_heading(field.rstrip(":")) for field in fields)
    return words > sum(len(field) == 1 and field.isdecimal() for field in fields)


def _layout(text: str, subject: Subject) -> Layout:
    """For plain lines too, it passes the titles."""
    layout = layout_of(text, subject)
    for title in layout.titles:
        if not _is_title(title.text, subject) and any(map(str.isdecimal, title.text.split())):
            raise title.error(f"this could hold {subject.noun}; start a title with #", "ambiguous")
    if layout.skipped or layout.table or layout.is_json:
        return layout
    titles: list[Place] = []
    skipped = 0
    for line in text.split("\n", 10 * MAX_TITLES)[: 10 * MAX_TITLES]:
        if is_comment(line):
            if re.match(r"#\d", line) and subject.is_value(line.split()[-1].lstrip("#")):
                raise doubtful_comment(Place(skipped + 1, line))
        elif _is_title(folded(line), subject) and len(titles) < MAX_TITLES:
            titles.append(Place(skipped + 1, line))
        elif not is_empty(re.sub("[,;=]", "", folded(line))):
            break
        skipped += 1
    return Layout(skipped, tuple(titles))


def _rows(text: str, layout: Layout, subject: Subject) -> Iterator[tuple[Place, list[str]]]:
    """Of a table or of JSON."""
    if layout.table:
        yield from layout.table.rows(Place(layout.skipped + 1, layout.body(text)))
        return
    for place, value in json_values([layout.body(text)], layout.skipped + 1):
        for row in _json_rows(value, place, subject, 1):
            yield place, row
    if subject.wanted and not subject.found_wanted:
        raise unknown_column(Place(layout.skipped + 1, layout.body(text)))


def _json_rows(value: Json, place: Place, subject: Subject, depth: int) -> Iterator[list[str]]:
    place.check_depth(depth)
    if isinstance(value, dict):
        for row in rows_of(value, place, subject)[1]:
            yield from _json_rows(row, place, subject, depth + 1)
    elif not isinstance(value, list):
        yield [text_of(value)]
    elif any(map(is_nested, value)):
        for item in value:
            yield from _json_rows(item, place, subject, depth + 1)
    else:
        yield list(map(text_of, value))


def read_points(
    text: str | bytes, *, columns: Columns = None, header: bool | None = None
) -> Digits:
    """Points from lines such as `0,1,2`, `[0, 1, 2]` or `012`, from a table, or from JSON."""
    subject, text = Points(columns, header), _text(text)
    if columns is None and header is None and _is_as_written(text):
        with suppress(ParseError):  # It is met again below.
            return native.read_points(text.encode())
    layout = _layout(text, subject)
    if layout.table or layout.is_json:
        lines = _as_lines(text, layout, subject)
    else:
        lines = "\n" * layout.skipped + _plain_body(text, layout)
    points = native.read_points(lines.encode(errors="replace"))
    width, is_packed = points.shape[1], bool(re.match(r"[\s\[]*\d\d", lines))
    for title in () if layout.table else layout.titles:
        fields = filter(subject.is_value, FIELD.findall(title.text))
        if (
            sum(len(field) for field in fields if len(field) == (width if is_packed else 1))
            >= width
        ):
            raise title.error("this could hold a point; start a title with #", "ambiguous")
    return points


def _is_as_written(text: str) -> bool:
    """Whether it is in a format of format_points, and so has no layout to be found."""
    if not text.isascii() or not (start := _WRITTEN_START.match(text)):
        return False
    row = start[start.lastindex or 0]
    zeros = text[start.end() - len(row) :].encode().translate(_TO_ZEROS)
    return zeros == zeros[: len(row)] * (len(zeros) // len(row))


def _plain_body(text: str, layout: Layout) -> str:
    """A Markdown fence becomes a comment."""
    return folded(layout.body(text)).replace("```", "# ").replace("\x1a", "")


def _is_bare_digits(body: str, table: Table) -> bool:
    """Whether each row has a digit in each column, and all of those are wanted."""
    row = ",".join("0" * len(table.names)) + "\n"
    zeros = body.replace("1", "0").replace("2", "0")
    takes_all = table.pick.columns == list(range(len(table.names)))
    return takes_all and table.separator == "," and zeros == row * (len(body) // len(row))


def _as_lines(text: str, layout: Layout, subject: Points) -> str:
    """Each point in brackets, on the line where it stood, for the errors of the native reader."""
    lines: defaultdict[int, list[str]] = defaultdict(list)
    if layout.table and layout.skipped and (width := len(layout.table.pick.columns)) > 1:
        lines[layout.skipped] = [",".join(f"x{place + 1}" for place in range(width))]
        if _is_bare_digits(body := layout.body(text), layout.table):
            return "\n" * (layout.skipped - 1) + f"{lines[layout.skipped][0]}\n{body}"
    for place, cells in _rows(text, layout, subject):
        if not {"0", "1", "2"}.issuperset(cells):
            for cell in cells:
                if not subject.is_value(cell):
                    cause = (
                        f"{quoted(cell)} is not a digit 0, 1 or 2" if cell else "a cell is empty"
                    )
                    raise place._replace(line=place.line_of(cell)).error(cause, "bad-card")
        # A JSON list of strings, as in ["012", "120"], has a point in each.
        are_points = layout.is_json and all(len(whole(cell)) > 1 for cell in cells)
        lines[place.line] += [
            f"[{point}]" for point in (cells if are_points else [" ".join(cells)])
        ]
    if not lines and layout.table:
        return "x1"
    return "\n".join(" ".join(lines.get(line, ())) for line in range(1, max(lines, default=0) + 1))


def read_priorities(
    text: str | bytes, columns: Columns, header: bool | None
) -> NDArray[np.float64]:
    """One a line, all on one line, JSON, or a table's column."""
    subject, text = Priorities(columns, header), _text(text)
    layout = _layout(text, subject)
    is_plain = not layout.table and not layout.is_json
    for title in layout.titles[-1:] if is_plain else ():
        if is_row_number(heading := title.text.strip('" ')) or heading.lower() in Points.likely:
            raise title.error("this column has no priorities", "ambiguous")
    if is_plain and (numbers := _one_number_a_line(layout.body(text))) is not None:
        return numbers
    rows = list(_plain_rows(text, layout) if is_plain else _rows(text, layout, subject))
    has_decimal_commas = layout.table is not None and layout.table.separator == ";"
    priorities = []
    for place, cells in rows:
        if len(cells) > 1 and len(rows) > 1 and "[" not in rows[0][0].text and not layout.is_json:
            cause = "this has several numbers; give one a line, with a point for decimals"
            raise place.error(f"{cause}, or give --columns", "ambiguous")
        for cell in cells:
            priorities.append(number_in(cell.replace(",", ".") if has_decimal_commas else cell))
            if math.isnan(priorities[-1]):
                raise place._replace(line=place.line_of(cell)).error(
                    f"{quoted(cell)} is not a number"
                )
    # pandas heads a column with 0. There are 3**n priorities, so their count shows it.
    if is_plain and header is None and len(rows) % 3 == 1 < len(rows) and rows[0][1] == ["0"]:
        del priorities[0]
    return np.array(priorities)


def _one_number_a_line(body: str) -> NDArray[np.float64] | None:
    """The usual file, read at once. None for all else, and where a first 0 may be a heading."""
    if body.encode(errors="replace").translate(
        None, b"0123456789.eE+-\n"
    ) or body.lstrip().startswith("0\n"):
        return None
    try:
        return np.array(list(map(float, body.split())))
    except ValueError:
        return None


def _plain_rows(text: str, layout: Layout) -> Iterator[tuple[Place, list[str]]]:
    for number, line in enumerate(_plain_body(text, layout).split("\n"), layout.skipped + 1):
        place = Place(number, line)
        data = COMMENT.split(line)[0]
        if "(" in data and re.search(r"\([^\s,()]+\)", data):
            cause = "brackets may mean a negative number; write it with a minus sign"
            raise place.error(cause, "ambiguous")
        if fields := FIELD.findall(data):
            yield place, fields
