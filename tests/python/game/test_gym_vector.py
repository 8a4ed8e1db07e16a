"""The native vector environment, against Gymnasium's own over SetEnv."""

import copy
import runpy

import numpy as np
import pytest

import tercet

gymnasium = pytest.importorskip("gymnasium")
gym = pytest.importorskip("tercet.gym")
pytestmark = pytest.mark.filterwarnings("error")


def both(count, **settings):
    native = gymnasium.make_vec("tercet/Set-v0", count, **settings)
    assert isinstance(native, gym.SetVectorEnv)
    return native, gymnasium.make_vec("tercet/Set-v0", count, "sync", **settings)


def assert_same(ours, theirs):
    assert type(ours) is type(theirs)
    if isinstance(ours, dict):
        assert ours.keys() == theirs.keys()
        for key in ours:
            assert_same(ours[key], theirs[key])
    elif isinstance(ours, tuple):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    else:
        np.testing.assert_array_equal(ours, theirs, strict=True)


def step_both(native, sync, steps):
    """Mostly what the mask marks, with wrong guesses and empty places too."""
    random, ended = np.random.default_rng(1), 0
    for _ in range(steps):
        marked = np.array(sync.call("action_masks"))
        wild = random.random((len(marked), 1)) < 0.25
        actions = (random.random(marked.shape) + (marked & ~wild)).argmax(axis=1)
        assert_same(outcome := native.step(actions), sync.step(actions))
        assert outcome[0] in native.observation_space
        ended += (outcome[2] | outcome[3]).sum()
    return ended


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"unseen": True, "render_mode": "ansi"},
        {"mask": "table", "level": "basic", "max_episode_steps": 60},
        {"level": "novice", "unseen": True},
        {"level": "intermediate"},
        {"max_episode_steps": 9},
    ],
    ids=str,
)
def test_the_episodes_are_those_of_separate_environments(settings):
    native, sync = both(6, **settings)
    for name in ("observation_space", "action_space", "metadata", "render_mode"):
        assert getattr(native, name) == getattr(sync, name)
    assert_same(native.reset(seed=7), sync.reset(seed=7))
    assert step_both(native, sync, 90) >= 6
    assert native.get_attr("game") == sync.get_attr("game")
    assert_same(native.call("action_masks"), sync.call("action_masks"))
    if native.render_mode:
        assert native.render() == sync.render()


def test_every_way_to_seed_and_to_reset():
    native, sync = both(3)
    assert_same(native.reset(), sync.reset(seed=list(native.np_random_seed)))
    assert len(set(native.np_random_seed)) == 3
    for seed in [None, 2**64 - 2, None, [5, None, 2**70], 0]:
        assert_same(native.reset(seed=seed), sync.reset(seed=seed))
        step_both(native, sync, 3)
        some = [{"reset_mask": np.array([False, True, True])} for _ in range(2)]
        assert_same(native.reset(options=some[0]), sync.reset(options=some[1]))
        step_both(native, sync, 3)
        assert native.np_random_seed == sync.np_random_seed
    step_both(copy.deepcopy(native), copy.deepcopy(sync), 3)
    step_both(native, sync, 3)


def test_an_episode_is_truncated_and_then_ignores_its_action():
    envs = gym.SetVectorEnv(1)
    envs.reset(seed=1)
    truncated = [envs.step([len(gym.ACTIONS) - 1])[3][0] for _ in range(10_000)]
    assert np.flatnonzero(truncated).tolist() == [9_999]
    assert "reason" not in envs.step([-1])[4]
    assert envs.get_attr("game") == (tercet.Game(seed=1, game=1, dealing="automatic"),)


def test_bad_calls_change_nothing():
    native, sync = both(2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        native.step([0, 0])
    good = native.reset(seed=1)[1]["action_mask"][0].argmax()
    sync.reset(seed=1)
    for call, error, message in [
        (lambda: native.step([good, 1330]), tercet.MoveError, "environment 1, action is 1330"),
        (lambda: native.step([good]), tercet.Error, r"shape \(2,\), not \(1,\)"),
        (lambda: native.step([0.0, 1.0]), TypeError, "float"),
        (lambda: native.reset(seed=[1]), tercet.Error, "1 seeds for 2"),
        (lambda: native.reset(seed=[1, -1]), gymnasium.error.Error, "-1"),
        (lambda: native.reset(options={"reset_mask": [1, 0]}), tercet.Error, "reset_mask"),
        (lambda: native.call("reset"), tercet.Error, "sync"),
        (lambda: gym.SetVectorEnv(0), tercet.Error, "num_envs is 0"),
        (lambda: gym.SetVectorEnv(1, mask="all"), tercet.Error, "mask is 'all'"),
    ]:
        with pytest.raises(error, match=message):
            call()
    step_both(native, sync, 2)


def test_unseen_marks_the_deck():
    env = gym.SetEnv(unseen=True)
    observation, _ = env.reset(seed=1)
    in_deck = sorted(card.index for card in env.game.deck[12:])
    assert np.flatnonzero(observation["unseen"]).tolist() == in_deck
    assert "unseen" not in gym.SetEnv().reset()[0]


def test_a_frame_shows_the_table_by_columns():
    pytest.importorskip("resvg_py")
    native, sync = both(2, render_mode="rgb_array")
    native.reset(seed=1)
    sync.reset(seed=1)
    assert_same(native.render(), sync.render())
    frame, table = native.render()[1], native.get_attr("game")[1].table
    assert (frame.shape, frame.dtype) == ((3 * 64, 7 * 96, 3), np.uint8)
    assert np.array_equal(frame[64:128, 96:192], tercet.images(table[4], background="#f1ede3"))
    assert len(np.unique(frame[:, 6 * 96 :].reshape(-1, 3), axis=0)) == 1


def test_the_example_trains_an_agent_that_beats_random(pytestconfig):
    example = runpy.run_path(str(pytestconfig.rootpath / "examples/train_agent.py"))
    agent = example["evaluate"](example["train"](rounds=6, games=256), 1500)
    random = tercet.simulate(20_000, "random", seed=1)
    assert agent.cards_left_interval(0, 0.999)[0] > random.cards_left_interval(0, 0.999)[1]
