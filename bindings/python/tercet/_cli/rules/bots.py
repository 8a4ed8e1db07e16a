"""From --bot to the bots that take the seats."""

import pkgutil
import runpy
from collections.abc import Sequence

import tercet
from tercet.rules._values import OwnBot

NAMES = "random, greedy, lookahead or ismcts"

# Other games keep the default that scripts with a seed were written against.
_BEST_BY_SEARCH = ("duel", "hearts", "spades")


def usual_opponent(game: str) -> str:
    return "ismcts" if game in _BEST_BY_SEARCH else "lookahead"


def _bot(given: str) -> str | OwnBot:
    place, colon, name = given.rpartition(":")
    if not colon:
        return given
    try:
        if place.endswith(".py"):
            found = runpy.run_path(place).get(name)
        else:
            found = getattr(pkgutil.resolve_name(f"{place}:"), name, None)
    except (ImportError, SyntaxError, ValueError) as error:
        raise tercet.Error(f"cannot load the bot {given!r}: {error}") from None
    if not callable(found):
        raise tercet.Error(f"{place!r} has no function {name!r}", kind="unknown-name")
    own: OwnBot = found
    return own


def seated(flags: Sequence[str]) -> list[str | OwnBot]:
    return [_bot(given.strip()) for flag in flags for given in flag.split(",")]
