"""tercet deal"""

from typing import Annotated

import typer

import tercet

from ._common import SeedOption, seed_or_fresh

app = typer.Typer()

_BOARDS_AT_A_TIME = 10_000


@app.command()
def deal(
    cards: Annotated[int, typer.Option(help="How many cards, up to 81.")] = 81,
    seed: SeedOption = None,
    boards: Annotated[int, typer.Option(min=0, help="How many deals, one on each line.")] = 1,
) -> None:
    """Print a shuffled deck, or its first cards, as codes."""
    if not 0 <= cards <= len(tercet.DECK):
        raise tercet.Error(f"--cards is {cards}, but must be from 0 to {len(tercet.DECK)}")
    seed = seed_or_fresh(seed)
    codes = [card.code for card in tercet.DECK]
    for start in range(0, boards, _BOARDS_AT_A_TIME):
        rows = tercet.deal(min(_BOARDS_AT_A_TIME, boards - start), cards, seed, start).tolist()
        print("\n".join(" ".join([codes[index] for index in row]) for row in rows))
