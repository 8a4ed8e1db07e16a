"""The arguments and options that several commands of `tercet rules` share."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import click

import tercet
from tercet._native.rules import DEFAULT_MEGABYTES, DEFAULT_SECONDS

from .inputs import Start

game_argument = click.argument("game", help="A name from `tercet rules list`, or a rule file.")
set_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="Set an option, as draw=3 or players=4.",
)
deal_seed_option = click.option("--seed", type=int, help="Shuffle with this seed.")
number_option = click.option(
    "--game-number", "number", type=int, help="Which of the seed's deals; 0 by default."
)
deal_option = click.option(
    "--deal", type=int, help="A FreeCell deal number, as Microsoft and FreeCell Pro count."
)
layout_option = click.option(
    "--layout",
    metavar="FILE",
    help="Start with the cards where this file puts them: "
    "tercet's, fc-solve's, PySolFC's or Solvitaire's.",
)
load_option = click.option("--load", metavar="FILE", help="Go on from a saved match.")
seconds_option = click.option(
    "--seconds", type=float, default=DEFAULT_SECONDS, help="Give up a deal after this long."
)
megabytes_option = click.option(
    "--megabytes",
    type=int,
    default=DEFAULT_MEGABYTES,
    help="Give up a deal at this much memory in all.",
)
positions_option = click.option(
    "--positions", type=int, help="Give up a deal after this many positions: a limit that repeats."
)
prune_option = click.option(
    "--prune/--no-prune", default=True, help="Use the file's hints that leave moves out."
)


def takes_position(if_missing: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Adds the game and the flags that give a position. The command gets it as its `match`."""
    flags = (
        game_argument,
        set_option,
        deal_seed_option,
        number_option,
        deal_option,
        layout_option,
        load_option,
    )

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def run(game: str, settings: Sequence[str], **given: Any) -> None:
            start = Start(*map(given.pop, ("seed", "number", "deal", "layout", "load")))
            match = start.match(game, settings)
            if not start.is_given:
                raise tercet.Error(f"{if_missing}: give --seed, --deal, --layout or --load")
            command(match, **given)

        return functools.reduce(lambda inner, flag: flag(inner), reversed(flags), run)

    return decorate
