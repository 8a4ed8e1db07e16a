import datetime
import itertools
import json
import os
import pickle

import numpy as np
import pytest

import tercet


def rulebook_count(cards):
    return sum(
        all(len(set(digits)) != 2 for digits in zip(*three, strict=True))
        for three in itertools.combinations([tercet.Card(card).code for card in cards], 3)
    )


@pytest.mark.parametrize(("size", "sets"), [(12, 6), (9, 4), (12, 14), (20, 0)])
def test_a_puzzle_has_exactly_its_sets(size, sets):
    board = tercet.puzzle(size, sets, 1)
    assert (len(set(board)), rulebook_count(board)) == (size, sets)


def test_one_attribute_can_be_constant():
    board = tercet.puzzle(9, 4, 1, constant="shading")
    assert (len({card.shading for card in board}), rulebook_count(board)) == (1, 4)
    with pytest.raises(ValueError, match="constant is 'size'"):
        tercet.puzzle(9, 4, constant="size")


def test_a_fresh_seed_is_recorded():
    board = pickle.loads(pickle.dumps(tercet.puzzle()))
    assert tercet.puzzle(seed=board.seed) == board != tercet.puzzle()


def test_impossible_is_told_from_not_found():
    with pytest.raises(tercet.ImpossiblePuzzle, match="at most 14"):
        tercet.puzzle(12, 15)
    with pytest.raises(tercet.PuzzleNotFound, match="gave up"):
        tercet.puzzle(9, 11, constant="color")
    with pytest.raises(TypeError, match="size must be an integer"):
        tercet.puzzle(12.0)


def test_a_date_may_be_given_in_any_form():
    board = tercet.daily_puzzle("2027-03-14")
    assert board == tercet.daily_puzzle(datetime.date(2027, 3, 14))
    assert board == tercet.daily_puzzle(datetime.datetime(2027, 3, 14, 23, 59))
    assert board == tercet.puzzle(12, 6, tercet.daily_seed("2027-03-14"))
    before = tercet.daily_seed(datetime.date.today())
    assert before <= tercet.daily_puzzle().seed <= tercet.daily_seed(datetime.date.today())


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles"])
def test_a_date_has_one_board_in_every_time_zone(cli, zone):
    result = cli("puzzle", "--date", "2026-12-25", "--json", env={**os.environ, "TZ": zone})
    cards = " ".join(json.loads(result.stdout)["cards"])
    assert cards == "2123 1213 3313 2113 3231 1312 2311 1222 3132 3333 3321 2122"


def test_hands_are_balanced_and_never_repeat_a_card_or_a_hand():
    data = tercet.sample_hands(3, {"train": 1600, "test": 560}, seed=1)
    assert {name: (len(part), part.labels.sum()) for name, part in data.items()} == {
        "train": (1600, 800),
        "test": (560, 280),
    }
    hands = {frozenset(hand) for part in data.values() for hand in part.indices.tolist()}
    assert len(hands) == 2160
    assert {len(hand) for hand in hands} == {3}
    assert [rulebook_count(hand) for hand in data["test"].indices] == data["test"].labels.tolist()


def test_the_three_forms_hold_the_same_hands():
    hands = tercet.sample_hands(5, 20)
    assert hands.attributes.shape == (20, 5, 4)
    assert np.array_equal(hands.attributes @ [27, 9, 3, 1], hands.indices)
    read_back = [[card.index for card in tercet.read_cards(line)] for line in hands.text()]
    assert read_back == hands.indices.tolist()
    again, empty = tercet.sample_hands(5, [20, 0], hands.seed)
    assert np.array_equal(again.indices, hands.indices)
    assert empty.indices.shape == (0, 5)


def test_sampling_refuses_and_stops():
    with pytest.raises(ValueError, match="only 1080 hands"):
        tercet.sample_hands(3, 3000)
    with pytest.raises(TypeError, match="split must be an integer"):
        tercet.sample_hands(5, {"train": 0.8})
    with pytest.raises(tercet.Stopped):
        tercet.sample_hands(12, 4_000_000, progress=lambda done, total: False)
