"""tercet simulate"""

import contextlib
import decimal
import sys
from pathlib import Path
from typing import cast

import click

import tercet
from tercet._simulation.result import Kind, check_kind

from .long_runs import checkpoint_option, long_run, scheduler_option
from .support import (
    backend_option,
    json_option,
    progress_bar,
    seed_option,
    threads_option,
)


def _count(text: str) -> int:
    """Billions are easier to type as 1e9, 1_000_000_000 or 1,000,000,000."""
    groups = text.split(",")
    with contextlib.suppress(ArithmeticError):
        number = decimal.Decimal("".join(groups))
        if all(len(group) == 3 for group in groups[1:]) and 0 <= number < 2**64 and number % 1 == 0:
            return int(number)
    raise tercet.Error(f"games is {text!r}; give a whole number, as 1000000 or 1e6")


@click.command()
@click.argument("games", required=False, help="How many, as 1e9; a million by default.")
@click.option("--games", "games_option", metavar="N", help="The same as GAMES.")
@click.option("--policy", default="random", help="first, random, most-similar or planner.")
@click.option("--effort", type=int, help="The planner's, from 1 to 5; 3 by default.")
@click.option("--variant", default="standard", help=f"One of {', '.join(tercet.VARIANTS)}.")
@click.option("--table-size", type=int, help="The variant's own by default.")
@seed_option
@click.option("--start", default=0, help="The number of the first game.")
@click.option("--by-deck", is_flag=True, help="Also count tables by cards in the deck.")
@click.option("--by-sets", is_flag=True, help="Also count tables by the SETs on them.")
@click.option("--by-kind", is_flag=True, help="Also count the SETs taken by their kind.")
@click.option("--by-largest-table", is_flag=True, help="Also count games by their largest table.")
@threads_option
@backend_option
@scheduler_option
@checkpoint_option
@json_option
@click.option(
    "--csv",
    metavar="KIND",
    help="Print CSV: cards_left, tables, tables_by_deck, tables_by_sets, sets_by_kind "
    "or largest_table.",
)
def simulate(
    games: str | None,
    games_option: str | None,
    policy: str,
    effort: int | None,
    variant: str,
    table_size: int | None,
    seed: int | None,
    start: int,
    by_deck: bool,
    by_sets: bool,
    by_kind: bool,
    by_largest_table: bool,
    threads: int | None,
    backend: str | None,
    scheduler: str | None,
    checkpoint: Path | None,
    as_json: bool,
    csv: str | None,
) -> None:
    """Play many games. Counts how they end, and how often there is no SET."""
    if games is not None and games_option is not None:
        raise tercet.Error("give GAMES or --games, not both")
    count = _count(next(text for text in (games, games_option, "1e6") if text is not None))
    if csv is not None:
        check_kind(csv)
        if as_json:
            raise tercet.Error("give --json or --csv, not both")
    with long_run(scheduler, checkpoint) as client, progress_bar("Simulating") as progress:
        result = tercet.simulate(
            *(count, policy, seed, start, client),
            variant=variant,
            table_size=table_size,
            by_deck=by_deck or csv == "tables_by_deck",
            by_sets=by_sets or csv == "tables_by_sets",
            by_kind=by_kind or csv == "sets_by_kind",
            by_largest_table=by_largest_table or csv == "largest_table",
            threads=threads,
            backend=backend,
            checkpoint=checkpoint,
            progress=progress,
            effort=effort,
        )
    if csv is None:
        print(result.to_json() if as_json else result)
        return
    if seed is None:  # The other forms of output hold the seed.
        print(f"seed {result.seed}", file=sys.stderr)
    sys.stdout.write(result.to_csv(cast(Kind, csv)))
