"""Files, standard streams and signals, as every command meets them."""

import json
import signal
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pandas as pd
import pytest

import tercet
from tercet import caps
from tercet._cli import main
from tercet._support.files import write_atomically

THREE = "1111 1112 1113"


@pytest.fixture
def shell(tmp_path):
    """Runs a line of bash in an empty folder, with three cards as its input."""

    def run(line):
        script = f'tercet() {{ "{sys.executable}" -m tercet "$@"; }}; {line}'
        return subprocess.run(
            ["bash", "-c", script], input=THREE, capture_output=True, text=True, cwd=tmp_path
        )

    return run


@pytest.mark.parametrize(
    "line",
    [
        "tercet draw -o /dev/stdout >> log",
        "tercet draw -o /dev/stderr 2>> log",
        "ln -s /dev/fd/3 link; tercet draw -o link 3>> log",
        "{ echo old; tercet draw -o /dev/stdout; } > log",
    ],
)
def test_an_open_stream_is_written_to_and_not_replaced(shell, tmp_path, line):
    assert shell(f"echo old > log; {line}").returncode == 0
    assert (tmp_path / "log").read_text() == f"old\n{tercet.draw(THREE).svg}\n"


def test_the_longest_names_are_written(tmp_path):
    picture, checkpoint = tmp_path / f"{'x' * 251}.svg", tmp_path / ("x" * 255)
    tercet.draw(THREE).save(picture)
    assert picture.read_text().startswith("<svg")
    assert tercet.simulate(5, checkpoint=checkpoint) == tercet.simulate(5, checkpoint=checkpoint)


def test_text_never_goes_in_a_file_named_for_another_format(shell, tmp_path):
    for save in (tercet.draw(THREE).save, lambda path: caps.save(path, [[0]])):
        with pytest.raises(tercet.Error, match="not as JPG") as raised:
            save(tmp_path / "card.JPG")
        assert raised.value.kind == "wrong-file"
    for command in ["caps search 9 --seconds inf -o k.npy", "sample -o k.xlsx", "draw -o k.gif"]:
        assert shell(f"tercet {command}").returncode == 2
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tercet find > /dev/full", "No space left"),
        ("tercet deal --seed 1 --boards 999 > /dev/full", "No space left"),
        ("tercet find <&-", "Bad file descriptor"),
        ("tercet find >&-", "Bad file descriptor"),
        ("tercet count >&-", "Bad file descriptor"),
        ("tercet find $'a\\e[2J\\nb'", "a\\x1b[2J\\x0ab: No such file"),
        ("echo x > $'\\e'; tercet simulate 1 --checkpoint $'\\e'", "checkpoint \\x1b: "),
        ("tercet simulate 1 --policy $'\\e[2J'", "[2J"),
        ("tercet simulate 1 --scheduler tcp://127.0.0.1:port", "--scheduler is"),
    ],
)
def test_a_failure_is_status_2_and_one_printable_line(shell, line, cause):
    if "/dev/full" in line and not Path("/dev/full").exists():
        pytest.skip("there is no /dev/full")
    result = shell(line)
    assert result.returncode == 2
    assert cause in result.stderr
    assert result.stderr.removesuffix("\n").isprintable()


def test_a_stream_that_is_not_needed_may_be_closed(shell):
    assert shell("tercet draw -o cards.svg >&-").returncode == 0
    assert len(shell("tercet deal 2>&- <&-").stdout.split()) == 81
    assert shell("tercet find missing 2> /dev/full").returncode == 2


def test_a_policys_name_is_escaped_in_a_report():
    document = json.loads(tercet.simulate(1).to_json()) | {"policy": "a\x1b[2J"}
    assert "policy a\\x1b[2J," in str(tercet.SimulationResult.from_json(json.dumps(document)))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["caps", "search"], "Missing argument"), (["fnd"], "'find'"), (["deal", "\x1b"], "\\x1b")],
)
def test_wrong_usage_is_status_2(cli, arguments, cause):
    result = cli(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_bug_is_not_reported_as_bad_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["tercet", "deal", "--seed", "1"])
    monkeypatch.setattr(tercet, "deal", lambda *_, **__: int("a bug"))
    with pytest.raises(ValueError, match="a bug"):
        main()


@pytest.mark.parametrize(
    "command", ["simulate 1000", "caps search 3 --steps 1", "rules solve golf --seed 1"]
)
def test_forced_color_sends_no_progress_to_a_log(shell, command):
    result = shell(f"FORCE_COLOR=1 TERM=xterm tercet {command}")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_saves_the_cap_even_if_the_reader_is_gone(tmp_path, stop):
    program = """
import signal, sys, tercet._cli, tercet.caps as caps
signal.signal(signal.SIGHUP, signal.SIG_DFL)
search = caps.search
caps.search = lambda *given, **named: search(
    *given, **named | {"progress": lambda *_: print(file=sys.stderr, flush=True)}
)
tercet._cli.main()
"""
    arguments = ["caps", "search", "5", "--seconds", "inf", "--json", "-o", tmp_path / "k.csv"]
    with subprocess.Popen(
        [sys.executable, "-u", "-c", program, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        process.stderr.readline()
        process.stdout.close()
        process.send_signal(stop)
        assert process.wait(60) == (1 if stop == signal.SIGINT else -stop)
    assert caps.is_complete(caps.load(tmp_path / "k.csv"))


@pytest.mark.parametrize(
    "command", ["deal --boards 1000000000", "sample --prompts 100000", "sample --split a=100000"]
)
def test_a_reader_that_leaves_ends_the_command_in_silence(shell, command):
    result = shell(f"set -o pipefail; tercet {command} --seed 1 | head -1")
    assert (result.returncode, result.stdout.count("\n"), result.stderr) == (1, 1, "")


def test_long_output_is_never_held_whole(tmp_path, monkeypatch):
    path = tmp_path / "hands.jsonl"
    arguments = ["sample", "--split", "a=200000", "--as", "text", "--seed", "1", "-o", str(path)]
    monkeypatch.setattr(sys, "argv", ["tercet", *arguments])
    tercet.sample_hands(3, 2).text()  # Its imports are not to be counted.
    tracemalloc.start()
    with pytest.raises(SystemExit, match="0"):
        main()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < path.stat().st_size / 2


def test_a_file_is_kept_if_its_new_content_is_cut_short(tmp_path):
    def pieces():
        yield b"new"
        raise KeyboardInterrupt

    (path := tmp_path / "hands.csv").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_atomically(path, pieces())
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(sys.platform != "linux", reason="it caps the address space")
def test_parquet_is_counted_under_a_memory_cap(shell, tmp_path):
    pd.DataFrame(tercet.deal(1000, seed=1)).add_prefix("card").to_parquet(tmp_path / "b.parquet")
    result = shell("ulimit -v 900000; tercet count b.parquet --json")
    assert (result.returncode, result.stderr) == (0, "")
    assert json.loads(result.stdout)["boards"] == 1000


def test_an_extra_that_fails_to_load_is_not_called_missing(shell, tmp_path):
    (tmp_path / "pyarrow.py").write_text("raise ImportError('failed to map segment')")
    result = shell(r"printf 'PAR1\25' | tercet count")
    assert result.returncode == 2
    assert result.stderr.endswith("which did not load: failed to map segment\n")
