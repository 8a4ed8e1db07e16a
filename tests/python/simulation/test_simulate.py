import functools
import math
import signal
from collections import Counter

import numpy as np
import pytest

import tercet


def decks_of(games, seed, variant="standard"):
    decks = [tercet.Game(variant, seed=seed, game=game).deck for game in range(games)]
    return np.array([[card.index for card in deck] for deck in decks], np.uint8)


def assert_same_share(ours, our_trials, theirs, their_trials):
    pooled = (ours + theirs) / (our_trials + their_trials)
    error = math.sqrt(pooled * (1 - pooled) * (1 / our_trials + 1 / their_trials))
    assert abs(ours / our_trials - theirs / their_trials) <= 4 * error


def assert_same_tables(ours, figures):
    for size, (with_set, without) in figures["with_set_and_no_set_by_table_size"].items():
        met = ours[int(size)]
        assert_same_share(met[1], sum(met), without, with_set + without)


def test_random_games_agree_with_sprang(published):
    figures = published["games_random_policy"]
    result = tercet.simulate(300_000, seed=1)
    for cards, games in figures["cards_left"].items():
        assert_same_share(
            result.cards_left.get(int(cards), 0), result.games, games, figures["games"]
        )
    assert_same_tables(result.tables, figures)


def test_first_games_agree_with_norvig(published):
    """His games stop when the deck is empty."""
    result = tercet.simulate(100_000, "first", seed=1, by_deck=True)
    tables = {size: np.zeros(2, int) for size in result.tables}
    for (size, cards_in_deck), counts in result.tables_by_deck.items():
        if cards_in_deck > 0:
            tables[size] += counts
    figures = published["games_first_policy"]
    assert_same_tables(tables, figures)
    theirs = sum(map(sum, figures["with_set_and_no_set_by_table_size"].values()))
    ours = sum(map(sum, tables.values()))
    assert ours / result.games == pytest.approx(theirs / figures["games"], abs=0.1)


def test_most_similar_games_agree_with_warne(published):
    figures = published["games_most_similar_policy"]
    result = tercet.simulate(100_000, "most-similar", seed=1)
    cleared = figures["cleared_the_table"]
    assert_same_share(result.cards_left[0], result.games, cleared, figures["games"])
    single = [tercet.simulate(1, "most-similar", seed=1, start=game) for game in range(5000)]
    never = sum(15 not in game.tables for game in single)
    assert_same_share(never, len(single), figures["never_needed_15_cards"], figures["games"])


@pytest.mark.parametrize("size", [6, 7, 8, 9])
def test_fresh_ultra_deals_agree_with_sprang(published, size):
    claim_free = published["ultraset"]["claim_free_boards_by_size"][str(size)]
    result = tercet.simulate(
        10_000, "first", seed=1, variant="ultra", table_size=size, by_deck=True
    )
    low, high = result.no_set_interval_at(size, 81 - size, confidence=0.9999)
    assert low < claim_free / math.comb(81, size) < high


def test_a_fresh_seed_is_recorded():
    result = tercet.simulate(100)
    assert tercet.simulate(100, seed=result.seed) == result
    assert tercet.simulate(0, seed=5).seed == 5


def test_game_i_has_row_i_of_deal():
    assert np.array_equal(tercet.deal(20, 81, seed=3), decks_of(20, 3))


@pytest.mark.parametrize("variant", tercet.VARIANTS)
def test_play_agrees_with_simulate(variant):
    left = tercet.play(decks_of(30, 3, variant), "random", seed=3, variant=variant)
    assert Counter(left.tolist()) == tercet.simulate(30, seed=3, variant=variant).cards_left


