"""The `tercet` command. Each area has a module here, with a Typer `app` that holds its commands."""

import importlib
import io
import os
import signal
import sys
from typing import Annotated, NoReturn, TextIO

import typer

import tercet
from tercet._support.terminal import printable

BAD_INPUT = 2

_MODULES = {
    "find": "notation",
    "convert": "notation",
    "count": "notation",
    "deal": "batch",
    "bench": "batch",
    "draw": "drawing",
    "puzzle": "puzzles",
    "sample": "puzzles",
    "endgame": "game",
    "simulate": "simulation",
    "census": "math",
    "caps": "caps",
    "rules": "rules",
}


def _print_version(wanted: bool) -> None:
    if wanted:
        print(tercet.__version__)
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A fast, exact toolkit for the card game SET."""


def build_app(command: str = "") -> typer.Typer:
    """Given a command, it loads that command's module alone, to start sooner."""
    app = typer.Typer(
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for module in [_MODULES[command]] if command in _MODULES else dict.fromkeys(_MODULES.values()):
        app.add_typer(importlib.import_module(f"{__name__}.{module}").app)
    return app


def _prepare_streams() -> None:
    """A closed input or output becomes one that fails on use, as any other file would."""
    null = os.devnull
    sys.stdin = sys.stdin or os.fdopen(os.open(null, os.O_WRONLY), "r")
    sys.stdout = sys.stdout or os.fdopen(os.open(null, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(null, os.O_WRONLY), "w")
    if isinstance(sys.stdout, io.TextIOWrapper):  # The same bytes on every system.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def _write_or_drop(stream: TextIO, text: str = "") -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError:  # Python would try again at exit, and change the status to 120.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _exit(status: int, message: str = "") -> NoReturn:
    _write_or_drop(sys.stdout)
    _write_or_drop(sys.stderr, message and f"tercet: {message}\n")
    sys.exit(status)


def main() -> None:
    _prepare_streams()
    try:
        try:
            build_app(*sys.argv[1:2])(prog_name="tercet")
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        _exit(1)
    except KeyboardInterrupt:
        _exit(128 + signal.SIGINT)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        _exit(BAD_INPUT, printable(f"{place}{error.strerror or error}"))
    except tercet.Error as error:
        _exit(BAD_INPUT, "\n".join(map(printable, str(error).split("\n"))))
    except MemoryError:
        _exit(BAD_INPUT, "out of memory")
