"""Data sets for machine learning. NumPy is imported on use, so that commands start quickly."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, overload

from tercet._batch import to_attributes
from tercet._core import Deck
from tercet._native import puzzles as native
from tercet._reading import write_cards
from tercet._support import fresh_seed
from tercet._support.errors import Error
from tercet._support.types import ProgressCallback

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray


@dataclass(frozen=True, eq=False)
class Hands:
    """One split of a data set: (n, size) card `indices`, and n `labels` that are 1 for a SET."""

    indices: NDArray[np.uint8 | np.uint16] = field(repr=False)
    labels: NDArray[np.uint8] = field(repr=False)
    seed: int
    attribute_count: int = 4

    def __len__(self) -> int:
        return len(self.labels)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        """The indices, so that the batch calls take Hands."""
        return self.indices.astype(self.indices.dtype if dtype is None else dtype, copy=bool(copy))

    def __repr__(self) -> str:
        return f"<Hands: {len(self)} of {self.indices.shape[1]} cards, seed {self.seed}>"

    @property
    def attributes(self) -> NDArray[np.uint8]:
        """Shape (n, size, attribute_count): number, color, shading and so on, each 0 to 2."""
        return to_attributes(self.indices, attributes=self.attribute_count)

    def to_columns(self) -> dict[str, NDArray[Any]]:
        """For a data frame: `card1` and so on, and `has_set`, as `tercet sample` writes them."""
        cards = {f"card{place}": column for place, column in enumerate(self.indices.T, 1)}
        return cards | {"has_set": self.labels}

    def text(self, notation: str = "words") -> list[str]:
        """Each hand as write_cards writes it."""
        if self.attribute_count > 5:
            raise Error("cards of six attributes have no text; use their indices or attributes")
        names, separator = _names(self.attribute_count, notation)
        return list(map(separator.join, names[self.indices].tolist()))


@functools.lru_cache(16)
def _names(attributes: int, notation: str) -> tuple[NDArray[np.object_], str]:
    """Each card's text, and what stands between two."""
    import numpy as np

    cards = Deck("set" if attributes == 4 else "mega").cards
    names = [write_cards([card], notation) for card in cards]
    separator = write_cards(cards[:2], notation)[len(names[0]) : -len(names[1])]
    return np.array(names, object), separator


@overload
def sample_hands(
    size: int,
    splits: int,
    seed: int | None = None,
    *,
    disjoint: str = "cards",
    near_misses: bool = False,
    sets: int | None = None,
    attributes: int = 4,
    progress: ProgressCallback | None = None,
) -> Hands: ...
@overload
def sample_hands(
    size: int,
    splits: Mapping[str, int],
    seed: int | None = None,
    *,
    disjoint: str = "cards",
    near_misses: bool = False,
    sets: int | None = None,
    attributes: int = 4,
    progress: ProgressCallback | None = None,
) -> dict[str, Hands]: ...
@overload
def sample_hands(
    size: int,
    splits: Iterable[int],
    seed: int | None = None,
    *,
    disjoint: str = "cards",
    near_misses: bool = False,
    sets: int | None = None,
    attributes: int = 4,
    progress: ProgressCallback | None = None,
) -> list[Hands]: ...
def sample_hands(
    size: int,
    splits: int | Mapping[str, int] | Iterable[int],
    seed: int | None = None,
    *,
    disjoint: str = "cards",
    near_misses: bool = False,
    sets: int | None = None,
    attributes: int = 4,
    progress: ProgressCallback | None = None,
) -> Hands | dict[str, Hands] | list[Hands]:
    """Hands of `size` cards, half of them with a SET.

    `splits` is a number of hands, a list of such numbers, or a dict such as
    {"train": 8000, "test": 2000}; the result has the same form. No hand repeats a card, and no
    two hands in any splits have the same cards.

    disjoint: with "relabel", no hand is a relabelling of one in another split
    near_misses: each hand with no SET has three cards that fail in only one attribute
    sets: each hand with a SET has exactly so many
    attributes: 4, 5 or 6
    """
    import numpy as np

    seed = fresh_seed() if seed is None else seed
    named = splits.values() if isinstance(splits, Mapping) else splits
    counts = named if isinstance(named, Iterable) else [named]
    drawn = native.sample_hands(
        size, counts, seed, disjoint, bool(near_misses), sets, attributes, progress
    )
    index: Any = np.uint16 if attributes > 5 else np.uint8
    parts = [
        Hands(
            np.frombuffer(indices, np.uint16).astype(index).reshape(-1, size),
            np.asarray(labels),
            seed,
            attributes,
        )
        for indices, labels in drawn
    ]
    if isinstance(splits, Mapping):
        return dict(zip(splits, parts, strict=True))
    return parts if isinstance(splits, Iterable) else parts[0]
