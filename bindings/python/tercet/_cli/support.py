"""Options, input and progress that commands share."""

import contextlib
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

import click

import tercet
from tercet._native.game import VARIANTS, Game
from tercet._support.files import write_atomically
from tercet._support.types import ProgressCallback

file_argument = click.argument(
    "file", default="-", help="The file to read; - or none for standard input."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
output_option = click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write here, not to standard output.",
)
seed_option = click.option("--seed", type=int, help="The seed; a fresh one by default.")
threads_option = click.option("--threads", type=int, help="Threads to use; all cores by default.")
columns_option = click.option(
    "--columns",
    metavar="LIST",
    help="A CSV file's columns to read: headings, or numbers as in 2-13.",
)
header_option = click.option(
    "--header/--no-header", default=None, help="Whether the first row is a header."
)
variant_option = click.option(
    "--variant", "--deck", metavar="NAME", help=f"Whose cards: {', '.join(VARIANTS)}."
)
backend_option = click.option("--backend", help="avx512, avx2, sse4, neon or scalar.")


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


def write_output(text: str, output: Path | None) -> None:
    if output is None:
        sys.stdout.write(text)
    else:
        write_atomically(output, text)


def write_pieces(pieces: Iterable[bytes], output: Path | None) -> None:
    """For UTF-8 text that is too long to hold."""
    if output is None:
        sys.stdout.buffer.writelines(pieces)
    else:
        write_atomically(output, pieces)


def empty_game(variant: str) -> Game:
    """It knows the variant's deck and its word for a claim."""
    return Game(variant, deck=())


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
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress, TimeElapsedColumn

    with Progress(
        *Progress.get_default_columns(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total or None)


@contextlib.contextmanager
def status_line(text: str) -> Iterator[Callable[[str], None]]:
    """A spinner on standard error, if that is a terminal. Gives a way to change its text."""
    if not sys.stderr.isatty():
        yield lambda text: None
        return
    from rich.console import Console

    with Console(stderr=True).status(text) as status:
        yield status.update


@contextlib.contextmanager
def saving_before_exit() -> Iterator[None]:
    """Within it, SIGTERM and SIGHUP act as Ctrl-C does. On leaving it, they end the process."""
    received = []

    def interrupt(number: int, _frame: object) -> None:
        received.append(number)
        if len(received) == 1:  # A second must not cut the saving short.
            raise KeyboardInterrupt

    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
        if received:
            with contextlib.suppress(OSError):
                sys.stdout.flush()
            signal.raise_signal(received[0])
