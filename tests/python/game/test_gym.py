import numpy as np
import pytest

import tercet

gymnasium = pytest.importorskip("gymnasium")
gym = pytest.importorskip("tercet.gym")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "settings", [{}, {"mask": "table", "level": "basic", "render_mode": "ansi", "unseen": True}]
)
def test_passes_gymnasiums_check(settings):
    from gymnasium.utils.env_checker import check_env

    check_env(gymnasium.make("tercet/Set-v0", **settings).unwrapped)


def test_episodes_are_the_games_of_a_seed():
    env = gymnasium.make("tercet/Set-v0")
    for game in range(5):
        _, info = env.reset(seed=7 if game == 0 else None)
        score, over = 0, False
        while not over:
            observation, reward, over, _, info = env.step(info["action_mask"].argmax())
            assert observation in env.observation_space
            score += reward
        (left,) = tercet.simulate(1, "first", seed=7, start=game).cards_left
        assert np.count_nonzero(observation["table"][:, 0]) == left
        assert score == 4 * (81 - left)
    with pytest.raises(tercet.MoveError, match="reset"):
        env.step(0)


def test_every_way_that_gymnasium_seeds():
    def decks(env, **first):
        return [(env.reset(**options), env.game.deck)[1] for options in (first, {})]

    unseeded, one, other = gym.SetEnv(), gym.SetEnv(), gym.SetEnv()
    assert decks(unseeded) == decks(gym.SetEnv(), seed=unseeded.np_random_seed)
    one.reset(seed=1)
    one.np_random, other.np_random = np.random.default_rng(5), np.random.default_rng(5)
    assert decks(one) == decks(other) != decks(gym.SetEnv())


def test_vector_environments_batch_the_mask_and_start_again():
    envs = gymnasium.make_vec("tercet/Set-v0", num_envs=2, vectorization_mode="sync")
    _, info = envs.reset(seed=1)
    ended = np.zeros(2, int)
    for _ in range(30):
        *_, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        ended += terminated
    assert ended.tolist() == [1, 1]


def test_the_masks_and_what_they_rule_out():
    env, wide = gym.SetEnv(), gym.SetEnv(mask="table")
    before, info = env.reset(seed=1)
    table = env.game.table
    marked = [gym.ACTIONS[n] for n in np.flatnonzero(info["action_mask"])]
    assert [tuple(table[i] for i in triple) for triple in marked] == tercet.find_sets(table)
    assert wide.reset(seed=1)[1]["action_mask"].sum() == 220
    for action, reason in [(0, "one is not"), (len(gym.ACTIONS) - 1, "no card at position 20")]:
        after, reward, over, _, info = env.step(action)
        assert (reward, over) == (0, False)
        assert reason in info["reason"]
        assert np.array_equal(after["table"], before["table"])
    with pytest.raises(tercet.MoveError, match="action is -1"):
        env.step(-1)


def test_an_unknown_render_mode_is_a_type_error_too():
    """Trainers that try a mode forgive nothing else."""
    with pytest.raises(tercet.Error) as raised:
        gym.SetEnv(render_mode="video")
    assert isinstance(raised.value, TypeError)
    with pytest.warns(UserWarning, match="render_mode"), pytest.raises(TypeError):
        gymnasium.make("tercet/Set-v0", render_mode="video")
