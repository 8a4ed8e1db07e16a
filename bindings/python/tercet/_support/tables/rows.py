"""The rows of CSV, TSV, Markdown and tables that are parted by spaces."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .cells import Place, folded, is_empty
from .columns import Pick, Subject

MAX_ROW_CHARACTERS = 1 << 20

SUMMARY = re.compile(r'^"?(total|sum|mean|average)"?[,;|\s]', re.IGNORECASE | re.MULTILINE)
# A spreadsheet's error value, such as #N/A, stands where a value was lost. It is no comment.
COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?]|\(|[,;|\t])")
_FENCE = re.compile(r"```[a-z]*|\"?sep=.?\"?", re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')


def separator_of(line: str) -> str:
    """The commonest outside quotes; a space if there is none."""
    bare = _QUOTED.sub("", line)
    if not any(mark in bare for mark in "\t;,|"):
        bare = folded(bare)
    best = max("\t;,|", key=bare.count)
    return best if best in bare else " "


def is_comment(line: str) -> bool:
    """A Markdown fence and Excel's `sep=;` count as comments."""
    line = folded(line).strip()
    return bool(COMMENT.match(line) or _FENCE.fullmatch(line))


def may_be_row(comment: str) -> bool:
    """`#2,2222` may be a row whose id starts with #."""
    return bool(re.match(r"#[^\s#]", comment))


def split_rows(
    lines: Sequence[str], first_line: int, separator: str
) -> Iterator[tuple[Place, list[str]]]:
    """Each row that is not empty, with its cells trimmed."""
    # A full-width comma parts cells only in a line that has no plain one.
    plain = [
        line if separator in line and separator != " " else folded(line).strip() for line in lines
    ]
    reader = csv.reader(
        (f"{line}\n" for line in [*plain, ""]), delimiter=separator, skipinitialspace=True
    )
    start = 0
    try:
        for cells in reader:
            if cells:
                place = Place(first_line + start, lines[start])
                if reader.line_num > len(lines):  # It took in the empty line that was added.
                    raise place.error("a quote is never closed")
                if not all(map(is_empty, cells)):
                    yield place, [folded(cell).strip() for cell in cells]
            start = reader.line_num
    except csv.Error as error:
        cause = f"this is no row of CSV, or a quote is never closed ({error})"
        raise Place(first_line + start, lines[start]).error(cause) from None


def whole_rows(pieces: Iterable[str]) -> Iterator[str]:
    """Pieces of text, cut again at the ends of rows. Only a row over the limit has no newline."""
    rest = ""
    for piece in pieces:
        text = rest + piece
        end = text.rfind("\n") + 1
        if '"' in text and text.count('"', 0, end) % 2:  # A quoted cell goes on.
            end = text.rfind("\n", 0, text.rfind('"', 0, end)) + 1 or end
        if end > 0:
            yield text[:end]
        rest = text[end:]
        if len(rest) > MAX_ROW_CHARACTERS:
            yield rest
    if rest:
        yield rest + "\n"


class Table(NamedTuple):
    """A table whose columns have been picked."""

    subject: Subject
    separator: str
    names: list[str]
    pick: Pick

    def rows(self, block: Place) -> Iterator[tuple[Place, list[str]]]:
        """The picked cells of each row. Comments, empty rows and the header again are passed."""
        lines = block.text.split("\n")
        for number, line in enumerate(lines):
            if line.lstrip()[:1] in ("#", "`") and self._is_comment(block.line + number, line):
                lines[number] = ""
        for place, cells in split_rows(lines, block.line, self.separator):
            if cells == self.names[-len(cells) :] and not self.subject.is_data(cells):
                continue
            if self.pick.columns[0] > 0 and SUMMARY.match(place.text):
                raise place.error("this row sums up the others; remove it, or start it with '# '")
            yield place, self._picked(place, cells)

    def _is_comment(self, number: int, line: str) -> bool:
        if not is_comment(line) or not may_be_row(line):
            return is_comment(line)
        if self.subject.wanted:
            return False
        if self.subject.is_data(line.split(self.separator)[1:]):
            raise doubtful_comment(Place(number, line))
        return True

    def _picked(self, place: Place, cells: list[str]) -> list[str]:
        width = len(self.names)
        cells = _without_comment(cells, width)
        while len(cells) > width and is_empty(cells[-1]):
            cells.pop()
        is_whole = len(self.pick.columns) == width
        # In a short row, a label could stand in the place of a value.
        if len(cells) > width or (len(cells) < width and self.subject.is_bare and not is_whole):
            cause = f"this row has {len(cells)} cell{'s' * (len(cells) > 1)}"
            raise place.error(
                f"{cause}, but the {'header' if any(self.names) else 'first'} has {width}"
            )
        if not is_whole or self.pick.columns != sorted(self.pick.columns):
            cells += [""] * (max(self.pick.columns) + 1 - len(cells))
        return self.subject.take(self.pick, cells, place)


def _without_comment(cells: list[str], width: int) -> list[str]:
    """A comment may follow the last cell."""
    for column in range(width - 1, len(cells)):
        if mark := COMMENT.search(cells[column]):
            return [*cells[:column], cells[column][: mark.start()].strip()]
    return cells


def doubtful_comment(place: Place) -> Exception:
    cause = "this may be a comment or data; put a space after the #, or give --columns"
    return place.error(cause, "ambiguous")
