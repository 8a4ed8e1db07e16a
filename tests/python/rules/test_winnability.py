import dataclasses
import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import tercet
from tercet import rules

RUN = {"deals": 40, "seed": 3, "positions": 300}
WRONG_HINT = """game "Wrong"; cards { rank: 1..2 }; zone deck
move go { win }; solver { skip go when true }"""


@pytest.fixture(scope="module")
def game():
    return rules.open_game("freecell", {"cells": 1})


@pytest.fixture(scope="module")
def whole(game):
    return timeless(rules.winnability(game, **RUN))


def timeless(tally):
    return dataclasses.replace(tally, seconds=0)


def test_an_executor_changes_nothing(game, whole):
    with ThreadPoolExecutor(3) as pool:
        assert timeless(rules.winnability(game, **RUN, executor=pool)) == whole


def test_a_stopped_run_resumes_with_the_files_seed(game, whole, tmp_path):
    file = tmp_path / "run.json"
    with ThreadPoolExecutor(1) as pool, pytest.raises(tercet.Stopped):
        rules.winnability(game, **RUN, checkpoint=file, executor=pool, progress=lambda n, _: n < 5)
    done = json.loads(file.read_text())["run"]["done"]
    assert 5 <= done["won"] + done["lost"] + len(done["undecided_games"]) < 40
    assert timeless(rules.winnability(game, **RUN | {"seed": None}, checkpoint=file)) == whole


def test_the_first_version_of_a_checkpoint_opens(fixtures, tmp_path):
    file = shutil.copy(fixtures / "winnability-v1.json", tmp_path)
    tally = rules.winnability(rules.open_game("seahaven-towers"), 50, checkpoint=file)
    assert (tally.seed, tally.won, tally.lost) == (1, 47, 3)


@pytest.mark.parametrize(
    ("cells", "change", "words"),
    [(2, {}, "option cells is 1 there and 2 here"), (1, {"positions": 9}, "positions is 300")],
)
def test_a_checkpoint_of_other_settings_is_refused_and_kept(game, tmp_path, cells, change, words):
    file = tmp_path / "run.json"
    rules.winnability(game, **RUN, checkpoint=file)
    before = file.read_bytes()
    other = rules.open_game("freecell", {"cells": cells})
    with pytest.raises(tercet.Error, match=words):
        rules.winnability(other, **RUN | change, checkpoint=file)
    assert file.read_bytes() == before


def test_losses_on_hints_of_ones_own_do_not_outlive_the_hints(game, whole, tmp_path):
    file = tmp_path / "run.json"
    own = rules.compile(game.source + "# Mine\n", {"cells": 1})
    assert rules.winnability(own, **RUN, checkpoint=file).lost_on_hints > 0
    assert timeless(rules.winnability(own, **RUN, checkpoint=file)) == whole
    edited = rules.compile(game.source.replace("skip shift when true", ""), {"cells": 1})
    with pytest.raises(tercet.Error, match="hints of a rule file that has changed"):
        rules.winnability(edited, **RUN, checkpoint=file)


def test_losses_on_the_shipped_hints_hold_for_a_copy_of_the_game(game, whole, tmp_path):
    file = tmp_path / "run.json"
    rules.winnability(game, **RUN, checkpoint=file)
    copy = rules.compile(game.source.replace("skip shift when true", ""), {"cells": 1})
    assert timeless(rules.winnability(copy, **RUN, checkpoint=file)) == whole


def test_a_released_checkpoint_is_solved_again_if_its_losses_trusted_any_hint(fixtures, tmp_path):
    file = shutil.copy(fixtures / "winnability-wrong-hint-v1.json", tmp_path / "run.json")
    assert json.loads(file.read_text())["run"]["done"]["lost"] == 4
    game = rules.compile(WRONG_HINT)
    for _ in range(2):
        tally = rules.winnability(game, 4, checkpoint=file)
        assert (tally.won, tally.lost, tally.lost_on_hints) == (4, 0, 0)


def test_version_two_of_a_checkpoint_keeps_its_losses_on_checked_hints(fixtures, tmp_path):
    file = shutil.copy(fixtures / "winnability-v2.json", tmp_path / "run.json")
    stored = json.loads(file.read_text())
    game = rules.compile((fixtures / "winnability-v2.rules").read_text())
    tally = rules.winnability(game, 12, checkpoint=file)
    assert tally.lost_on_hints == stored["run"]["done"]["lost_on_hints"] > 0
    assert json.loads(file.read_text()) == stored


def test_a_released_checkpoint_resumes_with_newer_options_at_their_defaults(fixtures, tmp_path):
    file = shutil.copy(fixtures / "winnability-canfield-v1.json", tmp_path / "run.json")
    run = {"deals": 8, "positions": 2000, "checkpoint": file}
    with pytest.raises(tercet.Error, match="option any_fills is False there and True here"):
        rules.winnability(rules.open_game("canfield", {"any_fills": True}), **run)
    done = json.loads(file.read_text())["run"]["done"]
    tally = rules.winnability(rules.open_game("canfield"), **run)
    assert (tally.won, tally.lost) == (done["won"], done["lost"])
    assert tally.positions == done["positions"]


def test_a_small_run_agrees_with_the_published_figures(published):
    standard = {
        "klondike": ("klondike", {"draw": 3}),
        "canfield": ("canfield", {"any_fills": True}),
        "canfield-whole-piles": ("canfield", {"whole_piles": True}),
    }
    for name, percent in published["patience_winnable"].items():
        game = rules.open_game(*standard.get(name, [name]))
        tally = rules.winnability(game, 120, 1, positions=5000)
        low, high = tally.interval(0.99)
        assert low <= percent / 100 <= high, name
        assert high - low < 0.5, name


def test_no_verdict_differs_from_lonelybots(shared_data):
    klondike = rules.open_game("klondike", {"draw": 3})
    lines = (shared_data / "patience/klondike_draw3.jsonl").read_text().splitlines()
    pairs = [
        (
            json.loads(line)["result"],
            rules.solve(rules.Match(klondike, layout=line), positions=3000),
        )
        for line in lines
    ]
    decided = [(known, ours.result) for known, ours in pairs if ours.result != "undecided"]
    assert [pair for pair in decided if pair[0] != pair[1]] == []
    assert decided.count(("won", "won")) > 100
    assert decided.count(("lost", "lost")) > 10


def test_an_edit_that_makes_a_hint_wrong_hides_no_win(run, tmp_path):
    lines = rules.open_game("freecell").source.splitlines()
    (tmp_path / "roomy.rules").write_text("\n".join(x for x in lines if "<= room" not in x))
    assert "# won" in run("solve", "roomy.rules", "--deal", 11982)[1]
    (tmp_path / "wrong.rules").write_text(WRONG_HINT)
    assert "Hint: go" in run("play", "wrong.rules", stdin="hint\n")[1]
    roomy = rules.open_game(tmp_path / "roomy.rules", {"cells": 0})
    tallies = [rules.winnability(roomy, 100, 1, prune=prune) for prune in (True, False)]
    assert tallies[0].won == tallies[1].won > 3
