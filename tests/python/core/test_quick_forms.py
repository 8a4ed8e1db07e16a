"""The forms of input that are read at once give what the general readers give."""

import dataclasses
import json
import pickle

import numpy as np
import pandas as pd
import pytest

import tercet


class Text(str):
    """A subclass goes to the general reader."""


class Number(int):
    pass


@pytest.mark.parametrize("spell", [lambda card: card.code, str])
def test_codes_and_names(spell):
    for card in tercet.DECK:
        assert tercet.Card(spell(card)) is tercet.Card(Text(spell(card))) is card
    for row in tercet.deal(20, 14, seed=1):
        texts = [spell(tercet.DECK[index]) for index in row]
        assert tercet.find_sets(texts) == tercet.find_sets(list(map(Text, texts)))
        assert tercet.third(*texts[:2]) is tercet.third(*row[:2])
        assert tercet.read_cards(", ".join(texts)) == tercet.read_cards("\t" + "; ".join(texts))
        assert tercet.read_cards(json.dumps(texts)) == tercet.read_cards(
            json.dumps(texts, indent=1)
        )


def test_a_code_of_the_81_is_no_card_of_another_deck():
    with pytest.raises(tercet.Error):
        tercet.third("1111", "1112", attributes=5)
    with pytest.raises(tercet.Error):
        tercet.count_sets([["1111", "1112", "1113"]], variant="quads")
    assert tercet.Card("1121", deck="quads-256").index == 4


def test_a_named_notation_is_heeded():
    assert tercet.read_cards("1111 2222", "base3") == [tercet.Card(40), tercet.Card(80)]
    assert tercet.read_cards("1111 2222", "code") == [tercet.Card(0), tercet.Card(40)]
    with pytest.raises(tercet.ParseError):
        tercet.read_cards("1111 2222", "words")


def test_changing_a_cards_attributes_changes_only_the_copy():
    card = tercet.Card("2123")
    card.attributes.clear()
    assert card.attributes["color"] == card.color == "red"
    with pytest.raises(AttributeError):
        card.index = 5


@pytest.mark.parametrize("shape", [(5,), (3, 4), (2, 1, 3), (1, 2, 1, 2, 2)])
def test_lists_of_ints(shape):
    cards = np.random.default_rng(1).integers(81, size=shape)
    digits = tercet.to_attributes(cards)
    assert np.array_equal(tercet.to_attributes(cards.tolist()), digits)
    assert np.array_equal(tercet.from_attributes(digits.tolist()), cards)


def test_lists_that_only_start_as_even_ints():
    assert tercet.third([0, Number(1), "1113"], 0).tolist() == [0, 2, 1]
    for bad in ([0, True], [0, 2**70], [0, -1], [[0, 1], [2]], [[0, 1], 2], [0, [1]]):
        with pytest.raises((TypeError, tercet.Error)):
            tercet.third(bad, 0)


@pytest.mark.parametrize("size", [3, 4, 5, 14])
@pytest.mark.parametrize("spell", [int, lambda card: card.code, str])
def test_a_plain_frame_reads_as_one_with_another_label(size, spell):
    for seed in range(5):
        rows = [[spell(tercet.DECK[at]) for at in row] for row in tercet.deal(9, size, seed)]
        frame = pd.DataFrame(rows, columns=[f"card{n + 1}" for n in range(size)])
        expected = tercet.completing_cards(frame.assign(game=7))
        assert np.array_equal(tercet.completing_cards(frame), expected)
        frame.insert(0, "split", "train")
        assert np.array_equal(tercet.completing_cards(frame.assign(has_set=1)), expected)


def test_fresh_seeds_fill_53_bits():
    seeds = {tercet.fresh_seed() for _ in range(100)}
    assert len(seeds) == 100
    assert max(seeds).bit_length() == 53


def test_the_values_of_a_game_are_whole_dataclasses():
    game = tercet.Game(seed=1)
    values = [game.check(game.table[:3]), game.hint(), game.claim(game.claims()[0])]
    values += [*game.moves, *game.players, *tercet.review(game), tercet.check_table(game.table)]
    for value in values:
        assert vars(value) == vars(dataclasses.replace(value))
        assert pickle.loads(pickle.dumps(value)) == value
