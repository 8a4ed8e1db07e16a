import copy
import gc
import json
import pickle
import weakref
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

import tercet

FIXTURES = Path(__file__).parents[2] / "fixtures"


def is_set(cards):
    return tercet.is_set(*cards.T)


def is_rainbow(cards):
    return is_set(cards) & (cards[:, 0] // 9 % 3 != cards[:, 1] // 9 % 3)


def sum_divides(cards):
    return cards.sum(axis=1) % 7 == 0


@pytest.fixture(scope="module")
def rainbow():
    return tercet.variant("rainbow", is_rainbow)


@pytest.fixture(scope="module")
def namesake():
    return tercet.variant("rainbow", is_set)


@pytest.mark.parametrize(
    ("deck", "claim_size", "cards"),
    [("set", 3, 40), ("set-27", 4, 14), ("quads-256", 2, 256), ("proset", 3, 9), ("set-3", 3, 2)],
)
def test_the_claims_are_those_of_the_predicate(deck, claim_size, cards):
    def is_claim(rows):
        return sum_divides(rows + 6)

    own = tercet.variant("sevens", is_claim, deck, claim_size, claim_size)
    table = tercet.Game(own, seed=1).deck[:cards]
    choices = list(combinations(table, claim_size))
    indices = np.array([[card.index for card in choice] for choice in choices])
    wanted = is_claim(indices.reshape(-1, claim_size))
    expected = [choice for choice, is_wanted in zip(choices, wanted, strict=True) if is_wanted]
    assert tercet.find_claims(table, own) == expected
    assert tercet.find_claims(table, own, limit=2) == expected[:2]
    game = tercet.Game(own, deck=table, table_size=max(cards, claim_size))
    assert [game.check(choice[::-1]).valid for choice in choices[:300]] == list(wanted[:300])


@pytest.mark.parametrize("policy", ["first", "random", "most-similar"])
@pytest.mark.parametrize("table_size", [3, 12, 40])
def test_the_sets_as_a_table_play_as_the_standard_game(namesake, policy, table_size):
    counts = dict.fromkeys(["by_deck", "by_sets", "by_kind", "by_largest_table"], True)
    ours, standard = (
        vars(tercet.simulate(50, policy, 1, variant=variant, table_size=table_size, **counts))
        for variant in (namesake, "standard")
    )
    assert {name for name in ours if ours[name] != standard[name]} == {"variant", "variant_digest"}


@pytest.mark.parametrize(
    ("is_claim", "deck", "claim_size"),
    [
        (sum_divides, "set", 3),
        (sum_divides, "set-27", 4),
        (sum_divides, "quads-256", 2),
        (is_rainbow, "set", 3),
        (lambda cards: is_set(cards) & (cards.sum(axis=1) == 21), "set", 3),  # Tables grow to 81.
    ],
)
def test_simulated_games_are_those_of_game(is_claim, deck, claim_size):
    own = tercet.variant("own", is_claim, deck, claim_size, 5)
    games = [tercet.Game(own, seed=2, game=n, dealing="automatic") for n in range(10)]
    played = tercet.play_games([game.deck for game in games], variant=own)
    for game, claims, left in zip(games, played.claims, played.cards_left, strict=True):
        for claim in claims[: (len(game.deck) - int(left)) // claim_size]:
            assert [card.index for card in game.claims()[0]] == claim.tolist()
            game.claim(claim)
        assert game.is_over


def test_the_predicate_is_never_asked_again():
    calls = []
    own = tercet.variant("own", lambda cards: calls.append(len(cards)) or is_set(cards), "set-27")
    assert sum(calls) == 27 * 26 * 25
    tercet.simulate(10, variant=pickle.loads(pickle.dumps(own)))
    assert sum(calls) == 27 * 26 * 25


def test_a_predicate_may_change_its_cards(namesake):
    def is_claim(cards):
        cards.sort()
        cards ^= 1
        return is_set(cards ^ 1)

    assert tercet.variant("rainbow", is_claim) == namesake


def test_it_is_a_value(rainbow, namesake):
    again = pickle.loads(pickle.dumps(rainbow))
    assert len({rainbow, again, namesake}) == 2
    assert rainbow != "rainbow"
    assert tercet.Game(rainbow, seed=1).key != tercet.Game(namesake, seed=1).key
    assert rainbow != tercet.variant("rainbow", is_rainbow, table_size=9)
    assert again.claims.shape == (729, 3)
    assert is_rainbow(again.claims).all()


def test_it_lives_as_long_as_its_games_and_no_longer():
    own = tercet.variant("own", is_set, "set-27")
    game = tercet.Game(variant=own, seed=1, color_blind=True)
    record, claims = tercet.write_record(game), game.claims()
    others = [game.copy(), copy.deepcopy(game), game.reshuffled(1), tercet.read_record(record, own)]
    unpickled = pickle.loads(pickle.dumps(game))
    assert unpickled == game
    assert unpickled.color_blind
    alive = weakref.ref(own)
    del own, game
    while others:
        gc.collect()
        assert alive() is not None
        assert others.pop().claims() == claims
    assert alive() is None
    assert unpickled.copy().claims() == claims


def test_workers_get_it_whole(rainbow):
    with ProcessPoolExecutor(1) as pool:
        shared = tercet.simulate(100, seed=1, variant=rainbow, executor=pool)
    assert shared == tercet.simulate(100, seed=1, variant=rainbow)


def test_results_know_it_by_its_claims(rainbow, namesake):
    stored = tercet.SimulationResult.from_json(
        (FIXTURES / "simulation-own-variant-v3.json").read_text()
    )
    assert stored == tercet.simulate(20, seed=1, variant=rainbow)
    assert tercet.SimulationResult.from_json(stored.to_json()) == stored
    assert (stored + tercet.simulate(5, seed=2, variant=rainbow)).games == 25
    with pytest.raises(tercet.Error, match="both are named 'rainbow', but their claims differ"):
        stored + tercet.simulate(5, seed=2, variant=namesake)
    with pytest.raises(tercet.FormatError, match="there is no variant 'rainbow'"):
        tercet.SimulationResult.from_json(
            json.dumps(json.loads(stored.to_json()) | {"variant_digest": ""})
        )


def test_checkpoints_know_it_by_its_claims(rainbow, namesake, tmp_path):
    file = tmp_path / "run.json"
    result = tercet.simulate(20, seed=1, variant=rainbow, checkpoint=file)
    saved = file.read_bytes()
    with pytest.raises(tercet.Error, match="variant 'rainbow' had other claims there"):
        tercet.simulate(20, seed=1, variant=namesake, checkpoint=file)
    assert file.read_bytes() == saved
    assert tercet.simulate(20, seed=1, variant=rainbow, checkpoint=file) == result


def test_records_know_it_by_its_claims(rainbow, namesake):
    record = (FIXTURES / "game-record-v3.txt").read_text()
    game = tercet.read_record(record, rainbow)
    assert (game.variant, len(game.moves)) == ("rainbow", 2)
    assert tercet.write_record(game) == record
    with pytest.raises(tercet.FormatError, match=r"line 3: .* other claims"):
        tercet.read_record(record, namesake)
    with pytest.raises(tercet.FormatError, match="which must be given"):
        tercet.read_record(record)


def one_order_of_one_choice(cards):
    return is_set(cards) | (cards == [80, 3, 41]).all(axis=1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"is_claim": one_order_of_one_choice}, r"False for \[3, 41, 80\].*True for \[80, 3, 41\]"),
        ({"is_claim": lambda cards: cards > 1}, r"bool of shape \(\d+, 3\).*\[0, 1, 2\]"),
        ({"is_claim": lambda cards: True}, r"shape \(\).*codes 1111 1112 1113"),
        ({"is_claim": lambda cards: cards.sum(axis=1) % 3}, "int64"),
        ({"is_claim": lambda cards: cards[:, 0] < 0}, "no 3 cards are a claim of own"),
        ({"name": "two words"}, "one word"),
        ({"name": "ultra"}, "built-in"),
        ({"claim_size": 5}, "claim_size is 5, but with the set deck it is 2 to 4"),
        ({"claim_size": 4, "deck": "mega"}, "it is 2 to 3"),
        ({"table_size": 82}, "from 3 to 81"),
        ({"deck": "tarot"}, "tarot"),
    ],
)
def test_faults_are_refused(arguments, message):
    with pytest.raises(tercet.Error, match=message):
        tercet.variant(**{"name": "own", "is_claim": is_set} | arguments)


def test_the_batch_calls_take_it(rainbow):
    boards = tercet.deal(50, seed=1, variant=rainbow)
    counts = [len(tercet.find_claims(board, rainbow)) for board in boards]
    assert tercet.count_sets(boards, variant=rainbow).tolist() == counts
    offsets, positions = tercet.list_sets(boards, variant=rainbow)
    assert np.diff(offsets).tolist() == counts
    assert is_rainbow(boards[np.repeat(np.arange(50), counts)[:, None], positions]).all()


def test_ctrl_c_stops_a_long_run(rainbow, stops_at_ctrl_c):
    stops_at_ctrl_c(tercet.simulate, 10**12, variant=rainbow)
