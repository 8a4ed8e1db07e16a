"""tercet deal and bench"""

import dataclasses
import json
from collections.abc import Sequence

import click

import tercet
from tercet._bench import RACES, measure

from .support import backend_option, json_option, seed_option, seed_or_fresh

_BOARDS_AT_A_TIME = 10_000
_ROW = "{:<14}{:>11}{:>13}{:>9}  {}"


@click.command()
@click.option("--cards", default=81, help="How many cards, up to 81.")
@seed_option
@click.option(
    "--boards", type=click.IntRange(0), default=1, help="How many deals, one on each line."
)
def deal(cards: int, seed: int | None, boards: int) -> None:
    """Print a shuffled deck, or its first cards, as codes."""
    if not 0 <= cards <= len(tercet.DECK):
        raise tercet.Error(
            f"--cards is {cards}, but must be from 0 to {len(tercet.DECK)}", kind="bad-size"
        )
    seed = seed_or_fresh(seed)
    codes = [card.code for card in tercet.DECK]
    for start in range(0, boards, _BOARDS_AT_A_TIME):
        rows = tercet.deal(min(_BOARDS_AT_A_TIME, boards - start), cards, seed, start).tolist()
        print("\n".join(" ".join([codes[index] for index in row]) for row in rows))


@click.command()
@click.argument("work", nargs=-1, help=f"Some of {', '.join(RACES)}; all by default.")
@backend_option
@click.option(
    "--boards",
    type=click.IntRange(100, 10**8),
    default=1_000_000,
    help="Boards in a run; a fifth as many games.",
)
@click.option(
    "--rounds", type=click.IntRange(1), default=5, help="Runs of each side; the best counts."
)
@json_option
def bench(
    work: Sequence[str], backend: str | None, boards: int, rounds: int, as_json: bool
) -> None:
    """Time tercet here, beside the fastest scalar baselines."""
    if unknown := [name for name in work or [] if name not in RACES]:
        message = f"there is no benchmark '{unknown[0]}'; there are: {', '.join(RACES)}"
        raise tercet.Error(message, kind="unknown-name")
    backend = backend or tercet.default_backend()
    tercet.count_sets([], backend=backend)  # A wrong name fails before anything is printed.
    figures = (measure(name, backend, boards, rounds) for name in work or RACES)
    if as_json:
        rows = [{**dataclasses.asdict(figure), "ratio": figure.ratio} for figure in figures]
        print(json.dumps({"backend": backend, "figures": rows}))
        return
    print(f"tercet {tercet.__version__}, backend {backend}. Times are for a board, game or call.")
    print(_ROW.format("work", "tercet", "baseline", "ratio", "the baseline"))
    for figure in figures:
        times = f"{figure.tercet_ns:.1f} ns", f"{figure.baseline_ns:.1f} ns"
        print(_ROW.format(figure.work, *times, f"{figure.ratio:.2f}×", figure.against), flush=True)
