"""--scheduler and --checkpoint, for the commands that may run for days."""

import concurrent.futures
import contextlib
import logging
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

import tercet
from tercet._support.extras import needing
from tercet._support.terminal import printable

from .support import saving_before_exit

scheduler_option = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
checkpoint_option = click.option(
    "--checkpoint",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Save progress here, and resume from it.",
)


@contextlib.contextmanager
def long_run(scheduler: str | None, checkpoint: Path | None) -> Iterator[Any]:
    """Gives the executor, or None."""
    try:
        with saving_before_exit(), _dask_client(scheduler) as client:
            yield client
    except KeyboardInterrupt:
        if checkpoint is not None:
            print(
                f"Stopped. The same command resumes from {printable(checkpoint)}.", file=sys.stderr
            )
        raise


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
