"""What happened in each game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, eq=False, repr=False)
class PlayedGames:
    """Arrays from `play_games`, with a row for each game. Cards are indices, and 255 is no card.

    largest_table: the most cards that the table held
    leftovers: the cards left, in the table's order; (n, 18) in the standard game
    claims: the SETs, in the order taken; (n, 27, 3) in the standard game
    seed: what the policy drew from

    In quads-256, 255 is a card too: go by `cards_left`, and by whether a claim is all 255.
    """

    cards_left: NDArray[np.uint8]
    largest_table: NDArray[np.uint8]
    leftovers: NDArray[np.uint8]
    claims: NDArray[np.uint8]
    seed: int

    def __len__(self) -> int:
        return len(self.cards_left)

    def __repr__(self) -> str:
        return f"<PlayedGames: {len(self):,}, seed {self.seed}>"
