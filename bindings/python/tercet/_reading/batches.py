"""Rows of cards as arrays, some boards at a time."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tercet._batch import count_sets
from tercet._core import Deck
from tercet._native import notation as native
from tercet._support.errors import Error, ParseError
from tercet._support.tables.cells import Place, is_empty

from .columns import CardColumns, Cell, Groups
from .rows import DEAL, Row, read_rows, repeated_card

_ROWS_AT_A_TIME = 10_000
_CELLS_KEPT = 256
_NO_CARD = 255
_END = "."  # Of a list

Counts = NDArray[np.unsignedinteger[Any]]


class Batch(NamedTuple):
    """Board i is the first `sizes[i]` cards of row i, or the whole row if there are no sizes."""

    cards: NDArray[Any]
    sizes: NDArray[Any] | None = None
    known_counts: Counts | None = None
    """Counting is the quickest check of the cards, so it has often been done."""

    @classmethod
    def of(cls, indices: bytes, sizes: bytes | list[int] | NDArray[Any]) -> "Batch":
        """From all the cards run together."""
        flat = np.frombuffer(indices, np.uint8)
        lengths = np.frombuffer(sizes, np.uint8) if isinstance(sizes, bytes) else np.array(sizes)
        width = int(lengths.max(initial=0))
        if len(flat) == width * len(lengths):
            return cls(flat.reshape(len(lengths), width))
        padded = np.zeros((len(lengths), width), np.uint8)
        padded[np.arange(width) < lengths[:, None]] = flat
        return cls(padded, lengths)

    def lists(self) -> list[list[int]]:
        rows: list[list[int]] = self.cards.tolist()
        if self.sizes is None:
            return rows
        return [row[:size] for row, size in zip(rows, self.sizes.tolist(), strict=True)]


class BatchMaker:
    """Reads the parts of one input, and holds them all to one notation."""

    def __init__(self, subject: CardColumns, variant: str | None = None) -> None:
        """With a `variant`, only the counts of its claims are wanted, and not the cards."""
        self.subject, self._variant = subject, variant
        self.deck = subject.deck or Deck("set")
        self.notations: set[str] = set()
        """Digits are taken for codes until some part shows that they are base3."""
        self._earlier = Row(Place(0, "an earlier row"), [])
        self._groups: Groups | None = []
        self._indices_in: dict[Cell, bytes] = {}

    def counts(self, batch: Batch, first: int = 0) -> Counts:
        """Of the variant, or else of the deck's usual game. An error counts boards from `first`."""
        if batch.known_counts is not None:
            return batch.known_counts
        try:
            if self._variant is None and self.deck.name.startswith("set"):
                attributes = len(self.deck.attributes)
                return count_sets(batch.cards, sizes=batch.sizes, attributes=attributes)
            variant = self._variant or self.deck.name
            return count_sets(batch.cards, sizes=batch.sizes, variant=variant)
        except Error as error:
            if error.board is not None:
                within, error.board = error.board, first + error.board
                error.args = (str(error).replace(f"board {within}", f"board {error.board}", 1),)
            raise

    def of_rows(self, rows: Iterable[Row]) -> Iterator[Batch]:
        rows = iter(rows)
        while some := list(itertools.islice(rows, _ROWS_AT_A_TIME)):
            indices_in = self._read(some)
            boards = [b"".join(map(indices_in.__getitem__, row.cells)) for row in some]
            for row, board in zip(some, boards, strict=True):
                if len(set(board)) < len(board):
                    raise repeated_card(self.deck.card(max(board, key=board.count)), row.place)
            yield Batch.of(b"".join(boards), list(map(len, boards)))

    def of_numbered_cells(
        self, texts: Sequence[str], numbers: NDArray[Any], headings: Sequence[str]
    ) -> Batch | None:
        """The quick way, for a grid of `numbers` that stand for `texts`, a card to a cell.

        None for all else, bad input too: of_rows() then reads it, or says where the fault is.
        """
        if self._groups == []:
            self._groups = self.subject.groups(headings, [texts[at] for at in numbers[0]])
        groups = self._groups
        if groups is None or len(texts) ** len(groups[0]) >= 2**63:
            return None
        cells: list[Cell] = ["" if is_empty(text) else text for text in texts]
        if len(groups[0]) > 1:
            cells, numbers = _numbered_cards(texts, numbers, groups)
        try:
            if "" in cells and len(self.deck) > _NO_CARD:
                return None
            cards = self._indices_of(cells).take(numbers)
            batch = _without_padding(cards) if "" in cells else Batch(cards)
            return batch and batch._replace(known_counts=self.counts(batch))
        except Error:
            return None

    def of_lists(self, lists: Sequence[str]) -> Batch | None:
        """The same for texts that each list a board, as `1111 1112` or `[5, 17, 33]` does."""
        separator = "," if "," in lists[0] else " "
        items = f"\n{_END}\n".join([*lists, ""]).replace(separator, "\n")
        found = native.number_cells(items, ",", [True]) if items.isascii() else None
        if found is None:
            return None
        texts, numbers = found[0], np.frombuffer(found[1], np.uint16)
        end = texts.index(_END)
        ends = np.flatnonzero(numbers == end)
        if len(ends) != len(lists):
            return None
        texts[end] = texts[0]  # It is no card, and must not be read as one.
        sizes = np.diff(ends, prepend=-1) - 1
        return self.of_numbered_cards(texts, numbers[numbers != end], sizes)

    def of_numbered_cards(
        self, texts: Sequence[str], numbers: NDArray[Any], sizes: NDArray[Any]
    ) -> Batch | None:
        """The same for the `numbers` of all the boards run together."""
        cells = [text.strip(" []'\"") for text in texts]
        if not all(map(self.subject.is_lone_card, cells)):
            return None
        if not 1 <= sizes.min() <= sizes.max() <= len(self.deck):
            return None
        try:
            batch = Batch.of(self._indices_of(cells).take(numbers).tobytes(), sizes)
            return batch._replace(known_counts=self.counts(batch))
        except Error:
            return None

    def _indices_of(self, cells: Sequence[Cell]) -> NDArray[np.uint8]:
        if not all(map(self._indices_in.__contains__, cells)):
            filled = Row(Place(0, ""), [cell for cell in cells if cell])
            self._indices_in = self._read([filled]) | {"": bytes([_NO_CARD])}
        indices = list(map(self._indices_in.__getitem__, cells))
        if set(map(len, indices)) != {1}:
            raise ParseError("a cell does not hold one card")
        return np.frombuffer(b"".join(indices), np.uint8)

    def _read(self, rows: list[Row]) -> dict[Cell, bytes]:
        try:
            cards_in, notation = read_rows([self._earlier, *rows], self.subject)
        except ParseError as error:
            # Whether a column of numbers counts from 0 or from 1, the SETs are the same.
            in_digits = error.kind == "ambiguous" and tuple in map(type, rows[0].cells)
            if not (self._variant == "standard" and in_digits and self.subject.notation is None):
                raise
            self.subject.use("base3")
            return self._read(rows)
        if any(cards[0].deck != self.deck for cards in itertools.islice(cards_in.values(), 1)):
            raise ParseError(
                "these are Mega's cards; give --variant mega, or variant='mega' in Python"
            )
        self.notations.add(notation)
        self._earlier = self._earlier._replace(cells=list(itertools.islice(cards_in, _CELLS_KEPT)))
        return {cell: bytes([card.index for card in cards]) for cell, cards in cards_in.items()}


