"""Checks a user's finders against ours, and then races them."""

import operator
import os
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

from tercet._batch import count_sets, deal, default_backend
from tercet._game import Game, Variant
from tercet._reading import read_boards
from tercet._support.errors import Error

from .cases import boards_worth, race_counting, race_listing
from .checks import check
from .entrants import Boards, Entrant, Finder, Form, enter, index_of
from .hard_boards import hard_boards
from .result import Benchmark
from .timing import MOST_TRIES, Figure, Race, machine, measure, nanoseconds

SIZES = (9, 12, 15, 16, 21, 27, 81)
"""Those at which the pair table has code of its own for both kinds of work."""

_FEW_BOARDS = 5
_ROUND_NS = 50_000_000


class NoisyRaceWarning(RuntimeWarning):
    """The machine was too busy for some figures to be trusted."""


@dataclass(frozen=True)
class _Course:
    """The boards of one size: those `given`, or else deals, of a fixed `count` or of any."""

    size: int
    variant: str | Variant | None
    seed: int
    count: int | None
    given: Boards | None = None

    def boards(self, wanted: int) -> Boards:
        if self.given is not None:
            return self.given
        return deal(self.count or wanted, self.size, self.seed, variant=self.variant)

    def trial_boards(self) -> Boards:
        others = deal(_FEW_BOARDS - 1, self.size, self.seed, variant=self.variant)
        return np.vstack([hard_boards(self.size, self.variant)[:1], others])

    def qualify(self, entrant: Entrant) -> int:
        """Checks ever more boards, until a round is long enough to time. Gives their number."""
        is_batch = entrant.form.rows is None
        most = self.count or boards_worth(1_000_000 if is_batch else 20_000, self.size)
        source = f"seed {self.seed}" if self.given is None else "of those given"
        for tried in (min(most, 16 * 4**step) for step in range(16)):
            boards, answers = self.boards(tried), list[object]()
            took = nanoseconds(partial(_keep, entrant.job(boards), answers))
            check(entrant, boards, answers[0], self.variant, source)
            if len(boards) == most or took >= _ROUND_NS:
                break
        hard = hard_boards(self.size, self.variant)
        check(entrant, hard, entrant.job(hard)(), self.variant, None)
        return len(boards)

    def races(self, entrants: list[Entrant], backend: str) -> Iterator[tuple[str, Race]]:
        """Finders of one form and one number of boards share their rounds, and tercet's time."""
        if not entrants:
            boards = self.boards(boards_worth(1_000_000, self.size))
            yield "count", race_counting(backend, boards)
            yield "list", race_listing(backend, boards)
        heats: dict[tuple[Form, int], list[Entrant]] = defaultdict(list)
        for entrant in entrants:
            heats[entrant.form, self.qualify(entrant)].append(entrant)
        for (form, count), heat in heats.items():
            boards = self.boards(count)
            ours = form.job(form.ours(backend, self.variant), boards)
            rivals = {entrant.name: entrant.job(boards) for entrant in heat}
            yield form.work, Race(count, ours, rivals, self.size)


def _keep(job: Any, answers: list[object]) -> None:
    answers.append(job())


def _at_least_one(value: SupportsIndex, name: str) -> int:
    if operator.index(value) < 1:
        raise Error(f"{name} is {value}, but must be at least 1")
    return operator.index(value)


def _by_size(boards: Any, variant: str | Variant | None) -> list[Boards]:
    if isinstance(boards, str | os.PathLike) or hasattr(boards, "columns"):
        boards = read_boards(boards, variant=variant)
    elif isinstance(boards, Iterator):
        boards = list(boards)
    if np.ndim(counts := count_sets(boards, variant=variant)) == 0 or np.size(counts) == 0:
        raise Error("boards must be a number, or hold one row or more", kind="bad-size")
    if isinstance(boards, np.ndarray) and boards.dtype.kind in "iu":
        return [np.ascontiguousarray(boards, np.uint8).reshape(np.size(counts), boards.shape[-1])]
    rows: dict[int, list[list[int]]] = defaultdict(list)
    try:
        for board in boards:
            rows[len(board)].append(list(map(index_of, board)))
    except TypeError:
        raise TypeError("boards must be a number, or rows of cards or of indices") from None
    return [np.array(rows[size], np.uint8) for size in sorted(rows)]


def _courses(
    boards: Any, sizes: Iterable[int] | None, variant: str | Variant | None, seed: int
) -> list[_Course]:
    if boards is not None and not isinstance(boards, int | np.integer):
        if sizes is not None:
            raise Error("boards that are given have their own sizes, so give no sizes")
        given = _by_size(boards, variant)
        return [_Course(rows.shape[1], variant, seed, len(rows), rows) for rows in given]
    count = None if boards is None else _at_least_one(boards, "boards")
    if sizes is None:
        sizes = SIZES if variant is None else [Game(variant, deck=()).table_size]
    checked = {deal(0, size, seed, variant=variant).shape[1]: None for size in sizes}
    if not checked:
        raise Error("sizes is empty", kind="bad-size")
    return [_Course(size, variant, seed, count) for size in checked]


def _named(finders: Mapping[str, Finder] | Finder | None) -> Mapping[str, Finder]:
    if callable(finders):
        finders = {getattr(finders, "__name__", "finder"): finders}
    if not isinstance(finders, Mapping | None) or not all(map(callable, (finders or {}).values())):
        raise TypeError('finders must map names to functions, as in {"mine": count}')
    if "tercet" in (finders or {}):
        raise Error("the name 'tercet' is taken: give that finder another")
    return finders or {}


def benchmark(
    finders: Mapping[str, Finder] | Finder | None = None,
    sizes: Iterable[int] | None = None,
    *,
    boards: int | ArrayLike | os.PathLike[str] | None = None,
    rounds: int = 5,
    seed: int = 1,
    backend: str | None = None,
    variant: str | Variant | None = None,
) -> Benchmark:
    """Check each finder against tercet, also on boards made to be hard, and then race it.

    A finder takes an (n, size) uint8 array of card indices, and gives what count_sets, has_set,
    first_set or list_sets does. Or it does so for one board; or it is a C function, from ctypes.
    A wrong answer raises tercet.Error, which names the first board that differs.

    finders: with none, tercet races the pair table and vectorised C++
    boards: your own, or how many to deal; by default, enough for a round of a twentieth of a second
    """
    finders = _named(finders)
    rounds = _at_least_one(rounds, "rounds")
    backend = backend or default_backend()
    deal(0, backend=backend)  # A wrong name fails before any work.
    variant = None if variant == "standard" else variant
    courses = _courses(boards, sizes, variant, seed)
    if not finders and variant is not None:  # The baselines know only the standard game.
        scalar = partial(count_sets, threads=1, backend="scalar", variant=variant)
        finders = {"tercet's scalar backend": scalar}

    trial = min(courses, key=lambda course: abs(course.size - 12))
    entrants = [enter(str(name), find, trial.trial_boards()) for name, find in finders.items()]
    figures: list[Figure] = []
    for course in courses:
        for work, race in course.races(entrants, backend):
            figures += measure(work, race, rounds)
    if noisy := sum(one.noisy for one in figures):
        message = f"{noisy} of {len(figures)} figures stayed noisy in {MOST_TRIES} tries"
        warnings.warn(f"{message}: is the machine busy?", NoisyRaceWarning, stacklevel=2)
    dealt_from = operator.index(seed) if trial.given is None else None
    name = Game(variant or "standard", deck=()).variant
    return Benchmark(tuple(figures), backend, machine(backend), dealt_from, name)
