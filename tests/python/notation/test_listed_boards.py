"""Boards that are listed in one cell, line or JSON value, and the boards of the other decks."""

import json

import numpy as np
import pandas as pd
import pytest

import tercet
from tercet import read_boards
from tercet._reading.batches import BatchMaker

VARIANTS = ["standard", "quads", "quads-256", "mega", "proset"]


def cards_of(variant, boards=30, sizes=(9, 12)):
    deck = tercet.Game(variant).card_deck
    rows = tercet.deal(boards, max(sizes), seed=3, variant=variant).tolist()
    return [list(map(deck.card, row[: sizes[n % len(sizes)]])) for n, row in enumerate(rows)]


def indices(boards):
    return [[card.index for card in board] for board in boards]


def as_lines(cells):
    return "".join(f"{cell}\n" for cell in cells).encode()


def as_frame(cells):
    return pd.DataFrame({"split": "a", "cards": cells, "score": 1.5})


FILES = {
    "lines": lambda cells: as_lines(map(str, cells)),
    "csv": lambda cells: as_frame(cells).to_csv(index=False).encode(),
    "jsonl": lambda cells: as_lines(json.dumps({"id": 7, "cards": cell}) for cell in cells),
    "frame": as_frame,
    "parquet": lambda cells: as_frame(cells).to_parquet(),
}
CELLS = {
    "codes": lambda board: " ".join(card.code for card in board),
    "commas": lambda board: ",".join(card.code for card in board),
    "words": lambda board: ", ".join(map(str, board)),
    "list of codes": lambda board: [card.code for card in board],
    "list of words": lambda board: list(map(str, board)),
}


@pytest.fixture
def quick(monkeypatch):
    """What the quick way has given. Append None to turn it off."""
    given, way = [], BatchMaker.of_numbered_cards

    def watched(*arguments):
        given.append(None if None in given else way(*arguments))
        return given[-1]

    monkeypatch.setattr(BatchMaker, "of_numbered_cards", watched)
    return given


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("file", FILES)
def test_listed_boards_read_both_ways(file, variant, quick):
    boards = cards_of(variant)
    for form, cell in CELLS.items():
        if file == "lines" and form.startswith("list"):
            continue
        source = FILES[file](list(map(cell, boards)))
        quick.clear()
        assert read_boards(source, variant=variant) == indices(boards), form
        is_plain = "words" not in form or variant not in ("mega", "proset")
        assert any(quick) == (is_plain and (file, variant) != ("lines", "standard")), form
        quick.append(None)
        assert read_boards(source, variant=variant) == indices(boards), form


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize(
    "odd",
    ["111, 111", "111, 115", "111,, 112", "111 # 112, 113", ".", "1, 111", "red, 111", "2 red, 1"],
)
def test_an_odd_board_far_down_is_treated_alike_both_ways(file, odd, quick):
    source = FILES[file]([*["121, 122, 123"] * 150, odd])

    def outcome():
        try:
            return list(map(list, read_boards(source, variant="quads")))
        except tercet.ParseError as error:
            return str(error)

    first = outcome()
    quick.append(None)
    assert outcome() == first
    assert odd != "111, 111" or "repeated" in first


def test_json_lines_may_change_their_form_far_down():
    plain = '{"cards": ["1111", "1112"], "note": "x"}\n' * 30_000
    assert read_boards(f'{plain}{{"cards":\n["1113"]}}'.encode())[-2:] == [[0, 1], [2]]
    with pytest.raises(tercet.ParseError, match=r"line 30001.*1114"):
        read_boards(f'{plain}{{"cards": ["1114"], "note": "x"}}\n'.encode())
    with pytest.raises(tercet.ParseError, match="'cards' is given twice"):
        read_boards(b'{"cards": [1111], "cards": [1112]}\n' * 2)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("write", [lambda card: card.index, lambda card: card.code, str])
def test_a_frame_of_any_deck(variant, write, tmp_path):
    boards = cards_of(variant, sizes=[9])
    expected = tercet.count_sets(indices(boards), variant=variant)
    rows = [list(map(write, board)) for board in boards]
    for frame in (pd.DataFrame(rows).add_prefix("card"), pd.DataFrame({"cards": rows})):
        frame.assign(player="Ann").to_parquet(tmp_path / "boards.parquet")
        assert np.array_equal(tercet.count_sets(frame, variant=variant), expected)
        assert len(tercet.list_sets(frame, variant=variant)[1]) == expected.sum()
        assert read_boards(tmp_path / "boards.parquet", variant=variant).tolist() == indices(boards)


def test_integers_in_a_frame_are_indices_though_they_could_be_codes():
    frame = pd.DataFrame({"card1": [1], "card2": [2], "card3": [12]})
    assert read_boards(frame, variant="proset").tolist() == [[1, 2, 12]]
    assert read_boards(frame.astype(str), variant="proset").tolist() == [[32, 16, 48]]


def test_a_frame_of_fewer_attributes():
    frame = pd.DataFrame({"card1": ["111"], "card2": ["222"], "card3": ["333"]})
    assert tercet.count_sets(frame, attributes=3).tolist() == [1]
    assert tercet.to_attributes(frame, attributes=3).shape == (1, 3, 3)
