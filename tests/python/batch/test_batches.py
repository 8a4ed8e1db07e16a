import os
import subprocess
import sys
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tercet


class Masked(np.ma.MaskedArray):
    pass


class Tensor:
    """Has DLPack's methods, and none of NumPy's."""

    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


BOARDS = tercet.deal(300, seed=1)
SEARCHES = [tercet.count_sets, tercet.list_sets, tercet.has_set, tercet.first_set]
INTEGERS = ["i1", "u2", "i2", "i4", "u4", "i8", "u8", ">i4"]
LAYOUTS = {
    **{name: lambda b, name=name: b.astype(name) for name in INTEGERS},
    "fortran": np.asfortranarray,
    "wide fortran": lambda b: np.asfortranarray(b, dtype="i8"),
    "strided": lambda b: np.repeat(np.repeat(b, 2, axis=0), 3, axis=1)[::2, ::3],
    "reversed": lambda b: b[::-1, ::-1].copy()[::-1, ::-1],
    "unaligned": lambda b: np.frombuffer(b"." + b.astype("i8").tobytes(), "i8", offset=1).reshape(
        b.shape
    ),
    "data frame": lambda b: pd.DataFrame(b, dtype="i8"),
    "nullable": lambda b: pd.DataFrame(b, dtype="Int64"),
    "series of lists": lambda b: pd.Series(b.tolist()),
    "tensor": Tensor,
    "memoryview": memoryview,
    "nothing masked": lambda b: b.view(Masked),
    "strings": lambda b: np.array(LAYOUTS["codes"](b), "T"),
    "hands": lambda b: tercet.Hands(b, np.zeros(len(b), "u1"), 0),
    "rows": list,
    "lists": np.ndarray.tolist,
    "codes": lambda b: [[tercet.Card(index).code for index in row] for row in b],
    "cards": lambda b: (map(tercet.Card, row) for row in b),
}


@given(st.integers(0, 81), st.integers(0, 70), st.integers(0, 2**64 - 1))
def test_batches_agree_with_one_board_at_a_time(size, n, seed):
    boards = tercet.deal(n if size < 25 else n % 3, size, seed)
    expected = [[[card.index for card in found] for found in tercet.find_sets(b)] for b in boards]
    for backend in tercet.backends():
        assert tercet.count_sets(boards, backend=backend).tolist() == list(map(len, expected))
        offsets, positions = tercet.list_sets(boards, backend=backend)
        listed = [b[positions[offsets[i] : offsets[i + 1]]].tolist() for i, b in enumerate(boards)]
        assert listed == expected


def test_results_have_the_promised_types():
    offsets, positions = tercet.list_sets(BOARDS)
    assert (BOARDS.dtype, BOARDS.shape) == (np.uint8, (300, 12))
    assert tercet.count_sets(BOARDS).dtype == np.uint16
    assert (offsets.dtype, offsets.shape) == (np.int64, (301,))
    assert (positions.dtype, positions.shape) == (np.uint8, (offsets[-1], 3))
    assert tercet.count_sets([]).shape == (0,)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_gives_the_same(layout):
    assert np.array_equal(tercet.count_sets(LAYOUTS[layout](BOARDS)), tercet.count_sets(BOARDS))
    listed = tercet.list_sets(LAYOUTS[layout](BOARDS))
    assert all(map(np.array_equal, listed, tercet.list_sets(BOARDS)))
    for search in (tercet.has_set, tercet.first_set):
        assert np.array_equal(search(LAYOUTS[layout](BOARDS)), search(BOARDS))


def test_a_tables_labels_are_never_its_cards():
    table = pd.DataFrame([[5, 17, 33]])
    assert tercet.has_set(table).tolist() == [False]
    assert tercet.find_sets(table.loc[0]) == tercet.find_sets(Tensor(np.array([5, 17, 33]))) == []
    game = tercet.Game(seed=1)
    for call in (
        *(tercet.find_sets, tercet.draw, tercet.write_cards),
        *(tercet.last_card, tercet.show, game.check, game.claim),
        lambda cards: tercet.Game(deck=cards),
        lambda cards: tercet.count_sets([cards]),
    ):
        with pytest.raises(TypeError, match=r"not DataFrame of the shape \(1, 3\)"):
            call(table)


def test_listing_takes_only_many_boards():
    for board in (BOARDS[0], [0, 1, 2]):
        with pytest.raises(tercet.Error, match="for one board, pass"):
            tercet.list_sets(board)


