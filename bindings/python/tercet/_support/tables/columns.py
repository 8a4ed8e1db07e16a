"""Which columns hold the data, going by the headings of a table, a JSON object or a data frame."""

import itertools
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from ..types import Columns
from .cells import Place, is_empty, quoted, text_of, whole

SAMPLE_ROWS = 100
"""How many rows show what a column holds."""

Value = TypeVar("Value")
Rows = Sequence[Sequence[str]]

_ROW_NUMBER = re.compile(r"|#|id|idx|index|no|nr|unnamed: \d+|__index_level_\d+__")
_NUMBER = re.compile(
    r"row|split|seed|size|date|time|year|score|game|board|(board|game)id|hasset|isset|(num)?sets"
    r"|(has|is|n|num)[ _.](?!cards?$)\D+|(?!card)\D+[ _.](id|count)"
)
_DESCRIPTION = re.compile(r"(note|label)[ _.]?\d*|notes|comments?|class|target|set|name|player")
_HEADING = re.compile(r"[^\W\d][^\d:=]*(\d{1,3}([ _.][^\d:=]*)?)?")
_NO_VALUE = {"na", "nan", "null", "none", "true", "false", "inf", "infinity"}
_ORDINALS = {"first", "second", "third", "fourth"}


def stem_of(heading: str) -> str:
    """What the headings of a series share: `card` for `Card 2`, `card_b` and `second card`."""
    words = re.findall(r"[^\W\d_]+", heading.lower())
    stem = "".join(word for word in words if len(word) > 1 and word not in _ORDINALS)
    return stem or (words[0] if len(words) == 1 and len(words[0]) == 1 else "")


def is_row_number(heading: str) -> bool:
    """pandas and R leave the heading of row numbers empty."""
    return bool(_ROW_NUMBER.fullmatch(heading.lower()))


def is_label(heading: str) -> bool:
    return any(kind.fullmatch(heading.lower()) for kind in (_ROW_NUMBER, _NUMBER, _DESCRIPTION))


def explains_numbers(heading: str) -> bool:
    """Whether no number under it is taken for data."""
    return bool(_NUMBER.fullmatch(heading.lower())) or heading.lower() in ("id", "index")


def counts_rows(cells: Sequence[str]) -> bool:
    return any(list(cells) == [str(start + row) for row in range(len(cells))] for start in (0, 1))


def headed(names: Sequence[str], stems: Sequence[str]) -> list[int]:
    """The columns of the first of `stems` that any column has."""
    own = [stem_of(name) for name in names]
    found = next((stem for stem in stems if stem in own), None)
    return [column for column, stem in enumerate(own) if stem == found]


def only_series(names: Sequence[str]) -> list[int]:
    """Labels aside, the one series such as `c1,c2`, `0,1,2` or `a,b,c`; none if there are two."""
    columns = [column for column, name in enumerate(names) if not is_label(name)]

    def series_of(place: int) -> object:
        name = names[columns[place]].lower()
        # The letters of a series rise as its columns do.
        return ord(name) - place if len(name) == 1 and name.isalpha() else stem_of(name)

    runs = [list(run) for _, run in itertools.groupby(range(len(columns)), series_of)]
    series = [run for run in runs if len(run) > 1]
    return [columns[place] for place in series[0]] if len(series) == 1 else []


def column_of(rows: Rows, column: int) -> list[str]:
    """Its cells that are not empty."""
    return [whole(row[column]) for row in rows if column < len(row) and not is_empty(row[column])]


class Pick(NamedTuple):
    """The columns to read. Those `watched` were empty in the sample, and could yet hold data."""

    columns: list[int]
    headings: tuple[str, ...]
    watched: frozenset[int] = frozenset()


