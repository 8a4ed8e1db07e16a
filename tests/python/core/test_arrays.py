import os
import subprocess
import sys
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis.extra.numpy import mutually_broadcastable_shapes

import tercet

DECK = np.arange(81)


def digits(indices):
    return np.asarray(indices, int)[..., None] // [27, 9, 3, 1] % 3


def rulebook_kind(*cards):
    a, b, c = map(digits, cards)
    same, different = (a == b) & (b == c), (a != b) & (b != c) & (a != c)
    return (same | different).all(axis=-1) * different.sum(axis=-1)


def test_every_triple_against_the_rulebook():
    cards = np.ix_(DECK, DECK, DECK)
    kinds, sets = tercet.set_kind(*cards), tercet.is_set(*cards)
    assert (kinds.dtype, sets.dtype) == (np.uint8, bool)
    assert np.array_equal(kinds, rulebook_kind(*cards))
    assert np.array_equal(sets.view("u1"), kinds > 0)
    thirds = tercet.third(DECK[:, None], DECK)
    assert np.array_equal(digits(thirds), -(digits(DECK[:, None]) + digits(DECK)) % 3)
    for a, b in np.ndindex(81, 81):
        assert tercet.set_kind(a, b, thirds[a, b]) == kinds[a, b, thirds[a, b]]
        assert tercet.set_kind(a, b, c=40) == kinds[a, b, 40]


def test_every_backend_gives_the_same():
    program = (
        "import numpy as np, tercet, zlib; a, b, c = np.ix_(*[range(81)] * 3);"
        "print(zlib.crc32(tercet.set_kind(a, b, c)), zlib.crc32(tercet.third(a, b)))"
    )
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"TERCET_BACKEND": backend}
        )
        for backend in tercet.backends()
    }
    assert len(printed) == 1


@given(mutually_broadcastable_shapes(num_shapes=3, min_dims=1, max_dims=4, min_side=0, max_side=11))
def test_any_shapes_types_and_strides(shapes):
    random = np.random.default_rng(sum(shapes.result_shape))
    a, b, c = (random.integers(9, size=shape) * 10 for shape in shapes.input_shapes)
    a, b, c = np.asfortranarray(a, "i1"), b.astype(">u2"), np.flip(c)
    assert np.array_equal(tercet.set_kind(a, b, c), rulebook_kind(a, b, c))
    assert np.array_equal(digits(tercet.third(a, c)), -(digits(a) + digits(c)) % 3)
    assert np.array_equal(tercet.to_attributes(a), digits(a))
    assert np.array_equal(tercet.from_attributes(np.asfortranarray(digits(c))), c)


def test_lists_and_columns_of_cards_in_any_form():
    for cards in ([1, "1113", tercet.Card(3)], range(1, 4), pd.Series(["1112", "1113", "1121"])):
        assert tercet.third(cards, "1111").tolist() == [2, 1, 6]
    assert tercet.third([], 0).shape == (0,)
    assert tercet.third(np.array(1), np.uint8(0)) == tercet.Card(2)
    assert tercet.to_attributes(tercet.Card(32)).tolist() == [1, 0, 1, 2]
    assert tercet.Card(tercet.from_attributes([1, 0, 1, 2])) == tercet.Card(32)


@pytest.mark.parametrize("at", [(0, 0), (2, 1000), (2, 2002)])
@pytest.mark.parametrize(
    ("dtype", "value"), [("u1", 81), ("i1", -128), ("i2", 256), ("i8", -1), ("u8", 2**63 + 1)]
)
def test_a_value_out_of_range_is_named(dtype, value, at):
    cards = np.zeros((3, 2003), dtype)
    cards[at] = value
    for call, name in [
        (lambda: tercet.third(0, cards), "b"),
        (lambda: tercet.is_set(cards, 0, 0), "a"),
        (lambda: tercet.set_kind(0, 0, cards), "c"),
        (lambda: tercet.to_attributes(cards), "indices"),
    ]:
        with pytest.raises(tercet.Error, match=rf"{name}\[{at[0]}, {at[1]}\]: {value} is not"):
            call()


@pytest.mark.parametrize("value", [3, 4, 255, 256, -1])
@pytest.mark.parametrize("column", range(4))
def test_a_bad_digit_is_named(value, column):
    values = np.zeros((2, 4), int)
    values[1, column] = value
    with pytest.raises(tercet.Error, match=rf"digits\[1, {column}\]: {value} is not"):
        tercet.from_attributes(values)


def test_bad_shapes_and_types_are_named():
    with pytest.raises(tercet.Error, match=r"3 and 2 on axis -1: a is \(3,\), b is \(3, 2\)"):
        tercet.third(DECK[:3], np.zeros((3, 2), int))
    with pytest.raises(tercet.Error, match=r"\(\.\.\., 4\), not \(1, 3\)"):
        tercet.from_attributes([[0, 1, 2]])
    with pytest.raises(tercet.Error, match=r"a\[1\] is masked"):
        tercet.third(np.ma.masked_equal([0, 1], 1), 0)
    for cards in (np.zeros(2), DECK > 0, [0, 1.0], [0, True], [[0, 1], [2]]):
        with pytest.raises(TypeError, match=r"b\[\d\]"):
            tercet.third(0, cards)


def test_broadcasting_copies_nothing():
    column = np.zeros((500, 1), int)
    tracemalloc.start()
    result = tercet.is_set(column, column.T, 0)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert result.nbytes <= peak < result.nbytes + 10_000
