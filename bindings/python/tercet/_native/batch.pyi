from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._support.types import CardLike
from .core import Card, MegaCard

_Boards: TypeAlias = ArrayLike | Iterable[Iterable[CardLike | MegaCard]]
# Any, so that it still passes for the type that four attributes give. Six need a wider one.
_Unsigned: TypeAlias = NDArray[np.unsignedinteger[Any]]

def deal(
    n: SupportsIndex,
    size: SupportsIndex = 12,
    seed: SupportsIndex | None = None,
    start: SupportsIndex = 0,
    *,
    threads: int | None = None,
    backend: str | None = None,
    attributes: SupportsIndex = 4,
) -> _Unsigned: ...
@overload
def count_sets(  # type: ignore[overload-overlap]
    boards: str | Sequence[Card | MegaCard | int | str],
    threads: int | None = None,
    backend: str | None = None,
    *,
    sizes: None = None,
    attributes: SupportsIndex | None = None,
) -> int: ...
@overload
def count_sets(
    boards: _Boards,
    threads: int | None = None,
    backend: str | None = None,
    *,
    sizes: ArrayLike | None = None,
    attributes: SupportsIndex | None = None,
) -> _Unsigned: ...
def list_sets(
    boards: _Boards,
    threads: int | None = None,
    backend: str | None = None,
    *,
    sizes: ArrayLike | None = None,
    attributes: SupportsIndex | None = None,
) -> tuple[NDArray[np.int64], _Unsigned]: ...
def backends() -> list[str]: ...
def default_backend() -> str: ...
