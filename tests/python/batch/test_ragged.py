import tracemalloc
from itertools import combinations

import numpy as np
import pytest

import tercet

SIZES = np.arange(82)
ROWS = tercet.deal(82, 81, seed=3)
PADDED = np.where(np.arange(81) < SIZES[:, None], ROWS.astype(int), -1)
LISTS = [row[:size].tolist() for row, size in zip(ROWS, SIZES, strict=True)]
MASKS = np.array([np.isin(range(81), board) for board in LISTS])
SEARCHES = [tercet.count_sets, tercet.list_sets, tercet.has_set, tercet.first_set]


@pytest.fixture(scope="module")
def rulebook():
    """The SETs of each board of LISTS, as positions."""
    triples = np.array(list(combinations(range(81), 3)))
    digits = np.arange(81)[:, None] // [27, 9, 3, 1] % 3
    a, b, c = digits[:, None, None], digits[:, None], digits
    obeys = ((a == b) & (b == c) | (a != b) & (b != c) & (a != c)).all(axis=-1)
    return [
        triples[obeys[tuple(row[triples].T)] & (triples[:, 2] < size)].tolist()
        for row, size in zip(ROWS, SIZES, strict=True)
    ]


def expect(sets, boards, **keywords):
    for backend in tercet.backends():
        counts, (offsets, positions), has, first = (
            search(boards, backend=backend, **keywords) for search in SEARCHES
        )
        assert counts.tolist() == np.diff(offsets).tolist() == list(map(len, sets))
        assert positions.tolist() == [triple for board in sets for triple in board]
        assert (has.dtype, has.tolist()) == (bool, list(map(bool, sets)))
        assert first.tolist() == [board[0] if board else [255] * 3 for board in sets]


def test_padded_rows_and_lists_at_every_size(rulebook):
    expect(rulebook, LISTS)
    expect(rulebook, ROWS, sizes=SIZES.tolist())
    expect(rulebook, PADDED, sizes=SIZES.astype("u1"))
    expect(rulebook, [[*board, None] for board in LISTS], sizes=SIZES)
    expect(rulebook[20::-1], np.asfortranarray(PADDED[20::-1, :20], "i1"), sizes=SIZES[20::-1])


def test_rows_of_each_one_size(rulebook):
    for size in SIZES:
        expect([rulebook[size]], ROWS[size : size + 1, :size])


def test_masks_at_every_size(rulebook):
    cards = [
        sorted(sorted(board[i] for i in triple) for triple in sets)
        for board, sets in zip(LISTS, rulebook, strict=True)
    ]
    expect(cards, MASKS)
    expect(cards, np.asfortranarray(MASKS))
    expect(cards, (MASKS * (ROWS * 2 + 2)).view(bool))


def test_many_chunks_on_many_threads():
    rows = tercet.deal(30_000, 15, seed=1)
    sizes = np.random.default_rng(1).choice([3, 12, 15], len(rows))
    counts = np.select(
        [sizes == n for n in (3, 12, 15)], [tercet.count_sets(rows[:, :n]) for n in (3, 12, 15)]
    )
    masks = np.zeros((len(rows), 81), bool)
    np.put_along_axis(masks, rows, np.arange(15) < sizes[:, None], axis=1)
    for boards, given in ((rows, sizes), (masks, None)):
        assert np.array_equal(tercet.count_sets(boards, 3, sizes=given), counts)
        assert np.array_equal(np.diff(tercet.list_sets(boards, 3, sizes=given)[0]), counts)
        assert np.array_equal(tercet.has_set(boards, sizes=given, threads=3), counts > 0)
        assert np.array_equal(tercet.first_set(boards, sizes=given)[:, 0] < 255, counts > 0)


def test_masks_take_no_more_memory_than_their_output():
    masks = np.tile(MASKS[12], (20_000, 1))
    tracemalloc.start()
    offsets, positions = tercet.list_sets(masks)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < offsets.nbytes + positions.nbytes + 10_000


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("form", [np.array, list])
@pytest.mark.parametrize(
    ("sizes", "error", "message"),
    [
        ([3, 4], tercet.Error, "board 1: its size is 4, but its row holds 0 to 3"),
        ([3, 258], tercet.Error, "board 1: its size is 258"),
        ([-1, 2], tercet.Error, "board 0: its size is -1"),
        ([3, 3], tercet.Error, "board 1, position 2: .*-7"),
        ([3], tercet.Error, "1 entries, for 2 boards"),
        ([[3, 2]], tercet.Error, r"not \(1, 2\)"),
        (3, tercet.Error, r"not \(\)"),
        ([3, 1.5], TypeError, "sizes must hold integers"),
    ],
)
def test_bad_sizes_are_named(search, form, sizes, error, message):
    with pytest.raises(error, match=message):
        search(form([[0, 1, 2], [3, 4, -7]]), sizes=sizes)


def test_masks_have_no_sizes_and_decks_are_not_ragged():
    with pytest.raises(tercet.Error, match="not for masks"):
        tercet.count_sets(MASKS, sizes=SIZES)
    with pytest.raises(tercet.Error, match="board 1 has 80 cards"):
        tercet.play([range(81), range(80)])
