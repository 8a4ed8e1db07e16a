import os
import subprocess
import sys

import pytest

from tercet import simulate


def test_prints_the_report_or_csv(cli):
    expected = simulate(
        1000, "first", seed=1, start=5, variant="junior", table_size=6, by_sets=True
    )
    options = ["--policy=first", "--seed=1", "--start=5", "--variant=junior", "--table-size=6"]
    assert cli("simulate", "1,000", *options, "--by-sets").stdout == f"{expected}\n"
    as_csv = cli("simulate", "--games", "1e3", *options, "--csv", "tables_by_sets")
    assert (as_csv.stdout, as_csv.stderr) == (expected.to_csv("tables_by_sets"), "")


def test_counts_kinds_and_largest_tables(cli):
    expected = simulate(1000, seed=1, by_kind=True, by_largest_table=True)
    report = cli("simulate", "1000", "--seed=1", "--by-kind", "--by-largest-table").stdout
    assert report == f"{expected}\n"
    assert f"{expected.sets_by_kind[3]:,}" in report
    for kind in ("sets_by_kind", "largest_table"):
        assert cli("simulate", "1000", "--seed=1", "--csv", kind).stdout == expected.to_csv(kind)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["1.5"], "whole number"),
        (["1e999999"], "whole number"),
        (["1e15", "--csv", "table"], "kind is 'table'"),
        (["1e15", "--checkpoint", "no/such/folder"], "no/such/folder"),
    ],
)
def test_bad_input_exits_2_before_any_work(cli, arguments, message):
    result = cli("simulate", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_draws_a_progress_bar_on_a_terminal():
    reader, terminal = os.openpty()
    command = [sys.executable, "-m", "tercet", "simulate", "1000"]
    environment = {"TERM": "xterm", "PYTHONPATH": os.environ.get("PYTHONPATH", "")}
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, env=environment, check=True)
    os.close(terminal)
    with os.fdopen(reader, "rb", buffering=0) as screen:
        assert b"Simulating" in screen.read(1 << 16)
