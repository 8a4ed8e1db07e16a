"""Calls from Python against the few lines that would do the same, on a small input and a large.

The calls that come out worst are among them. Each race first checks that both sides agree.

Run: python benchmarks/calls_benchmark.py
"""

import json
import sys
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import by_hand
import numpy as np
import pandas as pd
from by_hand import CODES, INDEX, NAMES, Array
from report import duration, print_table, times

import tercet
import tercet.caps

GENERATOR = np.random.default_rng(1)


def plain(answer: Any) -> Any:
    """With cards as indices, and arrays and tuples as lists."""
    if isinstance(answer, np.ndarray):
        return answer.tolist()
    if isinstance(answer, list | tuple):
        return list(map(plain, answer))
    return answer.index if isinstance(answer, tercet.Card) else answer


class Race(NamedTuple):
    ours: Callable[[], Any]
    theirs: Callable[[], Any]
    agreed: Callable[[Any], Any] = plain
    """The part of an answer that must be the same."""


def board(size: int) -> list[int]:
    return list(map(int, tercet.deal(1, size, seed=size)[0]))


def boards(count: int) -> Array:
    return tercet.deal(count, 14, seed=count)


def card_colors(cards: int) -> Race:
    ours = tercet.DECK[:cards]
    theirs = [by_hand.Card(card.code, card.color) for card in ours]
    return Race(lambda: [card.color for card in ours], lambda: [card.color for card in theirs])


def third_of_lists(pairs: int) -> Race:
    a, b = tercet.deal(pairs, 2, seed=1).T.tolist()
    return Race(lambda: tercet.third(a, b), lambda: by_hand.THIRDS[a, b])


def to_attributes(count: int) -> Race:
    cards = boards(count).astype(np.int64)
    return Race(lambda: tercet.to_attributes(cards), lambda: by_hand.DIGITS.take(cards, axis=0))


def sets_of_codes(size: int) -> Race:
    codes = [CODES[card] for card in board(size)]
    return Race(
        lambda: tercet.find_sets(codes), lambda: by_hand.find_sets([INDEX[code] for code in codes])
    )


def set_in_series(size: int) -> Race:
    row = pd.Series(board(size))
    return Race(lambda: tercet.first_set(row), lambda: by_hand.first_set(row.tolist()))


def third_in_deck(attributes: int) -> Race:
    table = by_hand.thirds_of(by_hand.digits(attributes)).tolist()
    return Race(lambda: tercet.third(5, 17, attributes=attributes), lambda: table[5][17])


def has_quad(size: int) -> Race:
    cards = tercet.deal(1, size, seed=size, variant="quads")[0].tolist()
    return Race(lambda: tercet.has_set(cards, variant="quads"), lambda: by_hand.has_quad(cards))


def dealing(count: int) -> Race:
    ours = partial(tercet.deal, count, 19, threads=1)
    return Race(ours, lambda: by_hand.deal(count, 19, GENERATOR), np.shape)


def counting(form: Callable[[Array], Any], back: Callable[[Any], Array], count: int) -> Race:
    given = form(boards(count))
    return Race(
        lambda: tercet.count_sets(given, threads=1), lambda: by_hand.count_sets(back(given))
    )


def as_codes(cards: Array) -> Any:
    return np.array(CODES)[cards].tolist()


def from_codes(rows: list[list[str]]) -> Array:
    return np.array([[INDEX[code] for code in row] for row in rows])


def as_frame(cards: Array) -> pd.DataFrame:
    return pd.DataFrame(cards.astype(int), columns=[f"card{n + 1}" for n in range(14)])


def as_labelled_frame(cards: Array) -> pd.DataFrame:
    return as_frame(cards).assign(game=1)


def read_names(size: int) -> Race:
    text = tercet.write_cards(board(size), "words")
    return Race(lambda: tercet.read_cards(text), lambda: [INDEX[name] for name in text.split(", ")])


def read_json(size: int) -> Race:
    text = json.dumps([CODES[card] for card in board(size)])
    return Race(lambda: tercet.read_cards(text), lambda: [INDEX[code] for code in json.loads(text)])


def read_lines(count: int) -> Race:
    file = "\n".join(map(" ".join, as_codes(boards(count)))).encode()
    return Race(
        lambda: tercet.read_boards(file),
        lambda: from_codes([line.split() for line in file.decode().splitlines()]),
    )


def write_names(size: int) -> Race:
    cards = board(size)
    return Race(
        lambda: tercet.write_cards(cards, "words"),
        lambda: ", ".join([NAMES[card] for card in cards]),
    )


def played_out(game: Any) -> Any:
    while not game.is_over:
        if claims := game.claims():
            game.claim(claims[0])
        else:
            game.deal()
    return game.table


def whole_game(cards: int) -> Race:
    deck = board(cards)
    return Race(lambda: played_out(tercet.Game(deck=deck)), lambda: played_out(by_hand.Game(deck)))


def checking(size: int) -> Race:
    ours, theirs = tercet.Game(deck=board(81), table_size=size), by_hand.Game(board(81))
    theirs.deal(size - 12)
    claim, same = ours.claims()[-1], theirs.claims()[-1]
    return Race(lambda: ours.check(claim), lambda: theirs.check(same), bool)


def games_with_tables(count: int) -> Race:
    decks = tercet.deal(count, 81, seed=1)
    return Race(
        lambda: tercet.play_games(decks, tables=True, threads=1).tables,
        lambda: [table for deck in decks.tolist() for table in by_hand.tables_met(deck)],
        len,
    )


