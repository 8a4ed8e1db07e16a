"""tercet simulate"""

import concurrent.futures
import contextlib
import decimal
import logging
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

import click

import tercet
from tercet._simulation.result import Kind, check_kind
from tercet._support.extras import needing
from tercet._support.terminal import printable

from .support import (
    backend_option,
    json_option,
    progress_bar,
    saving_before_exit,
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


@contextlib.contextmanager
def _dask_client(address: str | None) -> Iterator[Any]:
    if address is None:
        yield None
        return
    if not address.strip():  # Dask would start a cluster of its own.
        raise tercet.Error("--scheduler is empty; give an address, as tcp://HOST:8786")
    with needing("dask", "--scheduler needs Dask"):
        from distributed import Client, KilledWorker
        from distributed.comm.addressing import get_address_host_port
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # It logs tracebacks.
    try:
        get_address_host_port(address)
    except ValueError as error:
        raise tercet.Error(f"--scheduler is {address!r}: {error}") from error
    try:
        with Client(address, set_as_default=False) as client:  # type: ignore[no-untyped-call]
            yield client
    except KilledWorker as error:
        raise tercet.Error(
            f"the cluster at {address} gave up the run: {error}", kind="stopped"
        ) from error
    except concurrent.futures.CancelledError as error:
        raise tercet.Error(
            f"the scheduler at {address} was lost or cancelled the run", kind="stopped"
        ) from error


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
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option(
    "--checkpoint",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Save progress here, and resume from it.",
)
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
    try:
        with (
            saving_before_exit(),
            _dask_client(scheduler) as client,
            progress_bar("Simulating") as progress,
        ):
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
    except KeyboardInterrupt:
        if checkpoint is not None:
            print(
                f"Stopped. The same command resumes from {printable(checkpoint)}.", file=sys.stderr
            )
        raise
    if csv is None:
        print(result.to_json() if as_json else result)
        return
    if seed is None:  # The other forms of output hold the seed.
        print(f"seed {result.seed}", file=sys.stderr)
    sys.stdout.write(result.to_csv(cast(Kind, csv)))