def _numbered_cards(
    texts: Sequence[str], numbers: NDArray[Any], groups: Groups
) -> tuple[list[Cell], NDArray[Any]]:
    """Numbers each distinct combination of a card's attributes."""
    shape = (len(texts),) * len(groups[0])
    keys = np.zeros((len(numbers), len(groups)), np.int64)
    for columns in zip(*groups, strict=True):
        keys *= len(texts)
        keys += numbers[:, columns]
    if len(texts) ** len(shape) <= 1 << 20:  # Counting is several times as fast as sorting.
        is_used = np.bincount(keys.ravel()) > 0
        distinct, numbered = np.flatnonzero(is_used), (np.cumsum(is_used) - 1).take(keys)
    else:
        distinct, numbered = np.unique(keys, return_inverse=True)
    places = zip(*np.unravel_index(distinct, shape), strict=True)
    cards = [tuple(texts[at] for at in card) for card in places]
    return ["" if all(map(is_empty, card)) else card for card in cards], numbered.reshape(
        keys.shape
    )


def _without_padding(cards: NDArray[np.uint8]) -> Batch | None:
    is_card = cards != _NO_CARD
    sizes = is_card.sum(axis=1)
    has_gaps = (is_card[:, 1:] > is_card[:, :-1]).any() or not sizes.all()
    return None if has_gaps or ((cards.shape[1] - sizes) % DEAL).any() else Batch(cards, sizes)
