"""What a policy sees when it takes many games' turns at once."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .._native import simulation as native
from .._support.errors import Error

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, eq=False, repr=False)
class Turns:
    """The turns of n games, as arrays of card indices. The policy returns n indices into `claims`.

    table: (n, the most cards), with 255 past a row's `table_sizes`
    claims: (n, the most claims, cards in a claim). Past its `claim_counts`, a row repeats its first
        claim, so that every entry is a card and `argmax` picks a real claim. Where claims vary in
        size, 255 fills out the shorter ones.
    previous: the last claim taken, or 255s
    game: the number of each game
    """

    table: NDArray[np.uint8]
    claims: NDArray[np.uint8]
    claim_counts: NDArray[np.int64]
    previous: NDArray[np.uint8]
    cards_in_deck: NDArray[np.int64]
    _unseen_bits: NDArray[np.uint8]
    _taken_bits: NDArray[np.uint8]
    game: NDArray[np.uint64]
    _seed: int
    _drawn: NDArray[np.uint64]
    table_sizes: NDArray[np.int64]
    _indices: int

    @cached_property
    def unseen(self) -> NDArray[np.bool_]:
        """Flags by index for the cards in the deck: (n, 81) in the standard game."""
        return _flags(self._unseen_bits, self._indices)

    @cached_property
    def taken(self) -> NDArray[np.bool_]:
        """The same for the cards of the claims so far."""
        return _flags(self._taken_bits, self._indices)

    def __len__(self) -> int:
        return len(self.game)

    def __repr__(self) -> str:
        return f"<Turns of {len(self):,} games>"

    def below(self, bound: ArrayLike) -> NDArray[np.int64]:
        """For each game, a number from 0 to its bound - 1, as `Turn.below` would draw it."""
        import numpy as np

        bounds = np.asarray(bound)
        if bounds.dtype.kind not in "iu":
            raise TypeError(f"bound must be integers, not {bounds.dtype}")
        if bounds.shape not in ((), self.game.shape):
            message = f"bound has the shape {bounds.shape}; give one number, or {len(self)}"
            raise Error(message, kind="bad-size")
        if bounds.ndim == 0:
            bounds = np.full(len(self), bounds)
        return native.draw_below(self._seed, self.game, self._drawn, bounds)


def _flags(bits: NDArray[np.uint8], count: int) -> NDArray[np.bool_]:
    import numpy as np

    return np.unpackbits(bits, axis=1, count=count, bitorder="little").view(np.bool_)


def ask(policy: Callable[[Turns], ArrayLike], *fields: Any) -> tuple[NDArray[Any], NDArray[Any]]:
    """The policy's choices, and how many words it has drawn from each game's stream."""
    import numpy as np

    turns = Turns(*fields)
    answer = policy(turns)
    try:
        choices = np.asarray(answer)
    except ValueError:  # Rows of several lengths.
        choices = np.asarray(answer, object)
    if choices.shape == turns.game.shape and choices.dtype.kind in "iu":
        return choices, turns._drawn
    first, last = int(turns.game[0]), int(turns.game[-1])
    games = f"in game {first}" if first == last else f"in games {first} to {last}"
    if choices.shape != turns.game.shape:
        message = f"{games} the policy returned the shape {choices.shape}, not ({len(turns)},)"
        raise Error(message, kind="bad-size", board=first)
    raise TypeError(f"{games} the policy must return integers, not {choices.dtype}")
