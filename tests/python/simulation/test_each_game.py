"""play_games, the counts of kinds and largest tables, and the best lines of many decks."""

from collections import Counter

import numpy as np
import pytest

import tercet


def indices(cards):
    return [card.index for card in cards]


def used(row):
    return row[row != 255].tolist()


@pytest.mark.parametrize("variant", tercet.VARIANTS)
@pytest.mark.parametrize("policy", ["first", "random"])
def test_play_games_agrees_with_game_move_for_move(variant, policy):
    games = [tercet.Game(variant, seed=3, game=n, dealing="automatic") for n in range(12)]
    decks = [game.deck for game in games]
    played = tercet.play_games(decks, policy, 3, variant=variant)
    assert (len(played), played.seed) == (12, 3)
    assert np.array_equal(played.cards_left, tercet.play(decks, policy, 3, variant=variant))
    for row, game in enumerate(games):
        largest = len(game.table)
        for cards in played.claims[row][played.claims[row].min(axis=1) != 255]:
            claim = used(cards) if variant == "proset" else cards.tolist()
            offered = list(map(indices, game.claims()))
            assert claim in (offered[:1] if policy == "first" else offered)
            game.claim(claim)
            largest = max(largest, len(game.table))
        assert game.is_over
        padding = [255] * (played.leftovers.shape[1] - len(game.table))
        assert played.leftovers[row].tolist() == indices(game.table) + padding
        assert (played.cards_left[row], played.largest_table[row]) == (len(game.table), largest)


def test_the_arrays_are_not_copies_and_outlive_the_result():
    played = tercet.play_games(tercet.deal(5, 81, seed=1))
    claims, expected = played.claims, played.claims.copy()
    assert (claims.shape, played.leftovers.shape, claims.dtype) == ((5, 27, 3), (5, 18), np.uint8)
    assert not claims.flags.owndata
    del played
    tercet.play_games(tercet.deal(5, 81, seed=2))
    assert np.array_equal(claims, expected)
    assert tercet.play_games([]).claims.shape == (0, 27, 3)


def test_simulate_counts_what_play_games_shows():
    played = tercet.play_games(tercet.deal(1000, 81, seed=5), "random", seed=5)
    result = tercet.simulate(1000, seed=5, by_kind=True, by_largest_table=True)
    sets = played.claims[played.claims[..., 0] != 255]
    digits = sets[..., None] // [27, 9, 3, 1] % 3
    assert result.sets_by_kind == Counter((digits[:, 0] != digits[:, 1]).sum(axis=1).tolist())
    assert result.largest_table == Counter(played.largest_table.tolist())
    assert result.largest_table[24] == 0


@pytest.mark.parametrize("variant", tercet.VARIANTS)
def test_a_turn_knows_the_cards_unseen_and_taken(variant):
    turns = []
    tercet.simulate(1, lambda turn: turns.append(turn) or 0, seed=4, variant=variant)
    deck, taken = indices(tercet.Game(variant, seed=4).deck), set()
    for turn in turns:
        assert indices(turn.unseen) == sorted(deck[len(deck) - turn.cards_in_deck :])
        assert indices(turn.taken) == sorted(taken)
        taken.update(indices(turn.claims[0]))
    assert taken


@pytest.mark.parametrize("size", [20, 81])
def test_best_line_takes_many_decks(size):
    decks = tercet.deal(4, size, seed=1)
    expected = [tercet.best_line(deck, 9) for deck in decks]
    for form in (decks, decks.astype(np.int64), decks.tolist()):
        lines = tercet.best_line(form, 9, threads=2)
        assert lines.claims.shape == (4, size // 3, 3)
        assert lines.cards_left.tolist() == [line.cards_left for line in expected]
        for row, line in zip(lines.claims, expected, strict=True):
            assert used(row) == indices(sum(line.claims, ()))


def test_best_line_of_many_decks_refuses_and_stops():
    assert len(tercet.best_line(np.empty((0, 81), np.uint8))) == 0
    with pytest.raises(tercet.Error, match=r"deck 1: card 1112 .* twice") as raised:
        tercet.best_line([[0, 1, 2], [0, 1, 1]])
    assert (raised.value.board, raised.value.position) == (1, 2)
    with pytest.raises(tercet.Stopped):
        tercet.best_line(tercet.deal(20_000, 81, seed=1), progress=lambda *_: False)
