"""tercet puzzle and draw"""

import json
from pathlib import Path
from typing import Annotated

import typer

import tercet
from tercet import _notation

from ._cards import (
    NotationOption,
    OutputOption,
    board_report,
    read_board,
    set_positions,
    write_output,
)
from ._common import JsonOption, SeedOption, seed_or_fresh

app = typer.Typer()

SizeOption = Annotated[
    int | None, typer.Option("--size", "--cards", help="Cards in a puzzle; 12 by default.")
]
SetsOption = Annotated[
    int | None, typer.Option(help="SETs in a puzzle; 6 by default, or 4 in 9 cards.")
]
ConstantOption = Annotated[
    str | None,
    typer.Option(metavar="ATTRIBUTE", help="All cards agree in number, color, shading or shape."),
]
DateOption = Annotated[
    str | None, typer.Option(metavar="YYYY-MM-DD", help="That day's, for everyone; or 'today'.")
]


def _seed(seed: int | None, date: str | None) -> int:
    if date is None:
        return seed_or_fresh(seed)
    if seed is not None:
        raise tercet.Error("give --seed or --date, not both")
    return tercet.daily_seed(None if date == "today" else date)


def _puzzle(size: int | None, sets: int | None, seed: int, constant: str | None) -> tercet.Puzzle:
    if sets is None:
        sets = 4 if size == 9 else 6
    return tercet.puzzle(12 if size is None else size, sets, seed, constant=constant)


@app.command()
def puzzle(
    size: SizeOption = None,
    sets: SetsOption = None,
    constant: ConstantOption = None,
    seed: SeedOption = None,
    date: DateOption = None,
    notation: Annotated[
        str | None, typer.Option(metavar="NAME", help="Print the cards on one line, this way.")
    ] = None,
    answers: Annotated[bool, typer.Option("--answers", help="Print the SETs too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Make a board with exactly so many SETs."""
    if as_json and notation is not None:
        raise tercet.Error("give --json or --notation, not both")
    board = _puzzle(size, sets, _seed(seed, date), constant)
    if as_json:
        print(json.dumps({**board_report(board), "seed": board.seed}))
        return
    if notation is None:
        tercet.show(board)
    else:
        print(tercet.write_cards(board, notation))
    if answers:  # As comments, so that the output still reads as a board.
        for positions in set_positions(board):
            print("# SET:", *(position + 1 for position in positions))


def _refuse_given(reason: str, **options: object) -> None:
    for name, value in options.items():
        if value is not None and value is not False:
            raise tercet.Error(f"--{name.replace('_', '-')} {reason}")


def _check_suffix(output: Path | None, is_sheet: bool) -> None:
    kind, wanted, other = ("a sheet", "html", ".svg") if is_sheet else ("a board", "svg", ".html")
    if output is not None and output.suffix.lower() in (other, ".pdf", ".png", ".jpg", ".jpeg"):
        raise tercet.Error(
            f"{kind} is written as {wanted.upper()}, so name the file {output.stem}.{wanted}; "
            "a browser can print it to PDF"
        )


def _sheet_seeds(seed: int, puzzles: int) -> list[int]:
    """Spread out, so that the sheets of neighboring seeds or dates share no puzzle."""
    if not 0 <= seed < 2**64:
        raise tercet.Error(f"seed is {seed}, but must be from 0 to {2**64 - 1}")
    return [(1000 * seed + number) % 2**64 for number in range(1, puzzles + 1)]


@app.command()
def draw(
    file: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="The board to draw; - or none for standard input."),
    ] = None,
    output: OutputOption = None,
    notation: NotationOption = None,
    mark_sets: Annotated[bool, typer.Option("--mark-sets", help="Show the SETs.")] = False,
    columns: Annotated[int | None, typer.Option(help="Cards in a row.")] = None,
    color_blind: Annotated[
        bool, typer.Option("--color-blind", help="Other inks, and a border that tells the color.")
    ] = False,
    dark: Annotated[bool, typer.Option("--dark", help="Bright ink on dark cards.")] = False,
    portrait: Annotated[bool, typer.Option("--portrait", help="Upright cards.")] = False,
    puzzles: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=_notation.MAX_SHEET_PUZZLES,
            metavar="N",
            help="Write an HTML sheet of new puzzles to print, with an answer page.",
        ),
    ] = None,
    title: Annotated[str | None, typer.Option(help="The sheet's heading.")] = None,
    size: SizeOption = None,
    sets: SetsOption = None,
    constant: ConstantOption = None,
    seed: SeedOption = None,
    date: DateOption = None,
) -> None:
    """Draw a board as SVG, or with --puzzles a sheet to print."""
    _check_suffix(output, is_sheet=puzzles is not None)
    if puzzles is None:
        _refuse_given(
            "is for a sheet: add --puzzles N, or pipe `tercet puzzle` into `tercet draw`",
            title=title,
            size=size,
            sets=sets,
            constant=constant,
            seed=seed,
            date=date,
        )
        drawing = tercet.draw(
            read_board(file or "-", notation),
            mark_sets=mark_sets,
            columns=columns,
            color_blind=color_blind,
            dark=dark,
            portrait=portrait,
        )
        write_output(drawing.svg + "\n", output)
        return
    if file is not None:
        raise tercet.Error("give FILE or --puzzles, not both")
    _refuse_given(
        "is for one board, not a sheet",
        notation=notation,
        mark_sets=mark_sets,
        columns=columns,
        dark=dark,
    )
    seeds = _sheet_seeds(_seed(seed, date), puzzles)
    sheet = tercet.puzzle_sheet(
        (_puzzle(size, sets, each, constant) for each in seeds),
        "SET puzzles" if title is None else title,
        color_blind=color_blind,
        portrait=portrait,
    )
    write_output(sheet, output)
