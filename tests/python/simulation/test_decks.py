"""Simulations of Quads and ProSet."""

import pickle
from collections import Counter
from math import comb

import numpy as np
import pytest

import tercet

POLICIES = ["first", "random", "most-similar"]


@pytest.mark.parametrize("policy", POLICIES)
def test_proset_clears_the_table_and_quads_leaves_none_or_eight(policy):
    proset = tercet.simulate(300, policy, 1, variant="proset", by_kind=True)
    assert proset.cards_left == {0: 300}
    assert sum(size * taken for size, taken in proset.sets_by_kind.items()) == 300 * 63
    assert set(tercet.simulate(1000, policy, 1, variant="quads").cards_left) == {0, 8}


@pytest.mark.parametrize(
    ("variant", "size", "no_claim"),
    [
        ("quads", 6, 57_163_008 / comb(64, 6)),
        ("quads", 9, 995_491_840 / comb(64, 9)),
        ("proset", 4, 1 - 5 / 61),
        ("proset", 6, 1 - 61_363 / 104_371),
    ],
)
def test_fresh_deals_have_the_exact_odds(variant, size, no_claim):
    result = tercet.simulate(2000, "first", 2, variant=variant, table_size=size, by_deck=True)
    low, high = result.no_set_interval_at(size, len(tercet.Deck(variant)) - size, 0.999)
    assert low < no_claim < high


def test_a_policy_sees_claims_of_every_size():
    def longest(turn):
        assert pickle.loads(pickle.dumps(turn)).unseen == turn.unseen
        return max(range(len(turn.claims)), key=lambda n: len(turn.claims[n]))

    def longest_of_many(turns):
        return (turns.claims != 255).sum(axis=2).argmax(axis=1)

    decks = [tercet.Game("proset", seed=1, game=n).deck for n in range(5)]
    played = tercet.play_games(decks, longest, variant="proset")
    assert played.claims.shape == (5, 21, 8)
    together = tercet.play_games(decks, longest_of_many, variant="proset", batch_size=3)
    assert np.array_equal(together.claims, played.claims)
    sizes = (played.claims != 255).sum(axis=2)
    result = tercet.simulate(5, longest, 1, variant="proset", by_kind=True)
    assert result.sets_by_kind == Counter(sizes[sizes > 0].tolist())


def test_the_command_and_json(cli):
    result = tercet.simulate(100, seed=1, variant="proset", by_kind=True)
    assert tercet.SimulationResult.from_json(result.to_json()) == result
    report = cli("simulate", "100", "--seed=1", "--variant=proset", "--by-kind").stdout
    assert report == f"{result}\n"
    assert "Claims taken, by their cards" in report


def test_given_decks_are_checked():
    deck = np.arange(256)
    assert tercet.play([deck], variant="quads-256").tolist() == [0]
    assert tercet.play(deck[None], variant="quads-256").tolist() == [0]
    for decks, variant, message in [
        (deck[None] + 1, "quads-256", "position 255: 256 is not"),
        (deck[None, :63], "proset", "0 is not the index of a card in the proset deck"),
        (deck[None, :64] // 2, "quads", r"card 111 \(index 0\) is there twice"),
        ([tercet.DECK[:64]], "quads", "set deck.* quads deck"),
    ]:
        with pytest.raises(tercet.Error, match=message):
            tercet.play(decks, variant=variant)
    with pytest.raises(tercet.Error, match="at most 255"):
        tercet.play_games([deck], variant="quads-256", table_size=256)
