"""Decks of one to six attributes."""

from itertools import combinations

import numpy as np
import pytest

import tercet
from tercet import Card

ATTRIBUTES = pytest.mark.parametrize("attributes", range(1, 7))


def digits(cards):
    return np.asarray(cards, int)[..., None] // 3 ** np.arange(6) % 3


def obeys_rulebook(a, b, c):
    a, b, c = map(digits, (a, b, c))
    return ((a == b) & (b == c) | (a != b) & (b != c) & (a != c)).all(-1) & (a != b).any(-1)


def rulebook_sets(board):
    triples = np.array(list(combinations(range(len(board)), 3)), int).reshape(-1, 3)
    return triples[obeys_rulebook(*np.asarray(board, int)[triples].T)].tolist()


@ATTRIBUTES
def test_third_and_is_set(attributes):
    a, b, other = np.random.default_rng(1).integers(3**attributes, size=(3, 1001))
    c = tercet.third(a, b, attributes=attributes)
    assert c.dtype == (np.uint16 if attributes == 6 else np.uint8)
    assert np.where(a == b, c == a, obeys_rulebook(a, b, c)).all()
    last = np.where(other % 2, c, other)
    sets = obeys_rulebook(a, b, last)
    assert np.array_equal(tercet.is_set(a, b, last, attributes=attributes), sets)
    kinds = sets * (digits(a) != digits(b)).sum(-1)
    assert np.array_equal(tercet.set_kind(a, b, last, attributes=attributes), kinds)
    assert tercet.is_set(*(digit * attributes for digit in "123"), attributes=attributes)
    assert int(tercet.third(int(a[0]), int(b[0]), attributes=attributes)) == c[0]


@ATTRIBUTES
@pytest.mark.parametrize("size", [3, 16, 40])
def test_every_search_of_every_form(attributes, size):
    deck = {"attributes": attributes}
    size = min(size, 3**attributes)
    boards = np.sort(tercet.deal(35, size, seed=2, **deck))
    assert boards.dtype == (np.uint16 if attributes == 6 else np.uint8)
    sets = list(map(rulebook_sets, boards))
    none = [np.iinfo(boards.dtype).max] * 3
    padded = np.pad(
        boards.astype(int), [(0, 0), (0, int(size < 3**attributes))], constant_values=-1
    )
    for form, more in [(boards, {}), (boards.tolist(), {}), (padded, {"sizes": [size] * 35})]:
        for backend in tercet.backends():
            settings = {"backend": backend, **deck, **more}
            offsets, positions = tercet.list_sets(form, **settings)
            assert positions.tolist() == [found for board in sets for found in board]
            counts = tercet.count_sets(form, **settings).tolist()
            assert counts == np.diff(offsets).tolist() == list(map(len, sets))
            assert tercet.has_set(form, **settings).tolist() == list(map(bool, sets))
            assert tercet.first_set(form, **settings).tolist() == [[*s, none][0] for s in sets]
    cards = [
        board[found].tolist() if found else [] for board, found in zip(boards, sets, strict=True)
    ]
    masks = np.array([np.isin(range(3**attributes), board) for board in boards])
    assert tercet.list_sets(masks, **deck)[1].tolist() == [
        found for each in cards for found in each
    ]
    for board, expected in zip(boards, cards, strict=True):
        assert [list(map(int, found)) for found in tercet.find_sets(board, **deck)] == expected
        assert tercet.count_sets(board, **deck) == len(expected)


@ATTRIBUTES
def test_a_whole_deck(attributes):
    size = 3**attributes
    decks = tercet.deal(2, size, seed=1, attributes=attributes)
    assert (np.sort(decks) == np.arange(size)).all()
    ragged = [decks[0].tolist(), []]
    assert tercet.count_sets(ragged, attributes=attributes).tolist() == [size * (size - 1) // 6, 0]
    assert np.array_equal(tercet.deal(1, 3, 1, 1, attributes=attributes)[0], decks[1, :3])


def test_cards_bring_their_deck():
    game = tercet.Game("mega", seed=1, table_size=25)
    a, b, c = game.claims()[0]
    assert tercet.find_sets(game.table) == game.claims()
    assert (tercet.third(a, b), tercet.first_set(game.table)) == (c, (a, b, c))
    assert tercet.count_sets([game.table, []]).tolist() == [game.count_claims(), 0]
    assert tercet.failing_attribute(*map(Card, ["11111", "22221", "33332"])) == "background"
    assert tercet.find_sets("11111, 22222, 33333", attributes=5) == [(0, 121, 242)]
    nine = tercet.Deck("set-9").cards
    assert (tercet.third(nine[0], nine[4]), tercet.count_sets(nine)) == (nine[8], 12)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tercet.deal(1, attributes=7), "attributes is 7"),
        (lambda: tercet.deal(1, 28, attributes=3), "size is 28"),
        (lambda: tercet.third([0, 27], 1, attributes=3), r"a\[1\]: 27 is not .*0 to 26"),
        (lambda: tercet.count_sets(np.array([[0, 1, 243]]), attributes=5), "position 2: 243 is"),
        (lambda: tercet.count_sets(np.array([[0, 1, 65538]]), attributes=6), "2: 65538 is not"),
        (lambda: tercet.list_sets([[728, 1, 728]], attributes=6), "333333.* is repeated"),
        (lambda: tercet.find_sets([242, 1, 242], attributes=5), "33333 is on the board twice"),
        (
            lambda: tercet.third(Card(0, "mega"), tercet.Card(1)),
            "set deck, but a card of the mega deck",
        ),
        (lambda: tercet.third(Card(0, "mega"), 1, attributes=4), "mega deck.* set deck"),
        (lambda: tercet.find_sets(tercet.Deck("quads").cards), "quads deck"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(tercet.Error, match=message):
        call()
