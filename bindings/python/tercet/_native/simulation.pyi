from collections.abc import Callable, Iterable
from typing import Any, SupportsIndex, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._support.types import ProgressCallback
from .core import Card
from .game import MegaCard

@final
class Turn:
    @property
    def table(self) -> list[Card | MegaCard]: ...
    @property
    def claims(self) -> list[tuple[Card | MegaCard, ...]]: ...
    @property
    def previous(self) -> list[Card | MegaCard]: ...
    @property
    def cards_in_deck(self) -> int: ...
    @property
    def game(self) -> int: ...
    def below(self, bound: SupportsIndex) -> int: ...

def checked_range(seed: int | None, start: int, games: int, /) -> tuple[int, int, int]: ...
def simulate(
    games: tuple[int, int, int],
    policy: str,
    choose: Callable[[Turn], SupportsIndex] | None,
    variant: str,
    table_size: int | None,
    by_deck: bool,
    by_sets: bool,
    threads: int | None,
    backend: str | None,
    progress: ProgressCallback | None,
    /,
) -> dict[str, Any]: ...
def play(
    decks: ArrayLike | Iterable[Iterable[object]],
    policy: str,
    choose: Callable[[Turn], SupportsIndex] | None,
    seed: int | None,
    start: int,
    variant: str,
    table_size: int | None,
    threads: int | None,
    backend: str | None,
    progress: ProgressCallback | None,
    /,
) -> NDArray[np.uint8]: ...
def add(a: object, b: object, /) -> dict[str, Any]: ...
def wilson_interval(hits: int, trials: int, confidence: float, /) -> tuple[float, float]: ...
