"""The `tercet` command. Each module here without a leading `_` has a Typer `app` to add to it."""

import contextlib
import importlib
import io
import os
import pkgutil
import signal
import sys
from collections.abc import Iterator
from typing import Annotated, NoReturn

import typer

import tercet

BAD_INPUT = 2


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


def build_app() -> typer.Typer:
    app = typer.Typer(
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            app.add_typer(importlib.import_module(f"{__name__}.{module.name}").app)
    return app


def _fail(message: object) -> NoReturn:
    print(f"tercet: {message}", file=sys.stderr)
    sys.exit(BAD_INPUT)


@contextlib.contextmanager
def _errors_as_messages() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit.
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else error)
    except (ValueError, ImportError) as error:
        _fail(error)
    except MemoryError:
        _fail("out of memory")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # The same bytes on every system.
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    with _errors_as_messages():
        build_app()(prog_name="tercet")
