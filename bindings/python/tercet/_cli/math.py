"""tercet census"""

import json

import click

import tercet

from .support import json_option, progress_bar, threads_option


def _print_table(header: list[str], rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for row in [header, *rows]:
        print("  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)))


def _print_census(cards: int, attributes: int, threads: int | None, as_json: bool) -> None:
    with progress_bar(f"Boards of {cards} cards") as progress:
        counts = tercet.census(cards, attributes=attributes, threads=threads, progress=progress)
    codes = [card.code[-attributes:] for card in counts.richest_board]
    if as_json:  # Counts are strings, because most JSON readers round numbers above 2**53.
        report = {
            "cards": cards,
            "attributes": attributes,
            "total": str(counts.total),
            "boards": {sets: str(boards) for sets, boards in counts.items()},
            "probabilities": {sets: str(counts.probability(sets)) for sets in counts},
            "most_sets": counts.most_sets,
            "richest_board": codes,
        }
        print(json.dumps(report))
        return
    rows = [[str(sets), f"{n:,}", f"{n / counts.total:.6g}"] for sets, n in counts.items()]
    _print_table(["SETs", "boards", "probability"], [*rows, ["all", f"{counts.total:,}", "1"]])
    print(f"Most SETs: {counts.most_sets}" + (f", as in {' '.join(codes)}" if codes else ""))


def _print_set_free(cards: int | None, attributes: int, threads: int | None, as_json: bool) -> None:
    rows: list[tuple[int, int, int]] = []
    with progress_bar("Boards with no SET") as progress:
        for size in range(1, len(tercet.DECK) + 1) if cards is None else [cards]:
            classes = tercet.set_free_classes(
                size, attributes=attributes, threads=threads, progress=progress
            )
            rows.append((size, int(classes.sizes.sum()), len(classes)))
            if len(classes) == 0:
                break
    if as_json:
        report = {
            "attributes": attributes,
            "boards": {size: str(boards) for size, boards, _ in rows},
            "classes": {size: count for size, _, count in rows},
        }
        print(json.dumps(report))
    else:
        _print_table(["cards", "boards", "classes"], [[f"{n:,}" for n in row] for row in rows])


@click.command()
@click.argument(
    "cards", type=int, required=False, help="Cards on a board: 0 to 27, or 54 to 81. 12 by default."
)
@click.option("--attributes", default=4, help="Attributes of the deck, 1 to 4.")
@click.option(
    "--set-free", is_flag=True, help="Count only boards with no SET; of every size by default."
)
@threads_option
@json_option
def census(
    cards: int | None, attributes: int, set_free: bool, threads: int | None, as_json: bool
) -> None:
    """Count exactly the boards with each number of SETs."""
    if set_free:
        _print_set_free(cards, attributes, threads, as_json)
    else:
        _print_census(12 if cards is None else cards, attributes, threads, as_json)
