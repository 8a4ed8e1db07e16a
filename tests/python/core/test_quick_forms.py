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
        expected = tercet.completing_cards(frame.assign(note="-"))
        assert np.array_equal(tercet.completing_cards(frame), expected)
        assert np.array_equal(tercet.completing_cards(frame.assign(game=7, id=40)), expected)
        frame.insert(0, "split", "train")
        assert np.array_equal(tercet.completing_cards(frame.assign(has_set=1)), expected)


def test_a_label_that_holds_cards_is_still_doubted():
    frame = pd.DataFrame(tercet.deal(3, 9, seed=1), columns=[f"card{n + 1}" for n in range(9)])
    for label in ({"game": "1 red solid oval"}, {"target": 40}):
        with pytest.raises(tercet.ParseError, match="could hold"):
            tercet.count_sets(frame.assign(**label))


@pytest.mark.parametrize("size", [3, 4, 14])
def test_lines_of_bare_codes(size):
    boards = tercet.deal(7, size, seed=1)
    text = "\n".join(map(tercet.write_cards, boards))
    for title in ("", "# boards\n"):
        assert np.array_equal(tercet.read_boards((title + text).encode()), boards)


@pytest.mark.parametrize("form", ["csv", "list", "digits"])
@pytest.mark.parametrize("dimension", [2, 3, 5])
def test_points_as_they_are_written(form, dimension):
    cap = tercet.caps.greedy(np.zeros(3**dimension))
    text = tercet.caps.format_points(cap, form)
    for ending in ("", "# the end\n"):
        assert np.array_equal(tercet.caps.read_points(text + ending), cap)
    with pytest.raises(tercet.ParseError, match="already on line"):
        tercet.caps.read_points(text + text.splitlines(True)[-1])


def test_one_card_to_text_and_back():
    for card in tercet.DECK:
        assert tercet.write_card(card) == tercet.write_card(card.index, "code") == card.code
        assert tercet.read_card(str(card)) is tercet.read_card(Text(card.code)) is card


@pytest.mark.parametrize("attributes", range(1, 7))
def test_lone_indices_of_other_decks(attributes):
    for cards in np.random.default_rng(1).integers(3**attributes, size=(30, 3)).tolist():
        general = list(map(Number, cards))
        for call, count in ((tercet.third, 2), (tercet.is_set, 3), (tercet.set_kind, 3)):
            expected = call(*general[:count], attributes=attributes)
            assert call(*cards[:count], attributes=attributes) == expected
    with pytest.raises(tercet.Error):
        tercet.third(0, 3**attributes, attributes=attributes)
    with pytest.raises(TypeError):
        tercet.third(0, 1, attributes)


@pytest.mark.parametrize("variant", [name for name in tercet.VARIANTS if "chain" not in name])
@pytest.mark.parametrize("call", [tercet.count_sets, tercet.has_set, tercet.first_set])
def test_one_board_of_a_variant(call, variant):
    for size in (2, 5, 9, 12, 17):
        for row in tercet.deal(5, size, seed=size, variant=variant):
            cards = list(map(tercet.Game(variant).card_deck.card, row))
            expected = call(row, variant=variant)
            assert call(row.tolist(), variant=variant) == call(cards, variant=variant) == expected
            assert variant != "mega" or call(cards) == expected
    for bad in (cards[0], -1, 256, tercet.Deck("set-27").card(0)):
        with pytest.raises(tercet.Error):
            call([*cards[:4], bad], variant=variant)
    with pytest.raises(tercet.Error, match="previous"):
        call([0, 1, 2], variant="chain")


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