def puzzles(size: int) -> Race:
    sets = size**3 // 500  # Near the most common number.
    return Race(
        lambda: [tercet.puzzle(size, sets, seed) for seed in range(50)],
        lambda: [by_hand.puzzle(size, sets) for _ in range(50)],
        lambda found: tercet.count_sets(found).tolist(),
    )


def hands(size: int, count: int) -> Race:
    return Race(
        lambda: tercet.sample_hands(size, count, seed=1),
        lambda: by_hand.sample_hands(size, count, GENERATOR),
        lambda found: (len(found), tercet.has_set(found).sum()),
    )


def cap(dimension: int) -> Array:
    points: Array = tercet.caps.greedy(np.random.default_rng(1).random(3**dimension))
    return points


def addable_points(dimension: int) -> Race:
    few = cap(dimension)[:5]
    return Race(lambda: tercet.caps.addable_points(few), lambda: by_hand.addable_points(few))


def cap_product(dimension: int) -> Race:
    caps = cap(dimension), cap(3)
    return Race(lambda: tercet.caps.product(*caps), lambda: by_hand.product(*caps))


def read_points(dimension: int) -> Race:
    text = tercet.caps.format_points(cap(dimension))
    return Race(
        lambda: tercet.caps.read_points(text),
        lambda: np.loadtxt(text.splitlines(), int, delimiter=",", skiprows=1),
    )


class Sizes(NamedTuple):
    unit: str
    small: int
    large: int


CARDS, BOARDS = Sizes("cards", 5, 33), Sizes("boards", 7, 70_001)
DIMENSIONS = Sizes("dimensions", 4, 9)
NUMPY, PYTHON = "NumPy", "plain Python"

ROWS: list[tuple[str, str, Callable[[int], Race], Sizes]] = [
    ("`card.color`", "a named tuple", card_colors, CARDS),
    ("`third` of lists", NUMPY, third_of_lists, Sizes("pairs", 7, 70_001)),
    ("`third`, with `attributes`", "a list of lists", third_in_deck, Sizes("attributes", 3, 6)),
    ("`to_attributes` of `int64`", NUMPY, to_attributes, BOARDS),
    ("`find_sets` of codes", PYTHON, sets_of_codes, CARDS),
    ("`first_set` of a pandas row", PYTHON, set_in_series, CARDS),
    ("`has_set` of one board of Quads", PYTHON, has_quad, CARDS),
    ("`deal`, with no seed", NUMPY, dealing, BOARDS),
    ("`count_sets` of lists", NUMPY, partial(counting, np.ndarray.tolist, np.array), BOARDS),
    ("`count_sets` of lists of codes", NUMPY, partial(counting, as_codes, from_codes), BOARDS),
    ("`count_sets` of a frame", NUMPY, partial(counting, as_frame, pd.DataFrame.to_numpy), BOARDS),
    (
        "The same with a label column",
        NUMPY,
        partial(counting, as_labelled_frame, lambda frame: frame.iloc[:, :-1].to_numpy()),
        BOARDS,
    ),
    ("`read_cards` in words", PYTHON, read_names, CARDS),
    ("`read_cards` of JSON", "`json`", read_json, CARDS),
    ("`read_boards` of lines", PYTHON, read_lines, BOARDS),
    ("`write_cards` in words", PYTHON, write_names, CARDS),
    ("A whole `Game`", PYTHON, whole_game, Sizes("cards", 21, 81)),
    ("`Game.check`", PYTHON, checking, Sizes("cards", 14, 33)),
    ("`play_games`, with `tables`", PYTHON, games_with_tables, Sizes("games", 1, 3_001)),
    ("`puzzle`", PYTHON, puzzles, Sizes("cards", 5, 19)),
    ("`sample_hands` of 5 cards", NUMPY, partial(hands, 5), Sizes("hands", 8, 7_000)),
    ("`sample_hands` of 15 cards", NUMPY, partial(hands, 15), Sizes("hands", 8, 130)),
    ("`caps.addable_points`", NUMPY, addable_points, DIMENSIONS),
    ("`caps.product`", NUMPY, cap_product, DIMENSIONS),
    ("`caps.read_points`", "`np.loadtxt`", read_points, DIMENSIONS),
]


def seconds(job: Callable[[], Any]) -> float:
    """For one call, among enough of them to fill a few milliseconds."""
    calls = 1 + int(0.003 / timeit.timeit(job, number=1))
    return timeit.timeit(job, number=calls) / calls


def result(call: str, race: Race) -> str:
    if race.agreed(race.ours()) != race.agreed(race.theirs()):
        sys.exit(f"{call}: the two sides disagree")
    rounds = [(seconds(race.ours), seconds(race.theirs)) for _ in range(5)]
    ours, theirs = map(min, zip(*rounds, strict=True))
    return f"{duration(ours)}, {times(theirs / ours)}"


def row(call: str, rival: str, set_up: Callable[[int], Race], sizes: Sizes) -> list[str]:
    results = [result(call, set_up(size)) for size in (sizes.small, sizes.large)]
    return [call, rival, f"{sizes.small} and {sizes.large:,} {sizes.unit}", *results]


if __name__ == "__main__":
    print_table(["Call", "Against", "Input", "Small", "Large"], (row(*each) for each in ROWS))
