"""A user's finder: what it takes, what it gives, and the call of ours that does the same."""

import ctypes
import math
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from tercet._batch import count_sets, first_set, has_set, list_sets
from tercet._core import Card, find_sets
from tercet._game import Variant, find_claims
from tercet._support.errors import Error

from .timing import Job

Finder = Callable[[Any], Any]
Boards = NDArray[np.uint8]
Gives = Literal["count", "has", "first", "list"]
Rows = Callable[[Boards], list[Any]]

_BATCH_CALLS: dict[Gives, Callable[..., Any]] = {
    "count": count_sets,
    "has": has_set,
    "first": first_set,
    "list": list_sets,
}
_C_FUNCTION = ctypes.CFUNCTYPE(None).__mro__[1]  # Their base class has no public name.
_LONGEST_CLAIM = 8
_UNWRITTEN = 0xFE
_TAKES: dict[str, Rows | None] = {
    "an array of boards": None,
    "one board as a list": np.ndarray.tolist,
    "one board as an array": list,
}


@dataclass(frozen=True)
class Form:
    gives: Gives
    rows: Rows | None  # None if it takes all the boards at once.

    @property
    def work(self) -> str:
        return self.gives if self.rows is None else f"{self.gives}-one"

    def job(self, find: Finder, boards: Boards) -> Job:
        if self.rows is None:
            return partial(find, boards.copy())
        rows = self.rows(boards.copy())
        return lambda: list(map(find, rows))

    def ours(self, backend: str, variant: str | Variant | None) -> Finder:
        call = _BATCH_CALLS[self.gives]
        if self.rows is None:
            return partial(call, threads=1, backend=backend, variant=variant)
        if variant is None:
            return find_sets if self.gives == "list" else call
        return partial(find_claims if self.gives == "list" else call, variant=variant)


@dataclass(frozen=True)
class Entrant:
    name: str
    find: Finder
    form: Form

    def job(self, boards: Boards) -> Job:
        return self.form.job(self.find, boards)


def enter(name: str, find: Finder, boards: Boards) -> Entrant:
    """Tries each form of call in turn, since a function does not say what it takes.

    The first board must hold a SET, if any of its size can.
    """
    if isinstance(find, _C_FUNCTION):
        find = _calling_c(find, boards)
    faults: list[str] = []
    cause: Exception | None = None
    for takes, rows in _TAKES.items():
        try:
            answer = find(boards.copy() if rows is None else rows(boards.copy())[0])
            is_lazy = isinstance(answer, Iterable) and hasattr(answer, "__next__")
            if gives := _of_batch(answer, len(boards)) if rows is None else _of_one(answer):
                # The call of a generator alone would do no work.
                whole = (lambda board: list(find(board))) if is_lazy else find
                return Entrant(name, whole, Form(gives, rows))
            faults.append(f"given {takes}, it gives {answer!r:.60}")
        except Exception as error:
            faults.append(f"given {takes}, {type(error).__name__}: {error}")
            cause = cause or error
    raise Error(f"{name} gives neither counts nor SETs: {'; '.join(faults)}") from cause


def _of_batch(answer: Any, boards: int) -> Gives | None:
    if isinstance(answer, tuple) and len(answer) == 2 and np.shape(answer[0]) == (boards + 1,):
        return "list"
    answers = np.asarray(answer)
    if answers.shape == (boards,) and answers.dtype.kind in "biuf":
        return "has" if answers.dtype == bool else "count"
    is_firsts = answers.ndim == 2 and len(answers) == boards and answers.dtype.kind in "iu"
    return "first" if is_firsts else None


def _of_one(answer: Any) -> Gives | None:
    if isinstance(answer, int | float | np.generic) or getattr(answer, "shape", None) == ():
        return "has" if np.asarray(answer).dtype == bool else "count"
    if not isinstance(answer, Iterable):
        return None
    items = list(answer)
    is_one_claim = bool(items) and not isinstance(items[0], Iterable)
    claims_in([items] if is_one_claim else items)  # It raises unless they are cards or positions.
    return "first" if is_one_claim else "list"


def index_of(card: Any) -> int:
    """Only the 81 cards stand for integers."""
    return card.index if isinstance(card, Card) else operator.index(card)


def claims_in(claims: Iterable[Iterable[Any]]) -> list[tuple[int, ...]]:
    return sorted(tuple(sorted(map(index_of, cards))) for cards in claims)


def _calling_c(function: Any, trial: Boards) -> Finder:
    """void function(const uint8_t* boards, size_t n, size_t size, void* answers)

    How far it writes tells what it gives for each board: a bool, a uint16_t count, or positions.
    """
    pointer, size = ctypes.c_void_p, ctypes.c_size_t
    address = ctypes.cast(function, pointer).value or 0
    call = ctypes.CFUNCTYPE(None, pointer, size, size, pointer)(address)
    room = np.full(len(trial) * _LONGEST_CLAIM, _UNWRITTEN, np.uint8)
    call(trial.ctypes.data, *trial.shape, room.ctypes.data)
    written = int(np.flatnonzero(room != _UNWRITTEN).max(initial=-1)) + 1
    width = math.ceil(written / len(trial))
    dtype: Any = {0: np.uint16, 1: np.bool_, 2: np.uint16}.get(width, (np.uint8, width))

    def find(boards: Boards, _kept_alive: object = function) -> NDArray[Any]:
        answers = np.zeros(len(boards), dtype)
        call(boards.ctypes.data, *boards.shape, answers.ctypes.data)
        return answers

    return find
