"""One environment, over a Game."""

import itertools
import operator
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._game import Game
from .._support.errors import Error, MoveError
from ._render import MODES, render

_LARGEST_TABLE = 21  # Any 21 cards hold a SET.
MOST_STEPS = 10_000

ACTIONS = tuple(itertools.combinations(range(_LARGEST_TABLE), 3))
"""Action n claims the cards at the positions ACTIONS[n]."""

_ACTION_OF: dict[tuple[int, ...], int] = {triple: n for n, triple in enumerate(ACTIONS)}
_LAST_POSITIONS = np.array(ACTIONS)[:, -1]

Observation: TypeAlias = dict[str, Any]


class _RenderModeError(Error, TypeError):
    """Trainers that try a mode do without it only after a TypeError."""

    kind = "unknown-name"


class SetEnv(gymnasium.Env[Observation, np.int64]):
    """One player's game, with three more cards dealt whenever there is no SET.

    The reward is the score, so the best return leaves the fewest cards. `info["action_mask"]`
    marks the SETs; with `mask="table"` it marks every three cards that are on the table, and the
    agent must find the SETs itself. After `reset(seed=s)`, episodes are games 0, 1, 2... of s.
    With `unseen`, the observation also marks the cards that are in the deck.
    """

    metadata = {"render_modes": MODES, "render_fps": 1}  # noqa: RUF012

    _unseen = False  # For a pickle from before the setting.

    def __init__(
        self,
        level: str = "expert",
        mask: str = "claims",
        render_mode: str | None = None,
        *,
        unseen: bool = False,
    ) -> None:
        if mask not in ("claims", "table"):
            raise Error(f"mask is {mask!r}, which is not one of claims, table", kind="unknown-name")
        if render_mode not in (None, *MODES):
            raise _RenderModeError(
                f"render_mode is {render_mode!r}; give 'ansi', 'rgb_array' or None"
            )
        self.render_mode = render_mode
        self.game = Game(level=level, dealing="automatic")
        self.action_space = spaces.Discrete(len(ACTIONS))
        observed = spaces.Dict(
            table=spaces.Box(0, 3, (_LARGEST_TABLE, 4), np.int8),
            cards_in_deck=spaces.Discrete(len(self.game.deck) - self.game.table_size + 1),
        )
        if unseen:
            observed["unseen"] = spaces.MultiBinary(len(self.game.deck))
        self.observation_space = observed
        self._unseen = bool(unseen)
        self._mask = mask
        self._seeded_from: np.random.Generator | None = None
        self._seed = 0
        self._episodes = 0
        self._steps = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if self.np_random is not self._seeded_from:
            self._seeded_from, self._seed, self._episodes = self.np_random, self._game_seed(), 0
        level = self.game.level
        self.game = Game(level=level, dealing="automatic", seed=self._seed, game=self._episodes)
        self._episodes += 1
        self._steps = 0
        return self._observe(), {"action_mask": self.action_masks().astype(np.int8)}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A wrong guess, or a position with no card, earns 0 and leaves the table as it is."""
        number = operator.index(action)
        if not 0 <= number < len(ACTIONS):
            raise MoveError(f"action is {number}, but must be from 0 to {len(ACTIONS) - 1}")
        if self.game.is_over or self._steps == MOST_STEPS:
            raise MoveError("the episode is over: call reset()")
        self._steps += 1
        table, positions = self.game.table, ACTIONS[number]
        points, reason = 0, f"there is no card at position {positions[-1]}"
        if positions[-1] < len(table):
            verdict = self.game.claim([table[position] for position in positions])
            points, reason = verdict.points, verdict.reason
        info = {"action_mask": self.action_masks().astype(np.int8), "reason": reason}
        return self._observe(), float(points), self.game.is_over, self._steps == MOST_STEPS, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that maskable agents look for."""
        table = self.game.table
        if self._mask == "table":
            return np.asarray(len(table) > _LAST_POSITIONS, np.bool_)
        mask = np.zeros(len(ACTIONS), np.bool_)
        for claim in self.game.claims():
            mask[_ACTION_OF[tuple(map(table.index, claim))]] = True
        return mask

    def render(self) -> Any:
        """The table as card codes, or as pixels."""
        return render(self.render_mode, self._observe()["table"])

    def _game_seed(self) -> int:
        """Gymnasium's own seeds have 128 bits, and a generator that the user set has no seed."""
        if self.np_random_seed < 0:
            return int(self.np_random.integers(2**64, dtype=np.uint64))
        return self.np_random_seed % 2**64

    def _observe(self) -> Observation:
        table = np.zeros((_LARGEST_TABLE, 4), np.int8)
        for position, card in enumerate(self.game.table):
            table[position] = [int(digit) for digit in card.code]
        observation = {"table": table, "cards_in_deck": np.int64(self.game.cards_in_deck)}
        if self._unseen:
            deck = [card.index for card in self.game.deck]
            unseen = observation["unseen"] = np.zeros(len(deck), np.int8)
            unseen[deck[len(deck) - self.game.cards_in_deck :]] = 1
        return observation
