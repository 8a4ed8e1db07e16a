"""The `tercet` command. Each area has a module here, loaded when one of its commands runs."""

import atexit
import gc
import importlib
import io
import os
import signal
import sys
from typing import NoReturn, TextIO

import click

import tercet
from tercet._support.extras import MissingExtraError
from tercet._support.terminal import printable

BAD_INPUT = 2
_RUN_USERS_CODE = {"bench", "rules"}

_MODULES = {
    "find": "notation",
    "convert": "notation",
    "count": "notation",
    "deal": "batch",
    "bench": "bench",
    "draw": "drawing",
    "puzzle": "puzzles",
    "sample": "puzzles",
    "grade": "grading",
    "endgame": "game",
    "simulate": "simulation",
    "census": "math",
    "caps": "caps",
    "rules": "rules",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            for name in _MODULES:  # Click suggests the closest of those that were added.
                self.add_command(click.Command(name))
            return None
        values = vars(importlib.import_module(f"{__name__}.{_MODULES[cmd_name]}")).values()
        return next(
            one for one in values if isinstance(one, click.Command) and one.name == cmd_name
        )

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # Click would print an empty line.
            raise click.Abort from None


@click.group(
    cls=_Commands,
    context_settings={
        "help_option_names": ["-h", "--help"],
        "show_default": True,
        "max_content_width": 100,
    },
)
@click.version_option(tercet.__version__, message="%(version)s", help="Show the version.")
def _tercet() -> None:
    """A fast, exact toolkit for the card game SET."""


def _prepare_streams() -> None:
    """A closed input or output becomes one that fails on use, as any other file would."""
    null = os.devnull
    sys.stdin = sys.stdin or os.fdopen(os.open(null, os.O_WRONLY), "r")
    sys.stdout = sys.stdout or os.fdopen(os.open(null, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(null, os.O_WRONLY), "w")
    if isinstance(sys.stdout, io.TextIOWrapper):  # The same bytes on every system.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def _prepare_process() -> None:
    """Spares a command the memory and the time that its libraries would take for nothing."""
    # OpenBLAS's threads and pyarrow's allocator reserve memory that counts against `ulimit -v`.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # Looking for garbage among the imports, and again at exit, is a fifth of a short command.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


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
    if _RUN_USERS_CODE.isdisjoint(sys.argv[1:2]):
        _prepare_process()
    try:
        try:
            _tercet.main(prog_name="tercet", standalone_mode=False)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        _exit(1)
    except click.exceptions.NoArgsIsHelpError as error:
        _write_or_drop(sys.stdout, f"{error.message}\n")
        _exit(BAD_INPUT)
    except click.UsageError as error:
        command = "tercet" if error.ctx is None else error.ctx.command_path
        _exit(BAD_INPUT, f"{printable(error.format_message())}\nTry '{command} --help'.")
    except (KeyboardInterrupt, click.Abort):
        _exit(128 + signal.SIGINT)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        _exit(BAD_INPUT, printable(f"{place}{error.strerror or error}"))
    except (tercet.Error, MissingExtraError) as error:
        _exit(BAD_INPUT, "\n".join(map(printable, str(error).split("\n"))))
    except MemoryError:
        _exit(BAD_INPUT, "out of memory")
    sys.exit(0)