def test_play_takes_any_integer_array():
    decks = decks_of(10, 3)
    expected = [len(tercet.endgame(deck)[-1].table) for deck in decks]
    for form in [decks, decks.tolist(), np.asfortranarray(decks, ">i8"), decks.repeat(2, 0)[::2]]:
        assert tercet.play(form).tolist() == expected
    assert tercet.play([tercet.Game(seed=3).deck]).tolist() == expected[:1]
    assert tercet.play([[tercet.Card(i).code for i in decks[0]]]).tolist() == expected[:1]
    assert tercet.play(decks[:0]).shape == tercet.play([]).shape == (0,)
    junior = tercet.play(decks_of(10, 3, "junior"), variant="junior")
    assert np.array_equal(tercet.play(decks, variant="junior"), junior)


@pytest.mark.parametrize("value", [256, -1, 81])
def test_play_names_the_bad_deck(value):
    decks = decks_of(3, 1).astype(np.int64)
    decks[2, 5] = value
    with pytest.raises(ValueError, match=rf"(deck|board) 2\b.*: {value} is not"):
        tercet.play(decks)


def test_play_takes_mega_decks_and_wraps_none():
    decks = decks_of(1, 3, "mega")
    expected = list(tercet.simulate(1, "first", seed=3, variant="mega").cards_left)
    for form in [decks.astype(np.int16), decks.tolist(), [tercet.Game("mega", seed=3).deck]]:
        assert tercet.play(form, variant="mega").tolist() == expected
    with pytest.raises(ValueError, match=r"-\d+ is not a card index \(0 to 242\)"):
        tercet.play(decks.view(np.int8), variant="mega")


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: tercet.play(np.zeros((2, 81))), TypeError, "float"),
        (lambda: tercet.play(np.arange(81)), ValueError, "shape"),
        (lambda: tercet.play([range(12)]), ValueError, "81 cards, not 12"),
        (lambda: tercet.play([range(81), range(80)]), ValueError, "board 1 has 80 cards"),
        (lambda: tercet.play(np.ma.masked_equal([range(81)], 5)), ValueError, "masked"),
        (lambda: tercet.play([[0] * 81]), ValueError, "twice"),
        (lambda: tercet.simulate(-1), ValueError, "games is -1"),
        (lambda: tercet.simulate(1e3), TypeError, "games must be an integer"),
        (lambda: tercet.simulate(1, "best"), ValueError, "first, random, most-similar"),
        (lambda: tercet.simulate(1, None), TypeError, "policy"),
        (lambda: tercet.simulate(1, backend="gpu"), ValueError, "gpu"),
        (lambda: tercet.simulate(1, executor="dask"), TypeError, "executor"),
        (lambda: tercet.simulate(1, lambda turn: 999), ValueError, "index 999"),
        (lambda: tercet.simulate(1, lambda turn: None), TypeError, "policy"),
        (lambda: tercet.simulate(1, lambda turn: 1 // 0), ZeroDivisionError, "zero"),
    ],
)
def test_bad_arguments(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_python_policy_can_repeat_a_built_in_one():
    turns = []

    def choose(turn):
        turns.append(turn)
        return turn.below(len(turn.claims))

    result = tercet.simulate(70, choose, seed=2)
    assert result.tables == tercet.simulate(70, "random", seed=2).tables
    assert result.policy.endswith("choose")
    assert turns[0].claims == tercet.find_sets(turns[0].table)
    assert (turns[-1].game, turns[-1].cards_in_deck) == (69, 0)


def test_a_partials_arguments_tell_policies_apart():
    def nth(turn, n):
        return n % len(turn.claims)

    first, second = (tercet.simulate(1, functools.partial(nth, n=n)) for n in (0, 1))
    assert second.policy.endswith("nth(n=1)")
    with pytest.raises(ValueError, match="different settings"):
        first + second


def test_ctrl_c_and_progress_stop_a_long_run():
    with pytest.raises(KeyboardInterrupt):
        tercet.simulate(10**15, progress=lambda *_: signal.raise_signal(signal.SIGINT))
    with pytest.raises(tercet.Stopped):
        tercet.simulate(10**15, progress=lambda *_: False)
