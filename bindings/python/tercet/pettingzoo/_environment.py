"""The environment: one agent for each seat, each with its own view."""

import operator
import os
from collections.abc import Mapping
from typing import Any, ClassVar, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

import tercet
from tercet import rules

from ._actions import Actions
from ._observations import LARGEST, Observer

Observation = dict[str, NDArray[Any]]
_DEALS_TO_TRY = 100


class RulesEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """A game of the rules engine. `game` is Rules, a shipped game's name or a path."""

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "name": "tercet_rules_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: rules.Rules | str | os.PathLike[str],
        options: Mapping[str, Any] | None = None,
        *,
        reward: Literal["outcome", "score"] = "outcome",
        max_moves: int = 10_000,
        render_mode: Literal["ansi"] | None = None,
    ) -> None:
        if reward not in ("outcome", "score"):
            raise tercet.Error(f"reward is {reward!r}; give 'outcome' or 'score'")
        if render_mode not in (None, "ansi"):
            raise tercet.Error(f"render_mode is {render_mode!r}; give 'ansi' or None")
        if operator.index(max_moves) < 1:
            raise tercet.Error(f"max_moves is {max_moves}; give 1 or more")
        if not isinstance(game, rules.Rules):
            game = rules.open_game(game, options)
        elif options:
            raise tercet.Error("these Rules have their options already; give a name or a path")
        self.rules, self.render_mode = game, render_mode
        self._reward, self._max_moves = reward, max_moves
        self._actions = Actions(game)
        self.action_names = self._actions.names
        count = len(self.action_names)
        self._observer = Observer(game, count)
        self.possible_agents = [f"player_{seat}" for seat in range(1, game.players + 1)]
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, (self._observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seed: int | None = None
        self._next_game = 0

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the seed's next game that has a move. `options` is not used."""
        if seed is not None or self._seed is None:
            self._seed, self._next_game = tercet.fresh_seed() if seed is None else seed, 0
        self.match = self._deal()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None  # type: ignore[assignment]
        self._paid = [0] * self.rules.players
        if self._reward == "score":
            self._pay_scores()
        self._offer_moves(after=0)

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent) + 1
        chooses = seat == self._seat and bool(self._open)
        mask = np.zeros(len(self.action_names), np.int8)
        chosen: tuple[int, ...] = ()
        if chooses:
            mask[[actions[self._depth] for actions in self._open]] = 1
            chosen = next(iter(self._open))[: self._depth]
        row = self._observer.observe(self.match.view(seat), chosen)
        return {"observation": row, "action_mask": mask}

    def parts(self, observation: Observation) -> dict[str, NDArray[np.float32]]:
        """An observation's row of numbers, cut into its named arrays."""
        return self._observer.parts(observation["observation"])

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        index = -1 if action is None else operator.index(action)
        fitting = {way: move for way, move in self._open.items() if way[self._depth] == index}
        if not fitting:
            raise tercet.MoveError(f"action {action} is not in the action mask of {agent}")
        if len(fitting) == 1:
            self.match.play(next(iter(fitting.values())))
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        if len(fitting) == 1:
            self._settle()
        else:
            self._narrow(fitting)
        self._accumulate_rewards()

    def render(self) -> str | None:
        """Every card's place, hidden or not, as a layout."""
        return self.match.layout() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to let go of."""

    def _deal(self) -> rules.Match:
        for _ in range(_DEALS_TO_TRY):
            match = rules.Match(self.rules, self._seed, game=self._next_game)
            self._next_game += 1
            if not match.is_over:
                return match
        raise tercet.Error(f"{_DEALS_TO_TRY} deals in a row were over before any move")

    def _offer_moves(self, after: int) -> None:
        """In a game without turns, those who can move take turns."""
        moves, seats = self.match.moves(), self.rules.players
        self._seat = min({move.player for move in moves}, key=lambda p: (p - after - 1) % seats)
        self.agent_selection = self.possible_agents[self._seat - 1]
        self._narrow(
            {self._actions.spell(move): move for move in moves if move.player == self._seat}
        )

    def _narrow(self, moves: dict[tuple[int, ...], rules.Move]) -> None:
        """Passes over the actions that all the moves share, or all but the last of a lone move."""
        self._open = moves
        first, last = min(moves), max(moves)
        differing = (i for i, (a, b) in enumerate(zip(first, last, strict=False)) if a != b)
        self._depth = next(differing, len(first) - 1)

    def _settle(self) -> None:
        outcome = self.match.outcome
        if self._reward == "score":
            self.rewards = dict(zip(self.agents, self._pay_scores(), strict=True))
        elif outcome != "playing":
            winners = self.match.winners
            is_loss = winners or outcome == "lost" or (outcome == "stuck" and len(self.agents) == 1)
            for seat, agent in enumerate(self.agents, 1):
                self.rewards[agent] = 1.0 if seat in winners else -1.0 if is_loss else 0.0
        self._open = {}
        if outcome != "playing":
            self.terminations = dict.fromkeys(self.agents, True)
        elif self.match.steps >= self._max_moves:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._offer_moves(after=self._seat)

    def _pay_scores(self) -> list[float]:
        """What each score has gained, as far as its own player can see."""
        gains = []
        for seat, paid in enumerate(self._paid):
            scores = self.match.view(seat + 1).scores
            score = scores[seat] if scores else None
            self._paid[seat] = paid if score is None else score
            gains.append(float(self._paid[seat] - paid))
        return gains


def env(
    game: rules.Rules | str | os.PathLike[str],
    options: Mapping[str, Any] | None = None,
    **settings: Any,
) -> AECEnv[str, Observation, SupportsIndex | None]:
    """A RulesEnv in PettingZoo's usual wrapper, which refuses calls made before reset()."""
    return OrderEnforcingWrapper(RulesEnv(game, options, **settings))
