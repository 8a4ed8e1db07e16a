import copy
import pickle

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


@pytest.mark.parametrize("level", ["novice", "basic", "intermediate", "expert"])
def test_each_step_is_what_a_game_makes_of_the_guess(level):
    env, random = gym.SetEnv(level, unseen=True), np.random.default_rng(1)
    game = tercet.Game(level=level, dealing="automatic", seed=3)
    observation, info = env.reset(seed=3)
    while not game.is_over:
        table = game.table
        digits = [[int(digit) for digit in card.code] for card in table]
        assert observation["table"].tolist() == digits + [[0] * 4] * (21 - len(table))
        assert observation["cards_in_deck"] == game.cards_in_deck
        assert np.flatnonzero(observation["unseen"]).tolist() == [c.index for c in game.unseen]
        marked = np.flatnonzero(info["action_mask"])
        assert [tuple(table[i] for i in gym.ACTIONS[n]) for n in marked] == game.claims()
        on_table = [n for n, triple in enumerate(gym.ACTIONS) if triple[-1] < len(table)]
        action = random.choice(marked if random.random() < 0.5 else on_table)
        verdict = game.claim([table[i] for i in gym.ACTIONS[action]])
        observation, reward, over, _, info = env.step(action)
        assert (reward, info["reason"], over) == (verdict.points, verdict.reason, game.is_over)
    assert env.game == game


def test_a_copy_or_a_pickle_goes_on_from_the_same_point(fixtures):
    env = gym.SetEnv("basic", unseen=True)
    env.reset(seed=1)
    env.reset()
    for _ in range(3):
        for action in (0, len(gym.ACTIONS) - 1):
            env.step(action)
        env.step(env.action_masks().argmax())
    released = [(fixtures / f"gym-env-{name}.pickle").read_bytes() for name in ("0.1.0", "0.2.0")]
    for other in (copy.deepcopy(env), *map(pickle.loads, [pickle.dumps(env), *released])):
        assert other.game == env.game
        truncated = [other.step(len(gym.ACTIONS) - 1)[3] for _ in range(10_000 - 9)]
        assert truncated[-2:] == [False, True]
        assert "unseen" in other.reset()[0]
        assert (other.game.seed, other.game.game) == (1, 2)


def test_an_unknown_render_mode_is_a_type_error_too():
    """Trainers that try a mode forgive nothing else."""
    with pytest.raises(tercet.Error) as raised:
        gym.SetEnv(render_mode="video")
    assert isinstance(raised.value, TypeError)
    with pytest.warns(UserWarning, match="render_mode"), pytest.raises(TypeError):
        gymnasium.make("tercet/Set-v0", render_mode="video")
