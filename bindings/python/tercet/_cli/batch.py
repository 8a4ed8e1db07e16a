"""tercet deal and bench"""

import dataclasses
import json
from typing import Annotated

import typer

import tercet
from tercet._bench import RACES, measure

from .support import BackendOption, JsonOption, SeedOption, seed_or_fresh

app = typer.Typer()

_BOARDS_AT_A_TIME = 10_000
_ROW = "{:<14}{:>11}{:>13}{:>9}  {}"


@app.command()
def deal(
    cards: Annotated[int, typer.Option(help="How many cards, up to 81.")] = 81,
    seed: SeedOption = None,
    boards: Annotated[int, typer.Option(min=0, help="How many deals, one on each line.")] = 1,
) -> None:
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


@app.command()
def bench(
    work: Annotated[
        list[str] | None, typer.Argument(help=f"Some of {', '.join(RACES)}; all by default.")
    ] = None,
    backend: BackendOption = None,
    boards: Annotated[
        int, typer.Option(min=100, max=10**8, help="Boards in a run; a fifth as many games.")
    ] = 1_000_000,
    rounds: Annotated[int, typer.Option(min=1, help="Runs of each side; the best counts.")] = 5,
    as_json: JsonOption = False,
) -> None:
    """Time tercet on this machine, beside the fastest scalar baselines."""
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
