"""tercet deal"""

import sys

import click

import tercet

from .support import seed_option, seed_or_fresh, variant_option

_BOARDS_AT_A_TIME = 10_000


@click.command()
@click.option("--cards", type=int, help="How many cards; the whole deck by default.")
@variant_option
@seed_option
@click.option(
    "--boards", type=click.IntRange(0), default=1, help="How many deals, one on each line."
)
def deal(cards: int | None, variant: str | None, seed: int | None, boards: int) -> None:
    """Print a shuffled deck, or its first cards, as codes."""
    variant = "standard" if variant is None else variant
    codes = {card.index: card.code for card in tercet.Game(variant).deck}
    cards = len(codes) if cards is None else cards
    if not 0 <= cards <= len(codes):
        raise tercet.Error(
            f"--cards is {cards}, but must be from 0 to {len(codes)}", kind="bad-size"
        )
    from .rows import joined

    seed = seed_or_fresh(seed)
    spaced, ending = ([codes.get(at, "") + end for at in range(max(codes) + 1)] for end in " \n")
    for start in range(0, boards, _BOARDS_AT_A_TIME):
        some = min(_BOARDS_AT_A_TIME, boards - start)
        rows = tercet.deal(some, cards, seed, start, variant=variant)
        lines = joined((spaced, rows[:, :-1]), (ending, rows[:, -1:])) if cards else b"\n" * some
        sys.stdout.buffer.write(lines)
