"""tercet puzzle and sample"""

import enum
import io
import itertools
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

import tercet
from tercet._puzzles.prompt_files import prompt_line
from tercet._support.files import check_text_path, write_atomically
from tercet._support.types import ProgressCallback

from .notation import board_report, set_positions
from .support import (
    json_option,
    output_option,
    progress_bar,
    seed_option,
    seed_or_fresh,
    write_pieces,
)

_NPZ_VERSION = 1
_ROWS_AT_ONCE = 10_000
_PROMPTS_AT_ONCE = 2_000
_ATTRIBUTES = ("number", "color", "shading", "shape", "background", "sixth")
_MOST_PROMPTS = 100_000

size_option = click.option("--size", "--cards", type=int, help="Cards in a puzzle; 12 by default.")
sets_option = click.option(
    "--sets", type=int, help="SETs in a puzzle; 6 by default, or 4 in 9 cards."
)
constant_option = click.option(
    "--constant", metavar="ATTRIBUTE", help="All cards agree in number, color, shading or shape."
)
date_option = click.option(
    "--date", metavar="YYYY-MM-DD", help="That day's, for everyone; or 'today'."
)


def seed_or_date(seed: int | None, date: str | None) -> int:
    if date is None:
        return seed_or_fresh(seed)
    if seed is not None:
        raise tercet.Error("give --seed or --date, not both")
    return tercet.daily_seed(None if date == "today" else date)


def make_puzzle(
    size: int | None, sets: int | None, seed: int, constant: str | None
) -> tercet.Puzzle:
    if sets is None:
        sets = 4 if size == 9 else 6
    return tercet.puzzle(12 if size is None else size, sets, seed, constant=constant)


@click.command()
@size_option
@sets_option
@constant_option
@seed_option
@date_option
@click.option("--notation", metavar="NAME", help="Print the cards on one line, this way.")
@click.option("--answers", is_flag=True, help="Print the SETs too.")
@json_option
def puzzle(
    size: int | None,
    sets: int | None,
    constant: str | None,
    seed: int | None,
    date: str | None,
    notation: str | None,
    answers: bool,
    as_json: bool,
) -> None:
    """Make a board with exactly so many SETs."""
    if as_json and notation is not None:
        raise tercet.Error("give --json or --notation, not both")
    board = make_puzzle(size, sets, seed_or_date(seed, date), constant)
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


class Form(enum.Enum):
    INDICES = "indices"
    ATTRIBUTES = "attributes"
    TEXT = "text"


def _splits(options: Sequence[str]) -> dict[str, int]:
    splits: dict[str, int] = {}
    for option in options:
        found = re.fullmatch(r"([A-Za-z][\w-]{0,39})=(\d{1,18})", option)
        if found is None:
            raise tercet.Error(f"--split is {option!r}; give a word and a number, as train=8000")
        if found[1] in splits:
            raise tercet.Error(f"the split {found[1]!r} is given twice")
        splits[found[1]] = int(found[2])
    return splits


def _spelling(form: Form, notation: str, attributes: int, as_json: bool) -> tuple[list[str], str]:
    """Each card as a hand lists it, and what stands between two."""
    import numpy as np

    cards = np.arange(3**attributes, dtype=np.uint16)
    if form is Form.TEXT:
        names = tercet.Hands(cards[:, None], cards, 0, attributes).text(notation)
        pair = tercet.Hands(cards[None, :2], cards[:1], 0, attributes).text(notation)[0]
        return names, pair[len(names[0]) : -len(names[1])]
    values = cards if form is Form.INDICES else tercet.to_attributes(cards, attributes=attributes)
    names = list(map(str, values.tolist()))
    if as_json:
        return names, ", "
    return [name.strip("[]").replace(" ", "") for name in names], ","


def _header(form: Form, size: int, attributes: int) -> bytes:
    stems = _ATTRIBUTES[:attributes] if form is Form.ATTRIBUTES else ["card"]
    columns = [f"{stem}{place}" for place in range(1, size + 1) for stem in stems]
    return f"split,{'cards' if form is Form.TEXT else ','.join(columns)},has_set\n".encode()


def _lines(
    split: str, hands: tercet.Hands, form: Form, notation: str, as_json: bool
) -> Iterator[bytes]:
    """Of JSON Lines or of CSV, some at a time."""
    from .rows import joined

    names, between = _spelling(form, notation, hands.attribute_count, as_json)
    quote = '"' if form is Form.TEXT and (as_json or "," in between) else ""
    if as_json:
        start = f'{{"split": "{split}", "cards": {quote or "["}'
        ends = [f'{quote or "]"}, "has_set": {label}}}\n' for label in (0, 1)]
    else:
        start, ends = f"{split},{quote}", [f"{quote},{label}\n" for label in (0, 1)]
    for first in range(0, len(hands), _ROWS_AT_ONCE):
        rows = slice(first, first + _ROWS_AT_ONCE)
        yield joined(
            ((start + name for name in names), hands.indices[rows, :1]),
            ((between + name for name in names), hands.indices[rows, 1:]),
            (ends, hands.labels[rows, None]),
        )


def _npz(data: dict[str, tercet.Hands], seed: int) -> bytes:
    import numpy as np

    arrays: dict[str, Any] = {"version": _NPZ_VERSION, "seed": np.uint64(seed)}
    for name, hands in data.items():
        for kind in ("indices", "attributes", "labels"):
            arrays[f"{name}_{kind}"] = getattr(hands, kind)
    content = io.BytesIO()
    np.savez_compressed(content, **arrays)
    return content.getvalue()


