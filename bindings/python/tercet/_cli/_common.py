"""Options, input and progress that commands share."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, BinaryIO

import typer
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

import tercet
from tercet._types import ProgressCallback

FileArgument = Annotated[
    str, typer.Argument(metavar="[FILE]", help="The file to read; - or none for standard input.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
SeedOption = Annotated[int | None, typer.Option(help="The seed; a fresh one by default.")]
ThreadsOption = Annotated[int | None, typer.Option(help="Threads to use; all cores by default.")]
BackendOption = Annotated[str | None, typer.Option(help="scalar, avx2, avx512 or neon.")]


@contextlib.contextmanager
def open_input(file: str) -> Iterator[BinaryIO]:
    if file == "-":
        yield sys.stdin.buffer
    else:
        with Path(file).open("rb") as stream:
            yield stream


def read_input(file: str, limit: int) -> bytes:
    """At most one byte more than `limit`: enough for the reader to refuse the input at once."""
    with open_input(file) as stream:
        return stream.read(limit + 1)


def counted(count: int, noun: str, plural: str = "s") -> str:
    return f"{count:,} {noun}{'' if count == 1 else plural}"


def seed_or_fresh(seed: int | None) -> int:
    """A fresh seed is printed to standard error, so that the run can be repeated."""
    if seed is None:
        seed = tercet.fresh_seed()
        print(f"seed {seed}", file=sys.stderr)
    return seed


@contextlib.contextmanager
def progress_bar(description: str) -> Iterator[ProgressCallback]:
    """A `progress=` callback that draws on standard error, if that is a terminal."""
    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total or None)