def test_boards_with_far_more_sets_than_usual():
    offsets, positions = tercet.list_sets(np.tile(np.arange(9, dtype="u1"), (20_000, 1)), threads=3)
    assert np.array_equal(offsets, 12 * np.arange(20_001))
    assert np.array_equal(positions, np.tile(positions[:12], (20_000, 1)))


@pytest.mark.parametrize("dtype", ["u1", "i8"])
def test_the_input_is_not_copied(dtype):
    boards = tercet.deal(200_000, seed=1).astype(dtype)
    tracemalloc.start()
    counts = tercet.count_sets(boards)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert counts.nbytes <= peak < counts.nbytes + 10_000


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(
    ("dtype", "value"),
    [("u1", 81), ("u1", 255), ("i1", -1), ("i2", 256), ("i8", -1), ("i8", 2**32), ("u8", 2**63)],
)
def test_a_value_out_of_range_is_named(search, dtype, value):
    boards = tercet.deal(20_000, seed=1).astype(dtype)
    boards[19_000, 7] = value
    for given_as in (boards, np.asfortranarray(boards)):
        with pytest.raises(tercet.Error, match=f"board 19000, position 7: {value} "):
            search(given_as)
    with pytest.raises(tercet.Error, match=f"board 1, position 7: .*{value}"):
        search(boards[18_999:19_001].tolist())


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(
    ("boards", "error", "message"),
    [
        ([[0, 1, 2], [5, 6, 5]], tercet.Error, "board 1: card 5 .* repeated"),
        (BOARDS.astype(float), TypeError, "integers, not float64"),
        (BOARDS > 3, tercet.Error, r"81 cards, but the shape is \(300, 12\)"),
        ([[0, 1, 2.0]], TypeError, "board 0, position 2: 2.0"),
        (np.array(5), tercet.Error, r"not \(\)"),
        ([[0, 1, 2], 5], tercet.Error, "board 1 is 5"),
        ([[0], [0] * 82], tercet.Error, "board 1: .* not 82"),
        ([[0, 1], [5, 6, 5]], tercet.Error, "board 1: card 5 .* repeated"),
        (np.zeros((1, 82), int), tercet.Error, "not 82"),
        (np.ma.masked_equal(BOARDS, 5), tercet.Error, "missing values"),
        (np.ma.masked_equal(BOARDS, 5).view(Masked), tercet.Error, r"boards\[\d+, \d+\] is masked"),
        (5, TypeError, "not int"),
    ],
)
def test_bad_boards_are_refused(search, boards, error, message):
    with pytest.raises(error, match=message):
        search(boards)


def test_bad_settings_are_refused():
    with pytest.raises(tercet.Error, match="threads is 0"):
        tercet.count_sets(BOARDS, threads=0)
    with pytest.raises(tercet.Error, match="'fast', but this machine runs"):
        tercet.count_sets(BOARDS, backend="fast")
    with pytest.raises(tercet.Error, match="seed is -1"):
        tercet.deal(1, seed=-1)
    with pytest.raises(tercet.Error, match="size is 82"):
        tercet.deal(1, 82)


def test_a_deal_depends_on_its_seed_and_number_alone():
    decks = tercet.deal(300, 81, seed=1)
    assert np.array_equal(np.sort(decks), np.tile(np.arange(81), (300, 1)))
    assert np.array_equal(decks[:, :12], BOARDS)
    for backend in tercet.backends():
        assert np.array_equal(tercet.deal(99, seed=1, start=201, backend=backend), BOARDS[201:])
    assert not np.array_equal(tercet.deal(2), tercet.deal(2))


def test_the_environment_sets_the_default_backend():
    program = [sys.executable, "-c", "import tercet; print(tercet.default_backend())"]
    output = subprocess.check_output(program, env={**os.environ, "TERCET_BACKEND": "scalar"})
    assert output.strip() == b"scalar"


def test_ctrl_c_stops_a_long_call(stops_at_ctrl_c):
    decks = np.broadcast_to(np.arange(81, dtype="u1"), (10**8, 81))
    stops_at_ctrl_c(tercet.count_sets, decks, backend="scalar")


def test_ten_million_boards_agree_with_the_published_sample(published):
    sample = published["sets_in_12_cards_sampled"]
    expected = np.array(sample["deals_by_number_of_sets"]) / sample["deals"] * 10**7
    found = np.bincount(tercet.count_sets(tercet.deal(10**7, seed=1)), minlength=15)
    assert np.all(np.abs(found - expected) < 4 * np.sqrt(expected) + 2)
