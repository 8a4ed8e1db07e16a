import itertools
import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

import tercet


def played_until(unseen, seed):
    game = tercet.Game(seed=seed, dealing="automatic")
    while game.cards_in_deck > unseen:
        game.claim(tercet.planner_choice(game, effort=2))
    return game


def test_it_clears_many_more_tables_and_plays_as_it_advises():
    games = tercet.play_games(tercet.deal(60, size=81, seed=1), "planner", effort=2)
    assert (games.cards_left == 0).sum() > 15
    assert tercet.simulate(60, "planner:2", seed=1).cards_left[0] == (games.cards_left == 0).sum()

    def advised(turn):
        return turn.claims.index(tercet.planner_choice(turn.table, turn.unseen, effort=2))

    again = tercet.play_games(tercet.deal(5, size=81, seed=1), advised)
    assert again.claims.tolist() == games.claims[:5].tolist()


def test_chances_agree_with_playing_every_deal():
    """With nine cards unseen, only the next three matter: past them, a split cannot be hidden."""
    in_doubt = 0
    for seed in (2, 3, 4):
        game = played_until(9, seed)
        chances = tercet.clear_chances(game)
        assert list(chances) == game.claims()
        assert chances == tercet.clear_chances(game.table, game.unseen[::-1])
        for taken, chance in chances.items() if len(game.table) == 12 else ():
            rest = [card for card in game.table if card not in taken]
            decks = [
                [*rest, *dealt, *(card for card in game.unseen if card not in dealt)]
                for dealt in itertools.combinations(game.unseen, 3)
            ]
            assert chance == Fraction(sum(tercet.best_line(d).cards_left == 0 for d in decks), 84)
            in_doubt += 0 < chance < 1
    assert in_doubt > 0


def test_efforts_do_not_add_or_share_a_checkpoint(tmp_path):
    file = tmp_path / "run.json"
    low = tercet.simulate(40, "planner", seed=1, effort=1, checkpoint=file)
    assert (low.policy, tercet.simulate(0, "planner", effort=3).policy) == ("planner:1", "planner")
    with ThreadPoolExecutor(2) as executor:
        assert tercet.simulate(40, low.policy, seed=1, executor=executor) == low
    with pytest.raises(tercet.Error, match="do not add"):
        low + tercet.simulate(1, "planner", seed=2)
    with pytest.raises(tercet.Error, match="'planner:1' there and 'planner:2' here"):
        tercet.simulate(40, "planner", seed=1, effort=2, checkpoint=file)


def test_it_stops_on_request():
    with pytest.raises(tercet.Stopped):
        tercet.simulate(10**9, "planner", progress=lambda done, total: False)
    with pytest.raises(tercet.Stopped):
        tercet.clear_chances(range(15), range(15, 30), progress=lambda done, total: False)


def test_the_command_takes_an_effort():
    words = ["simulate", "20", "--policy", "planner", "--effort", "1", "--seed", "1", "--json"]
    printed = json.loads(subprocess.check_output([sys.executable, "-m", "tercet", *words]))
    assert printed == json.loads(tercet.simulate(20, "planner:1", seed=1).to_json())


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: tercet.simulate(1, "planner", effort=6), tercet.Error, "effort is 6"),
        (lambda: tercet.simulate(1, "planner", effort="high"), TypeError, "effort"),
        (lambda: tercet.simulate(1, "first", effort=1), tercet.Error, "only the policy 'planner'"),
        (lambda: tercet.simulate(1, "planner", variant="mega"), tercet.Error, "not mega"),
        (lambda: tercet.planner_choice(tercet.Game("ultra")), tercet.Error, "not ultra"),
        (lambda: tercet.clear_chances(tercet.Game()), tercet.Error, "69 of them unseen"),
        (lambda: tercet.clear_chances([0, 1, 2]), TypeError, "its unseen cards"),
        (lambda: tercet.clear_chances(tercet.Game(), []), TypeError, "has its own"),
        (lambda: tercet.clear_chances([0, 1, 2], [2], table_size=3), tercet.Error, "twice"),
    ],
)
def test_bad_input(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_table_with_no_set():
    assert tercet.planner_choice([0, 1, 3], []) is None
    assert tercet.clear_chances([0, 1, 3], []) == {}


def test_a_reshuffled_game_hides_the_order_and_replays():
    game = played_until(30, 0)
    copy = game.reshuffled(1)
    assert (copy.table, copy.unseen, copy.seed) == (game.table, sorted(game.deck[51:]), None)
    assert game.deck != copy.deck != game.reshuffled(1, game=1).deck
    assert game.reshuffled().reshuffled(1) == copy
    assert pickle.loads(pickle.dumps(copy)) == copy
