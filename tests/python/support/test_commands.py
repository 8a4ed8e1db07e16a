import subprocess
import sys

import pytest

import tercet


def test_deal_prints_the_seeds_decks(cli):
    decks = [[tercet.Card(index).code for index in deck] for deck in tercet.deal(2, 81, seed=5)]
    assert cli("deal", "--seed", 5).stdout.split() == decks[0]
    lines = cli("deal", "--seed", 5, "--cards", 12, "--boards", 2).stdout.splitlines()
    assert [line.split() for line in lines] == [deck[:12] for deck in decks]


def test_deal_tells_a_fresh_seed(cli):
    first = cli("deal")
    assert cli("deal", "--seed", first.stderr.split()[-1]).stdout == first.stdout


@pytest.mark.parametrize(
    "arguments",
    [("deal", "--cards", 82), ("deal", "--seed", -1), ("bench", "x"), ("bench", "--backend", "x")],
)
def test_bad_options_exit_2(cli, arguments):
    result = cli(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert str(arguments[-1]) in result.stderr


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "tercet", "deal", "--seed", "1", "--boards", str(10**12)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