class Subject:
    """What a table is read for, such as cards or points, and what the user said of it."""

    noun = "values"
    likely: Sequence[str] = ()
    """Stems that may head the data, or something else."""
    holders: Sequence[str] = ()
    """JSON keys that leave no doubt."""
    is_bare = True
    """Whether a row number or a label could pass for a value."""
    takes_any_heading = True
    """Whether to read all the columns that are not labels, where their headings say no more."""
    widest = 1
    """The most cells that a row of data can have."""

    def __init__(self, columns: Columns, header: bool | None) -> None:
        if header is not None and not isinstance(header, bool):
            raise TypeError(f"header must be True, False or None, not {type(header).__name__}")
        self.header = header
        self.wanted = columns.split(",") if isinstance(columns, str) else list(columns or ())
        for name in self.wanted:
            if not isinstance(name, str):
                raise TypeError(f"a column must be a str, not {type(name).__name__}")
        self.found_wanted = False
        self.key_order: dict[str, str] = {}
        """The keys of the latest JSON object, and each as a heading."""
        self._picks: dict[tuple[str, ...], Pick] = {}

    def is_value(self, cell: str) -> bool:
        raise NotImplementedError

    def is_data(self, row: Sequence[str]) -> bool:
        """Whether a row could be data, so that it is no header."""
        return any(map(self.is_value, row))

    def is_heading(self, cell: str) -> bool:
        """Whether a cell is more than damaged data."""
        return bool(_HEADING.fullmatch(cell)) and cell.lower() not in _NO_VALUE

    def is_record(self, row: Sequence[str]) -> bool:
        """Whether a row with no header has to be read by its cells, and not as a line of text."""
        return False

    def notice(self, names: Sequence[str], first_row: Sequence[object]) -> None:
        """Learns what it can from headings, before any columns are picked."""

    def named(self, names: Sequence[str], place: Place | None = None) -> list[int]:
        """The columns whose headings leave no doubt. With a `place`, half a set is an error."""
        raise NotImplementedError

    def says_again(self, pick: Pick, column: int, rows: Rows) -> bool:
        """Whether a column only says in another way what the picked ones do."""
        return False

    def asked(self, names: Sequence[str], by_name: bool = True) -> list[int]:
        """The columns that the user asked for; none if one of them is not there."""
        found: list[int] = []
        lowered = [name.lower() for name in names] if by_name and self.wanted else []
        for wanted in map(text_of, self.wanted):
            span = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", wanted)
            first, last = (int(span[1]), int(span[2] or span[1])) if span else (0, 0)
            if wanted.lower() in lowered:
                found += [column for column, name in enumerate(lowered) if name == wanted.lower()]
            elif 1 <= first <= last <= len(names):
                found += range(first - 1, last)
            else:
                return []
        self.found_wanted |= bool(found)
        return found

    def guess(self, names: Sequence[str], rows: Rows) -> tuple[list[int], bool]:
        """Failing named(), the likeliest columns, and whether any heading speaks for them."""
        if series := only_series(names):
            return series, True
        rest = [column for column, name in enumerate(names) if not is_label(name)]
        likely = headed(names, self.likely)
        if likely and (not rest or any(map(self.is_value, column_of(rows, likely[0])))):
            return likely, True
        labels = [column for column, name in enumerate(names) if not is_row_number(name)]
        return rest or (labels if len(labels) == 1 else []), False

    def has_picked(self, names: Sequence[str]) -> bool:
        return tuple(names) in self._picks

    def pick(self, names: Sequence[str], rows: Iterable[Sequence[str]], place: Place) -> Pick:
        """The columns to read, given the first rows. What stays in doubt is an error."""
        if not self.has_picked(names):  # JSON Lines repeat their keys in every row.
            self._picks = {tuple(names): self._pick(names, list(rows), place)}
        return self._picks[tuple(names)]

    def take(self, pick: Pick, row: Sequence[Value], place: Place) -> list[Value]:
        """A row's values in the picked columns, as far as it goes."""
        for column, value in enumerate(row if pick.watched else ()):
            if column in pick.watched and self.is_value(text_of(value)):
                cause = f"column {column + 1} is not read, but could hold {self.noun}"
                raise place.error(f"{cause}; give --columns", "ambiguous")
        return [row[column] for column in pick.columns if column < len(row)]

    def _pick(self, names: Sequence[str], rows: Rows, place: Place) -> Pick:
        if self.wanted:
            if not (columns := self.asked(names)):
                raise unknown_column(place)
            return Pick(columns, tuple(names[column] for column in columns))
        columns, is_evident = self.named(names, place), True
        if not columns:
            columns, is_evident = self.guess(names, rows)
        is_trusted = is_evident or len(columns) == 1 or self.takes_any_heading or self.header
        if not columns or not is_trusted:
            raise place.error(
                "this does not say which columns to read; give --columns", "ambiguous"
            )
        pick = Pick(columns, tuple(names[column] for column in columns))
        watched = set()
        for column in sorted(set(range(len(names))).difference(columns)):
            name, cells = names[column], column_of(rows, column)
            # To the right of the data, an empty heading is no sign of row numbers.
            is_unnamed = column > min(columns) and stem_of(name) in ("", "unnamed") and name != "#"
            if (is_row_number(name) and not is_unnamed) or numbers_rows(column, name, cells):
                continue
            if not cells and (is_unnamed or not is_label(name)):
                watched.add(column)
            heading = name if is_evident or not self.is_bare else ""
            if self._could_hold(heading, cells) and not self.says_again(pick, column, rows):
                which = f"the column {quoted(name)}" if name else f"column {column + 1}"
                cause = f"{which} could hold {self.noun}, but its heading does not say so"
                raise place.error(f"{cause}; give --columns", "ambiguous")
        return pick._replace(watched=frozenset(watched))

    def _could_hold(self, name: str, cells: list[str]) -> bool:
        """Whether half of the cells could be data, apart from those that the heading explains."""
        if _NUMBER.fullmatch(name.lower()):  # As in `seed,1111`
            suspects = [cell for cell in cells if not re.fullmatch(r"[\d.:/eE+-]+", cell)]
        elif _DESCRIPTION.fullmatch(name.lower()):  # `label,1`, but not `target,40`
            suspects = [cell for cell in cells if len(cell) > 1]
        else:
            suspects = cells
        return 2 * sum(map(self.is_value, suspects)) >= len(cells) > 0


def numbers_rows(column: int, name: str, cells: list[str]) -> bool:
    """Whether it is the first column, and counts up for too long to be chance."""
    enough = 2 if name.lower() in ("n", "i", "j", "k") else 5
    return column == 0 and len(cells) >= enough and counts_rows(cells)


def unknown_column(place: Place) -> Exception:
    return place.error("--columns names a column that is not here", "unknown-name")
