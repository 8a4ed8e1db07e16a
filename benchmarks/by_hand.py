"""The few lines of NumPy or plain Python that a researcher would write in place of tercet's calls.

Their tables are made beforehand, and they check nothing. A card is its index.
"""

import itertools
import random
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

import tercet

Array: TypeAlias = NDArray[Any]
Triple: TypeAlias = tuple[int, int, int]


@cache
def digits(attributes: int) -> Array:
    return np.array(list(itertools.product(range(3), repeat=attributes)))


def indices_of(points: Array) -> Array:
    indices: Array = points @ 3 ** np.arange(points.shape[-1])[::-1]
    return indices


def thirds_of(points: Array) -> Array:
    return indices_of(-(points[:, None] + points) % 3)


DIGITS = digits(4).astype(np.uint8)
THIRDS = thirds_of(digits(4)).astype(np.uint8)
THIRD: list[list[int]] = THIRDS.tolist()
CODES = [card.code for card in tercet.DECK]
NAMES = [str(card) for card in tercet.DECK]
INDEX = {text: index for texts in (CODES, NAMES) for index, text in enumerate(texts)}


class Card(NamedTuple):
    code: str
    color: str


def find_sets(board: Sequence[int]) -> list[Triple]:
    position = {card: at for at, card in enumerate(board)}
    pairs = itertools.combinations(board, 2)
    return [(a, b, THIRD[a][b]) for a, b in pairs if position.get(THIRD[a][b], 0) > position[b]]


def first_set(board: Sequence[int]) -> Triple | None:
    held = set(board)
    for a, b in itertools.combinations(board, 2):
        if THIRD[a][b] in held:
            return a, b, THIRD[a][b]
    return None


def has_quad(board: Sequence[int]) -> bool:
    held = set(board)
    return any(a ^ b ^ c in held for a, b, c in itertools.combinations(board, 3))


@cache
def pairs_of(size: int) -> tuple[Array, ...]:
    return np.triu_indices(size, 1)


def count_sets(boards: Array) -> Array:
    first, second = pairs_of(boards.shape[1])
    held, rows = np.zeros((len(boards), 81), bool), np.arange(len(boards))[:, None]
    held[rows, boards] = True
    counts: Array = held[rows, THIRDS[boards[:, first], boards[:, second]]].sum(axis=1) // 3
    return counts


def deal(boards: int, size: int, generator: np.random.Generator) -> Array:
    return generator.random((boards, 81)).argpartition(size, axis=1)[:, :size]


def puzzle(size: int, sets: int) -> list[int]:
    while len(find_sets(board := random.sample(range(81), size))) != sets:
        pass
    return board


def sample_hands(size: int, hands: int, generator: np.random.Generator) -> Array:
    """Half with a SET. It does not look for repeats."""
    found = [np.empty((0, size), int)] * 2
    while min(map(len, found)) < hands // 2:
        boards = deal(min(8 * hands, 10_000), size, generator)
        has_set = count_sets(boards) > 0
        found = [np.vstack([found[n], boards[has_set == n]])[: hands // 2] for n in (0, 1)]
    return generator.permutation(np.vstack(found))


class Game:
    def __init__(self, deck: list[int]) -> None:
        self.table, self.deck = deck[:12], deck[12:]
        self.history: list[tuple[list[int], list[int]]] = []

    @property
    def is_over(self) -> bool:
        return not self.deck and not first_set(self.table)

    def claims(self) -> list[Triple]:
        return find_sets(self.table)

    def check(self, cards: Triple) -> bool:
        return all(card in self.table for card in cards) and THIRD[cards[0]][cards[1]] == cards[2]

    def claim(self, cards: Triple) -> None:
        if self.check(cards):
            self.history.append((self.table, self.deck))
            self.table = [card for card in self.table if card not in cards]
            self.deal(max(0, 12 - len(self.table)))

    def deal(self, cards: int = 3) -> None:
        self.table, self.deck = self.table + self.deck[:cards], self.deck[cards:]


def tables_met(deck: list[int]) -> list[list[int]]:
    """By a player who always takes the first SET."""
    tables, dealt = [deck[:12]], 12
    while (found := first_set(tables[-1])) or dealt < len(deck):
        kept = [card for card in tables[-1] if card not in (found or ())]
        fresh = max(0, 12 - len(kept)) if found else 3
        tables.append(kept + deck[dealt : dealt + fresh])
        dealt += fresh
    return tables


def addable_points(cap: Array) -> Array:
    is_free = np.ones(3 ** cap.shape[1], bool)
    is_free[thirds_of(cap)] = False
    return digits(cap.shape[1]).compress(is_free, axis=0)


def product(first: Array, second: Array) -> Array:
    return np.hstack([first.repeat(len(second), axis=0), np.tile(second, (len(first), 1))])
