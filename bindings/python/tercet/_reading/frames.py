"""Data frames of pandas, Polars and pyarrow, and Parquet files. Their headings decide."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from tercet._core import Deck
from tercet._support.errors import FormatError
from tercet._support.extras import needing
from tercet._support.tables.cells import Place, text_of
from tercet._support.tables.columns import SAMPLE_ROWS, Pick, is_label

from .batches import Batch, BatchMaker
from .columns import CardColumns
from .rows import table_rows

_PARQUET_ROWS = 1 << 14
_LISTS = (list, tuple, np.ndarray)


class Frame:
    """A frame's columns as NumPy arrays. Its rows are counted from `first_row`."""

    def __init__(self, frame: Any, first_row: int = 0) -> None:
        if hasattr(frame, "compute"):  # Dask
            frame = frame.compute()
        names = frame.column_names if hasattr(frame, "column_names") else frame.columns
        self.names = [text_of(name) for name in names]
        self.first_row = first_row
        if hasattr(frame, "iloc"):  # Its names may repeat, and its own slices are slow.
            self._columns = [column.array for _, column in frame.items()]
        else:
            self._columns = [frame[name] for name in names]

    def column(self, at: int, rows: int | None = None) -> NDArray[Any]:
        return np.asarray(self._columns[at][:rows])

    def pick(self, subject: CardColumns) -> Pick:
        """Where no column has cards in a notation that shows, numbers are indices, as in arrays."""
        columns = [_cells(self.column(at, SAMPLE_ROWS)) for at in range(len(self.names))]
        if subject.notation is None:
            named = subject.asked(self.names) or subject.named(self.names)
            named = named or [at for at, name in enumerate(self.names) if not is_label(name)]
            first = [cell for at in named for cell in columns[at][:1]]
            groups = subject.groups([self.names[at] for at in named], first)
            are_numbers = not subject.is_data(first) or self._has_indices(named, subject.deck)
            if are_numbers and groups and len(groups[0]) == 1:
                subject.use("index")
        place = Place(0, f"the columns {', '.join(map(repr, self.names))[:100]}")
        return subject.pick(self.names, list(zip(*columns, strict=True)), place)

    def _has_indices(self, columns: list[int], deck: Deck | None) -> bool:
        """Whether the first row has integers that can be indices. In ProSet, 12 is a code too."""
        cells = [cell for at in columns for cell in self.column(at, 1)]
        first = [item for cell in cells for item in (cell if isinstance(cell, _LISTS) else [cell])]
        if not deck or not first or not all(isinstance(item, int | np.integer) for item in first):
            return False
        return bool(max(first) <= deck.cards[-1].index)

    def batches(self, pick: Pick, maker: BatchMaker) -> Iterator[Batch]:
        for at in pick.watched:
            for cell in set(map(_cell, self.column(at))):
                maker.subject.take(pick, [""] * at + [cell], Place(0, "the frame"))
        columns = [self.column(at) for at in pick.columns]
        if len(columns[0]) == 0:
            return
        if len(columns) == 1 and (batch := _batch_of_lists(columns[0], maker)):
            yield batch
            return
        numbered = _numbered(columns)
        if numbered and (batch := maker.of_numbered_cells(*numbered, pick.headings)):
            yield batch
            return
        rows = (
            (Place(0, f"row {number}"), list(map(_cell, row)))
            for number, row in enumerate(zip(*columns, strict=True), self.first_row)
        )
        yield from maker.of_rows(table_rows(rows, pick.headings, maker.subject))


def _cells(column: NDArray[Any]) -> list[str]:
    return list(map(str, column.tolist()) if column.dtype.kind in "iu" else map(_cell, column))


def _cell(value: Any) -> str:
    if hasattr(value, "code"):  # A Card
        return str(value.code)
    if isinstance(value, _LISTS):
        return " ".join(map(_cell, value))
    text = text_of(value)
    return "" if text in ("nan", "<NA>") and not isinstance(value, str) else text


def _batch_of_lists(cells: NDArray[Any], maker: BatchMaker) -> Batch | None:
    """Where each cell lists a whole board, as text or as a list."""
    types = set(map(type, cells))
    if types == {str}:
        return maker.of_lists(cells.tolist())
    if not types.issubset(_LISTS):
        return None
    try:
        cards = np.concatenate(cells)
    except (TypeError, ValueError):
        return None
    numbered = _numbered([cards]) if cards.ndim == 1 and len(cards) else None
    sizes = np.fromiter(map(len, cells), int)
    return numbered and maker.of_numbered_cards(numbered[0], numbered[1].ravel(), sizes)


def _numbered(columns: list[NDArray[Any]]) -> tuple[list[str], NDArray[Any]] | None:
    """The distinct values as text, and a grid of their numbers. None if the cells hold lists."""
    if all(column.dtype.kind in "iu" for column in columns):
        values = np.column_stack(columns).astype(np.int64)
        if 0 <= values.min() <= values.max() < 100_000:
            is_used = np.bincount(values.ravel()) > 0
            return list(map(str, np.flatnonzero(is_used))), (np.cumsum(is_used) - 1).take(values)
    numbers: defaultdict[object, int] = defaultdict(itertools.count().__next__)
    # No NaN equals another, so they would all be distinct.
    plain = [np.where(c == c, c, np.array(None)) if c.dtype.kind == "f" else c for c in columns]
    try:
        grid = [np.fromiter(map(numbers.__getitem__, c.tolist()), np.int64) for c in plain]
    except TypeError:
        return None
    return list(map(_cell, numbers)), np.column_stack(grid)


def parquet_batches(file: IO[bytes], maker: BatchMaker) -> Iterator[Batch]:
    with needing("parquet", "Parquet files are read by pyarrow"):
        import pyarrow
        import pyarrow.parquet
    pick, rows = None, 0
    try:
        # Its threads abort the process when memory is short.
        parquet = pyarrow.parquet.ParquetFile(file, pre_buffer=False)
        for part in parquet.iter_batches(_PARQUET_ROWS, use_threads=False):
            frame = Frame(pyarrow.Table.from_batches([part]), rows)
            pick = pick or frame.pick(maker.subject)
            yield from frame.batches(pick, maker)
            rows += part.num_rows
    except (pyarrow.ArrowException, OSError) as error:
        raise FormatError(f"the Parquet file cannot be read: {str(error)[:200]}") from None
