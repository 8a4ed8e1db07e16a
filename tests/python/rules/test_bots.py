import json
import pickle

import pytest

import tercet
from tercet import rules

SAYING = """game "Saying"
players 2
cards { rank: 1..2 }
zone hand[p in players]: seen by p
var said[p in players] = 0
move say(k in 1..5) by p { said[p] = k; end turn }
end when turn == 3
score p = said[p]
solver { prefer say by -k }
"""


@pytest.mark.parametrize("answer", [lambda moves: moves[2], lambda _: "say 3", lambda _: 2])
def test_a_bot_written_in_python_takes_a_seat(answer):
    seen = []

    def mine(view, moves):
        seen.append((view.viewer, [card.card for card in view.zones["hand[1]"]]))
        return answer(moves)

    report = rules.playtest(rules.compile(SAYING), 2, 1, bot=[mine, "greedy"], rotate=True)
    assert seen == [(1, ["2", "1"]), (2, [None, None])]
    assert report.bots == (rules.BotResult("mine", 2, 2, 3), rules.BotResult("greedy", 2, 0, 1))
    assert report.bots[0].interval() == pytest.approx((0.3424, 1), abs=1e-4)
    assert pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize(
    ("bot", "kind", "words"),
    [
        (lambda *_: "say 9", tercet.MoveError, "'say 9', which is not one of its moves"),
        (lambda *_: 5, tercet.MoveError, "move 5 among 5"),
        (lambda *_: None, TypeError, "a Move, its text or its index"),
        (lambda *_: 1 / 0, ZeroDivisionError, "division"),
        (["greedy"] * 3, tercet.Error, "3 bots for 2 seats"),
        ([], tercet.Error, "empty"),
        (7, TypeError, "a name or a function"),
    ],
)
def test_bad_bots(bot, kind, words):
    with pytest.raises(kind, match=words):
        rules.playtest(rules.compile(SAYING), 2, 1, bot=bot)


@pytest.mark.parametrize("bot", ["lookahead", "ismcts"])
def test_ctrl_c_stops_a_bot_that_would_think_for_hours(bot, stops_at_ctrl_c):
    slow = "move go(k in 1..2) { require count(a in 1..1000: any(b in 1..1000: a + b < n)) == 0 }"
    match = rules.Match(
        rules.compile(f'game "Slow"\ncards {{ r: 1..2 }}\nzone z\nvar n = 0\n{slow}')
    )
    stops_at_ctrl_c(rules.bot_move, match, bot=bot)


def test_the_command_takes_a_bot_for_each_seat(run, tmp_path):
    (tmp_path / "saying.rules").write_text(SAYING)
    (tmp_path / "my.py").write_text("def last(view, moves):\n    return moves[-1]\n")
    flags = "playtest", "saying.rules", "--matches", 4, "--seed", 1, "--rotate", "--bot"
    out = run(*flags, "my.py:last,greedy")[1]
    assert out.startswith("Saying: 4 matches of seed 1, last, greedy changing seats\n")
    assert "last 4 100.0% 51.0% to 100.0% 5.0" in " ".join(out.split())
    found = json.loads(run(*flags, "greedy", "--bot", "my.py:last", "--json")[1])["bots"]
    assert [(bot["name"], bot["wins"]) for bot in found] == [("greedy", 0), ("last", 4)]
    for bot, words in [("my.py:first", "no function 'first'"), ("no_such:f", "cannot load")]:
        status, _, err = run(*flags, bot)
        assert (status, words in err) == (2, True)
    assert run(*flags, "gone.py:f")[0] == 2


def test_a_bot_with_an_events_parameter_is_told_what_its_seat_saw():
    told = []

    def mine(view, moves, events):
        told.append([event.text for event in events if event.kind == "move"])
        return 0

    def with_a_default(view, moves, index=3):
        return index

    rules.playtest(rules.compile(SAYING), 2, 1, bot=[with_a_default, mine], rotate=True)
    assert told == [["say 4"], []]


def test_a_layout_with_unknown_cards_gets_advice_and_no_verdict(run, tmp_path):
    layout = "column: 9S | ?? AD | ?? ?? 8H\nstock: ..."
    (tmp_path / "seen.txt").write_text(layout)
    status, _, err = run("solve", "klondike", "--layout", "seen.txt")
    assert (status, "needs every card, and 49 of" in err) == (2, True)
    assert run("hint", "klondike", "--layout", "seen.txt")[1] == "Hint: home AD\n"
    match = rules.Match(rules.open_game("klondike"), layout=layout)
    assert rules.bot_move(match).text == "home AD"
    assert "column[2]: [??] AD" in match.layout()
