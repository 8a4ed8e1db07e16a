import io
import sys

import pytest

from tercet._cli import main

# Four cards to take in rising order. Each of the other moves is there to be refused or to fail.
LADDER = """game "Ladder"
option penalty = 1 in 0..5
cards { rank: 1..4 written "A B C D" }
zone deck: pile, face down, starts with all cards
zone hand: row
zone done: pile
var slips = 0
on start { shuffle deck; deal all from deck to hand }
move take(c in hand) {
  require c.rank == done.size + 1 else "{c} is not next"
  put c on done
  send "took [bold]{c}[/bold] :smile:"
} otherwise { slips += penalty }
move undo { require done.size == 3 else "too soon"; slips = 1 / (done.size - 3) }
rule unreachable: on card enters deck { slips = 0 }
win when hand.empty
"""


@pytest.fixture
def ladder_text():
    return LADDER


@pytest.fixture
def ladder_file(tmp_path):
    file = tmp_path / "ladder.rules"
    file.write_text(LADDER)
    return file


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs `tercet rules` in this process, which is much quicker: gives (status, out, err)."""

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "argv", ["tercet", "rules", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as stopped:
            main()
        return (stopped.value.code, *capsys.readouterr())

    return run
