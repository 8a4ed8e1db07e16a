from collections.abc import Iterable, Sequence
from typing import SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._support.types import CardLike
from .core import Card

_Boards: TypeAlias = ArrayLike | Iterable[Iterable[CardLike]]

def deal(
    n: SupportsIndex,
    size: SupportsIndex = 12,
    seed: SupportsIndex | None = None,
    start: SupportsIndex = 0,
    *,
    threads: int | None = None,
    backend: str | None = None,
) -> NDArray[np.uint8]: ...
@overload
def count_sets(  # type: ignore[overload-overlap]
    boards: str | Sequence[Card | int | str],
    threads: int | None = None,
    backend: str | None = None,
    *,
    sizes: None = None,
) -> int: ...
@overload
def count_sets(
    boards: _Boards,
    threads: int | None = None,
    backend: str | None = None,
    *,
    sizes: ArrayLike | None = None,
) -> NDArray[np.uint16]: ...
def list_sets(
    boards: _Boards,
    threads: int | None = None,
    backend: str | None = None,
    *,
    sizes: ArrayLike | None = None,
) -> tuple[NDArray[np.int64], NDArray[np.uint8]]: ...
def backends() -> list[str]: ...
def default_backend() -> str: ...
