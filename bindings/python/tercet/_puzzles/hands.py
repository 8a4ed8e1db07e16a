"""Data sets for machine learning. NumPy is imported on use, so that commands start quickly."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, overload

from tercet._core import to_attributes
from tercet._native import puzzles as native
from tercet._notation import write_cards
from tercet._support import fresh_seed
from tercet._support.types import ProgressCallback

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray


@dataclass(frozen=True, eq=False)
class Hands:
    """One split of a data set: (n, size) card `indices`, and n `labels` that are 1 for a SET."""

    indices: NDArray[np.uint8] = field(repr=False)
    labels: NDArray[np.uint8] = field(repr=False)
    seed: int

    def __len__(self) -> int:
        return len(self.labels)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        """The indices, so that the batch calls take Hands."""
        return self.indices.astype(self.indices.dtype if dtype is None else dtype, copy=bool(copy))

    def __repr__(self) -> str:
        return f"<Hands: {len(self)} of {self.indices.shape[1]} cards, seed {self.seed}>"

    @property
    def attributes(self) -> NDArray[np.uint8]:
        """Shape (n, size, 4): number, color, shading and shape, each 0 to 2."""
        return to_attributes(self.indices)

    def text(self, notation: str = "words") -> list[str]:
        """Each hand as write_cards writes it."""
        write_cards((), notation)  # A wrong name is an error even with no hands.
        return [write_cards(hand.tolist(), notation) for hand in self.indices]


@overload
def sample_hands(
    size: int, splits: int, seed: int | None = None, *, progress: ProgressCallback | None = None
) -> Hands: ...
@overload
def sample_hands(
    size: int,
    splits: Mapping[str, int],
    seed: int | None = None,
    *,
    progress: ProgressCallback | None = None,
) -> dict[str, Hands]: ...
@overload
def sample_hands(
    size: int,
    splits: Iterable[int],
    seed: int | None = None,
    *,
    progress: ProgressCallback | None = None,
) -> list[Hands]: ...
def sample_hands(
    size: int,
    splits: int | Mapping[str, int] | Iterable[int],
    seed: int | None = None,
    *,
    progress: ProgressCallback | None = None,
) -> Hands | dict[str, Hands] | list[Hands]:
    """Hands of `size` cards, half of them with a SET.

    `splits` is a number of hands, a list of such numbers, or a dict such as
    {"train": 8000, "test": 2000}; the result has the same form. No hand repeats a card, and no
    two hands in any splits have the same cards.
    """
    import numpy as np

    if isinstance(splits, Mapping):
        parts = sample_hands(size, list(splits.values()), seed, progress=progress)
        return dict(zip(splits, parts, strict=True))
    if not isinstance(splits, Iterable):
        return sample_hands(size, [splits], seed, progress=progress)[0]
    seed = fresh_seed() if seed is None else seed
    return [
        Hands(np.asarray(indices).reshape(-1, size), np.asarray(labels), seed)
        for indices, labels in native.sample_hands(size, splits, seed, progress)
    ]
