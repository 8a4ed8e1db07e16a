import pytest

import tercet
from tercet import Card


def test_the_moves_and_their_text():
    moves = tercet.endgame(["1113", Card(0), 1, "2222"])
    assert moves.start == (Card(2), Card(0), Card(1), Card(40))
    assert list(moves) == [tercet.EndgameMove((Card(2), Card(0), Card(1)), (Card(40),))]
    assert str(moves) == "= 1113 1111 1112 2222\n- 1113 1111 1112\n= 2222\n"


def test_every_record_of_the_course(shared_data, cli):
    decks = sorted((shared_data / "endgame").glob("*.in"))
    expected = [deck.with_suffix(".out").read_text() for deck in decks]
    assert [str(tercet.endgame(deck.read_text())) for deck in decks] == expected
    assert cli("endgame", decks[0]).stdout == expected[0]


@pytest.mark.parametrize(
    ("stdin", "stdout"),
    [("", "=\n"), ("1111\t1112\r\n\v1113", "= 1111 1112 1113\n- 1111 1112 1113\n=\n")],
)
def test_the_command_reads_standard_input(cli, stdin, stdout):
    result = cli("endgame", stdin=stdin)
    assert (result.returncode, result.stdout) == (0, stdout)


@pytest.mark.parametrize(
    ("stdin", "parts"),
    [
        ("1111 1112\n1114", ["line 2", "1114"]),
        ("1111 1112 1113\n1111", ["line 2", "1111"]),
        (" " * 2**21, ["bytes"]),
    ],
    ids=["bad code", "repeat", "too long"],
)
def test_the_command_prints_nothing_for_bad_input(cli, stdin, parts):
    result = cli("endgame", stdin=stdin)
    assert (result.returncode, result.stdout) == (2, "")
    assert all(part in result.stderr for part in parts)


def test_the_best_line_clears_a_table_that_the_first_does_not():
    game = tercet.Game(seed=1, dealing="automatic")
    assert tercet.endgame(game.deck)[-1].table
    line = tercet.best_line(game.deck)
    assert (line.cards_left, line.proved) == (0, True)
    assert all(game.claim(claim) for claim in line.claims)
    assert game.table == []


def test_the_last_card():
    deck = tercet.Game(seed=1).deck
    assert tercet.last_card(tercet.endgame(deck[:-1])[-1].table) == deck[-1]
