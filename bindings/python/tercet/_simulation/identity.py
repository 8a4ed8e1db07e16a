"""Whether two runs had one policy of the user's own. docs/simulation.md has the rules."""

import contextlib
import pickle
import random
import sys
from collections.abc import Iterator
from dataclasses import replace

from .result import SimulationResult
from .settings import Settings

_MOST_REMEMBERED = 10_000

_first_digests: dict[str, str] = {}
"""From the digest that a run left a policy with, to the one that it had before its first run."""


@contextlib.contextmanager
def identified(settings: Settings) -> Iterator[Settings]:
    """With the policy's digest. What it does to itself within, as to a cache, is no change."""
    if settings.function is None:
        yield settings
        return
    from .digest import Digester  # Its imports are slow, and built-in policies need none.

    before = Digester(settings.function).digest
    digest = _first_digests.get(before, before)
    try:
        yield replace(settings, digest=digest)
    finally:
        if (after := Digester(settings.function).digest) != before:
            _first_digests.setdefault(after, digest)
            for oldest in list(_first_digests)[:-_MOST_REMEMBERED]:
                _first_digests.pop(oldest, None)


def plays_otherwise(settings: Settings, counted: SimulationResult) -> bool:
    """Plays the games again, which shows what no digest can: a file that the policy reads, say.

    Other counts prove nothing if the policy draws at random, does not repeat its own games, or
    keeps state and is no longer fresh.
    """
    from .digest import Digester

    here = replace(settings, backend=None)  # Only the workers need have the backend.

    def replay() -> SimulationResult:
        first, *others = map(here.simulate, counted.ranges)
        return sum(others, first)

    is_fresh = Digester(settings.function).digest == settings.digest
    try:
        if (first := replay()) == counted:
            return False
        before = Digester(settings.function)
        drawn = _random_state(before.generators)
        repeats = replay() == first and _random_state(before.generators) == drawn
    except Exception:  # It may need what only the workers have.
        return False
    return repeats and (is_fresh or Digester(settings.function).digest == before.digest)


def _random_state(generators: list[object]) -> bytes:
    """It changes with a draw from any of these, or from a global one."""
    numpy_random = sys.modules.get("numpy.random")
    return pickle.dumps((generators, random.getstate(), numpy_random and numpy_random.get_state()))
