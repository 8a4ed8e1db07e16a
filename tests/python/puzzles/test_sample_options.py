"""The options of sample_hands, and of its command."""

import hashlib
import itertools

import numpy as np
import pandas as pd
import pytest

import tercet

OPTIONS = {"disjoint": "relabel", "near_misses": True, "sets": 2}


@pytest.mark.parametrize("attributes", [4, 5, 6])
def test_every_option_holds(attributes):
    splits = tercet.sample_hands(6, [300, 100], seed=1, attributes=attributes, **OPTIONS)
    for hands in splits:
        triples = hands.attributes[:, list(itertools.combinations(range(6), 3))]
        failing = (triples.sum(axis=2) % 3 != 0).sum(axis=2)
        assert np.array_equal((failing == 0).sum(axis=1), 2 * hands.labels)
        assert (failing == 1).any(axis=1)[hands.labels == 0].all()
        assert hands.indices.max() > 3**attributes * 0.9
    train, test = (tercet.canonical_form(s, "relabel", attributes=attributes) for s in splits)
    assert not set(map(bytes, train)) & set(map(bytes, test))


def test_seeds_are_pinned():
    digest = hashlib.sha256()
    for attributes in (4, 5, 6):
        for options in ({}, OPTIONS):
            for hands in tercet.sample_hands(6, [20, 7], 1, attributes=attributes, **options):
                digest.update(repr([hands.indices.tolist(), hands.labels.tolist()]).encode())
    assert digest.hexdigest()[:16] == "cfd54eea5145aedc"


@pytest.mark.parametrize("notation", ["words", "code", "index"])
def test_text_is_what_write_cards_gives(notation):
    for attributes, deck in ((4, "set"), (5, "mega")):
        hands = tercet.sample_hands(4, 10, seed=1, attributes=attributes)
        cards = [[tercet.Card(i, deck=deck) for i in hand] for hand in hands.indices.tolist()]
        assert hands.text(notation) == [tercet.write_cards(hand, notation) for hand in cards]


def test_bad_options_are_named():
    for options, message in [
        ({"disjoint": "affine"}, "cards or relabel"),
        ({"attributes": 7}, "attributes"),
        ({"sets": 3}, "0 hands of 5 cards hold exactly 3 SETs"),
    ]:
        with pytest.raises(tercet.Error, match=message):
            tercet.sample_hands(5, 10, **options)
    with pytest.raises(tercet.Error, match="no text"):
        tercet.sample_hands(5, 2, attributes=6).text()
    with pytest.raises(tercet.Stopped):
        tercet.sample_hands(15, 10**6, disjoint="relabel", progress=lambda *_: False)


def test_the_command_has_the_same_options(cli, tmp_path):
    options = [
        "--size",
        "6",
        "--seed",
        "1",
        "--disjoint",
        "relabel",
        "--near-misses",
        "--sets",
        "2",
        "--attributes",
        "6",
    ]
    expected = tercet.sample_hands(6, [800, 200], 1, attributes=6, **OPTIONS)[1]
    cli("sample", *options, "-o", tmp_path / "hands.npz")
    assert np.array_equal(np.load(tmp_path / "hands.npz")["test_indices"], expected.indices)
    header, *_, last = cli("sample", *options, "--as", "attributes").stdout.splitlines()
    assert len(header.split(",")) == 38
    assert last.split(",")[1:-1] == expected.attributes[-1].ravel().astype(str).tolist()


def test_hands_make_a_frame_that_the_batch_calls_take():
    hands = tercet.sample_hands(4, 20, seed=1)
    frame = pd.DataFrame(hands.to_columns())
    assert list(frame) == ["card1", "card2", "card3", "card4", "has_set"]
    assert tercet.has_set(frame).tolist() == hands.labels.astype(bool).tolist()
