"""tercet bench"""

import ctypes
import dataclasses
import io
import os
import pkgutil
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import click

import tercet
from tercet._bench.cases import RACES
from tercet._bench.finders import NoisyRaceWarning
from tercet._bench.result import in_digits, spread_in_words
from tercet._bench.timing import Figure, machine, measure
from tercet._support.extras import needing
from tercet._support.files import check_not_input, write_atomically

from .support import backend_option, empty_game, json_option, variant_option

_ROW = "{:<14}{:>11}{:>13}{:>9}{:>12}  {}"
_LIBRARY_SUFFIXES = {".so", ".dylib", ".dll"}
_BOARD_COUNTS = click.IntRange(100, 10**8)


def _sizes_in(text: str, most: int) -> list[int]:
    sizes: list[int] = []
    for part in text.split(","):
        span = re.fullmatch(r"\s*(\d{1,3})(?:-(\d{1,3}))?\s*", part)
        if not span or not int(span[1]) <= int(span[2] or span[1]) <= most:
            message = f"--sizes has '{part}', but takes 0 to {most}, as in 9,12,15-21"
            raise tercet.Error(message, kind="bad-size")
        sizes += range(int(span[1]), int(span[2] or span[1]) + 1)
    return sizes


def _count_or_file(context: click.Context, option: click.Parameter, text: str | None) -> object:
    if text is None:
        return None
    try:
        count = int(text)
    except ValueError:
        return Path(text)
    return _BOARD_COUNTS.convert(count, option, context)


def _finder_named(name: str) -> Callable[[Any], Any]:
    module, colon, function = name.rpartition(":")
    if not (module and colon and function):
        raise tercet.Error(f"--finder is '{name}', but takes MODULE:FUNCTION or LIBRARY:FUNCTION")
    path = Path(module)
    if path.suffix in (".c", ".cc", ".cpp"):
        library = path.with_suffix(".so")
        build = f"cc -O3 -shared -fPIC {path} -o {library}"
        raise tercet.Error(
            f"--finder takes a library: run `{build}`, and give {library}:{function}"
        )
    try:
        if _LIBRARY_SUFFIXES.intersection(path.suffixes):
            return ctypes.CDLL(os.fspath(path.resolve()))[function]
        is_file = path.suffix == ".py"
        sys.path.insert(0, os.fspath(path.parent.resolve() if is_file else Path.cwd()))
        finder = pkgutil.resolve_name(f"{path.stem if is_file else module}:{function}")
    except (ImportError, AttributeError, ValueError, SyntaxError, OSError) as error:
        raise tercet.Error(f"--finder {name}: {error}", kind="not-found") from None
    if not callable(finder):
        raise tercet.Error(f"--finder {name} is not a function")
    return finder  # type: ignore[no-any-return]


def _plotter(path: Path) -> Callable[[tercet.Benchmark], None]:
    """Finds what would spoil the plot before the race is run."""
    with needing("plot", "--plot needs Matplotlib"):
        from matplotlib import figure
    picture, form = figure.Figure(layout="constrained"), path.suffix[1:].lower()
    if form not in ("svg", "png", "pdf"):
        raise tercet.Error(f"{path}: a plot is an .svg, .png or .pdf", kind="wrong-file")
    path.parent.resolve(strict=True)

    def save(race: tercet.Benchmark) -> None:
        race.plot(picture.add_subplot())
        picture.savefig(content := io.BytesIO(), format=form)
        write_atomically(path, content.getvalue())

    return save


def _print_table(figures: Iterable[Figure]) -> None:
    print(_ROW.format("work", "tercet", "baseline", "ratio", "spread", "the baseline"))
    for one in figures:
        times = f"{in_digits(one.tercet_ns)} ns", f"{in_digits(one.baseline_ns)} ns"
        ratio, spread = f"{in_digits(one.ratio)}×", spread_in_words(one.spread)
        print(_ROW.format(one.work, *times, ratio, spread, one.against), flush=True)


@click.command()
@click.argument("work", nargs=-1, help=f"Some of {', '.join(RACES)}; all by default.")
@backend_option
@click.option(
    "--boards",
    metavar="N|FILE",
    callback=_count_or_file,
    help="Boards in a run, and a fifth as many games; up to a million by default. "
    "Or a file of your own boards.",
)
@click.option("--seed", type=int, default=1, help="What the boards are dealt from; 1 by default.")
@click.option(
    "--rounds", type=click.IntRange(1), default=5, help="Runs of each side; the best counts."
)
@click.option("--sizes", metavar="LIST", help="Race over these board sizes, as in 9,12,15-21.")
@variant_option
@click.option(
    "--finder",
    multiple=True,
    metavar="MODULE:FUNCTION",
    help="Check a finder of your own, and race it in place of the baselines. "
    "MODULE may be a shared library.",
)
@click.option(
    "--plot",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE",
    help="Draw time against board size, as SVG, PNG or PDF.",
)
@json_option
def bench(
    work: Sequence[str],
    backend: str | None,
    boards: int | Path | None,
    seed: int,
    rounds: int,
    sizes: str | None,
    variant: str | None,
    finder: Sequence[str],
    plot: Path | None,
    as_json: bool,
) -> None:
    """Time tercet here, beside the fastest baselines or a finder of your own."""
    if unknown := [name for name in work or [] if name not in RACES]:
        message = f"there is no benchmark '{unknown[0]}'; there are: {', '.join(RACES)}"
        raise tercet.Error(message, kind="unknown-name")
    backend = backend or tercet.default_backend()
    tercet.deal(0, seed=seed, backend=backend)  # Bad ones fail before anything is printed.
    title = f"tercet {tercet.__version__}, backend {backend}. Times are for a board, game or call."
    if not (sizes is not None or finder or plot or variant or isinstance(boards, Path)):
        races = ((name, RACES[name](backend, boards or 1_000_000, seed)) for name in work or RACES)
        figures = (figure for name, race in races for figure in measure(name, race, rounds))
        if as_json:
            print(tercet.Benchmark(tuple(figures), backend, machine(backend), seed).to_json())
        else:
            print(title)
            _print_table(figures)
        return

    game = empty_game(variant or "standard")
    if work and (finder or not set(work) <= {"count", "list"}):
        raise tercet.Error("over sizes the work is count or list, and a finder's is its own")
    if "list" in work and game.variant != "standard":
        raise tercet.Error("with no finder, a variant's work is count")
    inputs = [name.rpartition(":")[0] for name in finder]
    check_not_input(plot, *inputs, *[os.fspath(boards)] if isinstance(boards, Path) else [])
    save = plot and _plotter(plot)
    warnings.simplefilter("ignore", NoisyRaceWarning)  # The table and the JSON say so.
    race = tercet.benchmark(
        {name: _finder_named(name) for name in finder},
        None if sizes is None else _sizes_in(sizes, len(game.card_deck)),
        boards=boards,
        rounds=rounds,
        seed=seed,
        backend=backend,
        variant=variant,
    )
    chosen = tuple(one for one in race.figures if not work or one.work in work)
    race = dataclasses.replace(race, figures=chosen)
    print(race.to_json() if as_json else f"{title}\n{race}")
    if save:
        save(race)
