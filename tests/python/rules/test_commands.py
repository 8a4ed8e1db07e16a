import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tercet import rules


def test_solve_gives_json_whose_moves_replay(cli):
    report = json.loads(cli("rules", "solve", "freecell", "--deal", 1, "--json").stdout)
    assert report["result"] == "won"
    moves = "\r\n".join(report["moves"]).encode("utf-16")
    replayed = cli("rules", "replay", "freecell", "--deal", 1, "--json", stdin=moves)
    assert json.loads(replayed.stdout)["outcome"] == "won"


def test_play_decodes_its_lines_as_a_file_is(cli):
    played = cli("rules", "play", "freecell", "--deal", 1, stdin=b"caf\xe9\r\n\0\xff\nquit\n")
    assert played.returncode == 0
    assert "caf\xe9" in played.stdout


def test_solve_takes_a_layout_or_a_save(run, ladder_file):
    Path("start").write_text("hand: D C\ndone: A B")
    assert run("solve", ladder_file, "--layout", "start")[0] == 2  # `undo` divides by zero.
    Path("start").write_text("hand: D\ndone: A B\ndeck: C")
    assert run("solve", ladder_file, "--layout", "start")[1].startswith("# lost")
    match = rules.Match(rules.open_game("freecell", {"cells": 6}), 1)
    *moves, last = rules.solve(match).moves
    for move in moves:
        match.play(move)
    Path("saved").write_text(rules.save(match))
    assert run("solve", "freecell", "--load", "saved")[1].splitlines()[1:] == [last]


def test_winnability_prints_what_the_library_finds(run):
    flags = "freecell", "--set", "cells=1", "--deals", 20, "--seed", 3, "--positions", 300
    tally = rules.winnability(rules.open_game("freecell", {"cells": 1}), 20, 3, positions=300)
    report = json.loads(run("winnability", *flags, "--json")[1])
    for key in ("won", "lost", "undecided", "deals", "seed"):
        assert report[key] == getattr(tally, key)
    assert tuple(report["interval"]) == tally.interval()
    text = run("winnability", *flags)[1]
    assert "Winnable: {:.1%} to {:.1%}".format(*tally.interval()) in text
    assert f"--game-number N`: {tally.undecided_games[0]} " in text


def test_playtest_prints_what_the_library_finds(run):
    flags = "crazy-eights", "--set", "players=3", "--matches", 20, "--seed", 1
    wins = rules.playtest(rules.open_game("crazy-eights", {"players": 3}), 20, 1).wins
    assert tuple(json.loads(run("playtest", *flags, "--json")[1])["wins"]) == wins
    lines = run("playtest", *flags)[1].splitlines()
    assert tuple(int(line.split()[2]) for line in lines if line.startswith("player ")) == wins


def test_check_reads_what_source_prints(run):
    status, out, err = run("check", "-", stdin=run("source", "klondike")[1])
    assert (status, err) == (0, "")
    assert out.startswith("Klondike: 1 player, 52 cards, 13 zones, 7 rules\n")
    assert "move     build <card> <zone>\n" in out
    assert len(json.loads(run("check", "set", "--json")[1])["cards"]) == 81


def test_check_warns_of_a_game_that_cannot_start(run, ladder_text):
    assert "stuck before any move" in run("check", "-", stdin=ladder_text.replace("+ 1", "+ 9"))[2]


@pytest.mark.parametrize("flags", [(), ("--tables",), ("--json",)])
def test_a_replay_for_one_seat_hides_the_other_hands(run, flags):
    match = rules.Match(rules.open_game("crazy-eights"), 1)
    for _ in range(6):
        match.play(match.moves()[0])
    hidden = [card.card for card in match.view(2).zones["hand[2]"]]
    everything = run("replay", "crazy-eights", *flags, stdin=rules.save(match))[1]
    seen = run("replay", "crazy-eights", "--seat", 1, *flags, stdin=rules.save(match))[1]
    assert [card for card in hidden if card in everything] == hidden
    assert [card for card in hidden if card in seen] == []


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_stops_winnability():
    command = [sys.executable, "-m", "tercet", "rules", "winnability", "golf", "--deals", "999999"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stderr.readline().startswith(b"seed ")
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize(
    ("command", "stdin", "words"),
    [
        ("check klondyke", "", "did you mean 'klondike'"),
        ("check ladder", "", "did you mean 'ladder.rules'"),
        ("check games/none.rules", "", "games/none.rules: No such file"),
        ("check -", "game 7", "<stdin>:1:6:"),
        ("check saved", "", "is a saved match"),
        ("check golf --set wrap", "", "NAME=VALUE"),
        ("check klondike --set draw=1 --set draw=3", "", "two values"),
        ("solve golf", "", "say which deal"),
        ("solve golf --deal 1 --seed 1", "", "not both"),
        ("solve golf --game-number 1", "", "give --seed too"),
        ("solve golf --layout -", "", "empty"),
        ("solve golf --layout -", "hole: ZZ", "<stdin>: layout line 1"),
        ("solve golf --load saved --set wrap=true", "", "saved with wrap=false"),
        ("solve crazy-eights --seed 1", "", "one-player"),
        ("replay klondike saved", "", "saved: this is a match of 'Golf'"),
        ("replay golf saved --seed 1", "", "has its own deal"),
        ("replay golf", "turn\n", "give --seed"),
        ("replay golf --deal 1", "turn\n\nplay KS", "line 3: 'play KS'"),
        ("replay - --deal 1", "", "only one file"),
        ("replay golf saved --seat 2", "", "no player 2"),
        ("winnability golf --confidence 95", "", "between 0 and 1"),
        ("play golf --seat 2", "", "no seat 2"),
        ("play crazy-eights --seat 3", "", "--set players=3"),
        ("play golf --bot clever", "", "bot is 'clever'"),
        ("play golf --save ladder.rules", "", "holds something other"),
        ("play golf --save none/saved", "", "No such file"),
        ("play -", "", "give a file"),
    ],
)
def test_bad_input_exits_2(run, ladder_file, command, stdin, words):
    Path("saved").write_text(rules.save(rules.Match(rules.open_game("golf"), 1)))
    status, out, err = run(*command.split(), stdin=stdin)
    assert (status, out) == (2, "")
    assert words in err


def test_check_says_when_an_edit_has_withdrawn_the_checked_hints(cli, tmp_path):
    source = rules.open_game("klondike").source
    (tmp_path / "same.rules").write_text(f"# My copy\n{source}")
    (tmp_path / "easy.rules").write_text(source.replace("then c.rank == 13", "then c.rank >= 12"))
    assert cli("rules", "check", tmp_path / "same.rules").stderr == ""
    assert "`checked` line is for other" in cli("rules", "check", tmp_path / "easy.rules").stderr
