"""Type aliases that the whole package shares."""

from collections.abc import Callable, Iterable, Sequence
from typing import SupportsIndex, TypeAlias

CardLike: TypeAlias = SupportsIndex | str
"""A Card, its index, or text that names it."""

BoardLike: TypeAlias = Iterable[CardLike] | str
"""Distinct cards, or text that holds them."""

Background: TypeAlias = str | Sequence[int]
"""A CSS color, or red, green and blue from 0 to 255."""

ProgressCallback: TypeAlias = Callable[[int, int], object]
"""Called with (done, total) during a long call; total is 0 if unknown. Return False to stop."""
Columns: TypeAlias = str | Iterable[str] | None
