import copy
import itertools
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tercet
from tercet import Card

FREE = "1111 1112 1121 1122 1211 1212 1221 1222 2111 2112 2121 2122"
boards = st.lists(st.sampled_from(tercet.DECK), unique=True, max_size=24)


def obeys_rulebook(*cards):
    return all(len({card.code[place] for card in cards}) != 2 for place in range(4))


def test_every_form_gives_the_same_card():
    card = Card(32)
    assert (card.index, card.code) == (32, "2123")
    assert (card.number, card.color, card.shading, card.shape) == (2, "red", "striped", "oval")
    assert card == Card("2123") == Card.from_code(2123) == Card(np.int8(32)) == Card(card)


def test_cards_are_values():
    assert sorted(map(Card, range(80, -1, -1))) == list(tercet.DECK)
    assert len({*tercet.DECK, *map(Card, range(81))}) == 81
    assert copy.deepcopy(tercet.DECK) == tercet.DECK
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(Card(7), protocol)) == Card(7)
    assert Card(7) != 7


@pytest.mark.parametrize("value", [81, -1, 256, 2**70, "3334", "211"])
def test_a_bad_value_is_named(value):
    for call in (Card, lambda card: tercet.third(card, 0)):
        with pytest.raises(tercet.Error, match=str(value)):
            call(value)


@pytest.mark.parametrize("value", [1.0, None, True, [1]])
def test_a_bad_type_is_refused(value):
    with pytest.raises(TypeError):
        tercet.third(value, 0)


def test_every_triple_against_the_rulebook():
    sets = [cards for cards in itertools.combinations(tercet.DECK, 3) if tercet.is_set(*cards)]
    assert len(sets) == 1080
    assert all(obeys_rulebook(a, b, c) and tercet.third(a, b) == c for a, b, c in sets)
    assert tercet.find_sets(tercet.DECK) == sets


def test_three_equal_cards_are_not_a_set():
    assert not tercet.is_set("1111", "1111", "1111")


def test_a_failure_names_its_attribute():
    assert tercet.failing_attribute("1111", "1112", "1121") == "shading"
    assert tercet.failing_attribute("1111", "1112", "1113") is None


@given(boards)
def test_one_board_against_the_rulebook(board):
    sets = [cards for cards in itertools.combinations(board, 3) if obeys_rulebook(*cards)]
    assert tercet.find_sets(board) == tercet.find_sets(card.code for card in board) == sets
    assert tercet.first_set(board) == (sets[0] if sets else None)
    assert tercet.has_set(board) == bool(sets)
    thirds = {tercet.third(a, b) for a, b in itertools.combinations(board, 2)}
    assert tercet.completing_cards(board) == sorted(thirds - set(board))


def test_a_board_may_be_text_or_an_array_row():
    assert tercet.find_sets(FREE) == []
    assert len(tercet.find_sets(np.arange(9, dtype=np.uint8))) == 12


def test_a_repeated_card_is_named():
    with pytest.raises(ValueError, match=r"1111 .*twice"):
        tercet.find_sets(["1111", "1111", "1112", "1113"])


def test_an_array_is_not_taken_for_an_index():
    assert tercet.Card(np.array(5)) == tercet.Card(np.uint8(5)) == tercet.Card(5)
    with pytest.raises(TypeError, match=r"not numpy\.ndarray"):
        tercet.find_sets(np.zeros((3, 4), int))