def _set_counts(option: str) -> list[int]:
    counts: list[int] = []
    for part in option.split(","):
        found = re.fullmatch(r" *(\d{1,4})(?:-(\d{1,4}))? *", part)
        if found is None or int(found[1]) > int(found[2] or found[1]):
            raise tercet.Error(f"--sets is {option!r}; give numbers or ranges, as 6 or 0,2-4")
        counts += range(int(found[1]), int(found[2] or found[1]) + 1)
    return counts


def _prompts(
    count: int, size: int, sets: str | None, seed: int, notation: str, progress: ProgressCallback
) -> Iterator[bytes]:
    """The lines, some at a time. The first piece meets every count, so a bad one prints none."""
    deals = tercet.deal(count, size, seed)  # It checks the size and the seed for puzzles too.
    counts = [] if sets is None else _set_counts(sets)
    lines = []
    for number, deal in enumerate(deals):
        if counts:
            own_seed = (_MOST_PROMPTS * seed + number) % 2**64
            board: tercet.Board = tercet.puzzle(size, counts[number % len(counts)], own_seed)
        else:
            board = tercet.Board(deal.tolist())
        lines.append(prompt_line(number, board, notation))
        progress(number + 1, count)
        if len(lines) == max(len(counts), _PROMPTS_AT_ONCE):
            yield "".join(lines).encode()
            lines.clear()
    yield "".join(lines).encode()


@click.command()
@click.option("--size", "--cards", type=int, help="Cards in a hand, 3 to 20; 5, or 12 in a prompt.")
@click.option(
    "--split",
    multiple=True,
    metavar="NAME=HANDS",
    help="Once for each split; train=800 and test=200 by default.",
)
@seed_option
@click.option(
    "--as",
    "form",
    type=click.Choice(Form, case_sensitive=False),
    help="How to give the cards; indices by default.",
)
@click.option("--notation", metavar="NAME", help="Of the text; words by default.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON Lines, not CSV.")
@click.option(
    "--prompts",
    type=click.IntRange(1, _MOST_PROMPTS),
    metavar="N",
    help="Write boards as prompts with their answers, for `tercet grade`.",
)
@click.option(
    "--sets",
    metavar="LIST",
    help="SETs in each hand that has any, as 2. Or in the prompts, in turn, as 6 or 0-6.",
)
@click.option(
    "--disjoint",
    type=click.Choice(["cards", "relabel"]),
    default="cards",
    help="With relabel, no hand is a relabelling of one in another split.",
)
@click.option(
    "--near-misses", is_flag=True, help="Hands with no SET have three cards that nearly are one."
)
@click.option("--attributes", type=int, default=4, metavar="N", help="4, 5 or 6; 4 by default.")
@output_option
def sample(
    size: int | None,
    split: Sequence[str],
    seed: int | None,
    form: Form | None,
    notation: str | None,
    as_json: bool,
    prompts: int | None,
    sets: str | None,
    disjoint: str,
    near_misses: bool,
    attributes: int,
    output: Path | None,
) -> None:
    """Sample hands for machine learning, half with a SET, or prompts for language models.

    An output named .npz gets arrays.
    """
    if prompts is not None:
        if split or form is not None:
            raise tercet.Error("--split and --as are for hands, not for --prompts")
        if disjoint != "cards" or near_misses or attributes != 4:
            raise tercet.Error("--disjoint, --near-misses and --attributes are not for --prompts")
        if output is not None and output.suffix.lower() in (".csv", ".tsv"):
            raise tercet.Error("prompts are JSON Lines; name the file .jsonl", kind="wrong-file")
        if output is not None:
            check_text_path(output)
        size, notation = 12 if size is None else size, "words" if notation is None else notation
        seed = seed_or_fresh(seed)
        with progress_bar("Sampling") as progress:
            write_pieces(_prompts(prompts, size, sets, seed, notation, progress), output)
        return
    counts = [] if sets is None else _set_counts(sets)
    if len(counts) > 1:
        raise tercet.Error("--sets takes one number for hands; a list goes with --prompts")
    size = 5 if size is None else size
    splits = _splits(split or ["train=800", "test=200"])
    form = form or (Form.INDICES if notation is None else Form.TEXT)
    suffix = "" if output is None else output.suffix.lower()
    if notation is not None and form is not Form.TEXT:
        raise tercet.Error("--notation goes with --as text")
    if suffix == ".npy" or (suffix == ".npz" and (as_json or form is Form.TEXT)):
        raise tercet.Error(
            "arrays go in a .npz file, and text or JSON in any other", kind="wrong-file"
        )
    if output is not None and suffix != ".npz":
        check_text_path(output)
    notation = "words" if notation is None else notation
    if form is Form.TEXT:  # Refuse a wrong name before anything is printed.
        tercet.sample_hands(3, 0, attributes=attributes).text(notation)
    seed = seed_or_fresh(seed)
    with progress_bar("Sampling") as progress:
        data = tercet.sample_hands(
            size,
            splits,
            seed,
            disjoint=disjoint,
            near_misses=near_misses,
            sets=counts[0] if counts else None,
            attributes=attributes,
            progress=progress,
        )
    if output is not None and suffix == ".npz":
        write_atomically(output, _npz(data, seed))
        return
    as_json = as_json or suffix == ".jsonl"
    header = [] if as_json else [_header(form, size, attributes)]
    lines = (_lines(name, hands, form, notation, as_json) for name, hands in data.items())
    write_pieces(itertools.chain(header, *lines), output)
