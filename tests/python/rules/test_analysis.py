import _thread
import threading

import pytest

import tercet
from tercet import rules

# Nothing ends its search, or a match of it.
ENDLESS = """game "Endless"
cards { rank: 1..2 }
zone deck: pile
var left = 0
var right = 0
move step(n in 0..1) { left += n; right += 1 - n }
win when left < 0
"""
FOREVER = {"seconds": float("inf"), "megabytes": 4096}
LONG_CALLS = [
    lambda game, **more: rules.solve(rules.Match(game), **FOREVER, **more),
    lambda game, **more: rules.winnability(game, 4, threads=2, **FOREVER, **more),
    lambda game, **more: rules.playtest(game, 4, max_moves=2**60, threads=2, **more),
]


def test_a_solution_goes_on_from_the_match_and_replays():
    match = rules.Match(rules.open_game("freecell"), deal=1)
    match.play(match.moves()[0])
    solution = rules.solve(match)
    assert (solution.result, solution.limit, match.steps) == ("won", None, 1)
    for move in solution.moves:
        match.play(move)
    assert (match.outcome, match.winners) == ("won", (1,))


def test_a_limit_gives_undecided():
    solution = rules.solve(rules.Match(rules.compile(ENDLESS)), positions=500)
    assert (solution.result, solution.limit, solution.moves) == ("undecided", "positions", ())


def test_winnability_counts_what_solve_finds():
    game = rules.open_game("freecell", {"cells": 1})
    heard = []
    tally = rules.winnability(game, 30, 3, positions=300, progress=lambda *now: heard.append(now))
    results = [rules.solve(rules.Match(game, 3, game=i), positions=300).result for i in range(30)]
    assert (tally.won, tally.lost) == (results.count("won"), results.count("lost"))
    assert tally.undecided_games == tuple(i for i in range(30) if results[i] == "undecided")
    assert min(tally.lost, tally.undecided) > 0
    assert heard[-1] == (tally.deals, 30)


def test_the_interval_lets_undecided_deals_go_either_way():
    def interval(won, lost, undecided):
        return rules.Winnability(won, lost, undecided, 0, 0, 0, ()).interval()

    assert interval(50, 50, 0) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(50, 40, 10) == (interval(50, 50, 0)[0], interval(60, 40, 0)[1])


def test_a_playtest(ladder_text):
    game = rules.compile(ladder_text.replace("done.size == 3", "done.size == 9"))
    report = rules.playtest(game, 10, 1)
    assert (report.matches, report.seed, report.won, report.wins) == (10, 1, 10, (10,))
    assert (report.lengths, report.mean_length) == ({4: 10}, 4)
    assert report.firings == (10, 40, 0, 0, 10)
    assert report.never_fired == ("undo", "unreachable")
    assert rules.playtest(game, 10, 1, max_moves=2).unfinished == 10


@pytest.mark.parametrize("bot", ["random", "greedy", "lookahead"])
def test_a_bot_moves_only_in_its_turn(bot):
    match = rules.Match(rules.open_game("crazy-eights"), 2)
    assert rules.bot_move(match, bot=bot) in match.moves()
    assert rules.bot_move(match, 2, bot) is None


@pytest.mark.parametrize("call", LONG_CALLS)
def test_another_thread_runs_and_can_interrupt_a_long_call(call):
    started = threading.Event()
    thread = threading.Thread(target=lambda: started.wait() and _thread.interrupt_main())
    thread.start()
    with pytest.raises(KeyboardInterrupt):
        call(rules.compile(ENDLESS), progress=lambda *_: started.set())
    thread.join()


def test_progress_can_stop_a_long_call():
    game = rules.compile(ENDLESS)
    assert LONG_CALLS[0](game, progress=lambda *_: False).limit == "stopped"
    for call in LONG_CALLS[1:]:
        with pytest.raises(tercet.Stopped):
            call(game, progress=lambda *_: False)


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda m: rules.solve(m.rules), TypeError, "a Match"),
        (lambda m: rules.solve(m, seconds="1"), TypeError, "seconds"),
        (lambda m: rules.solve(m, seconds=float("nan")), tercet.Error, "time limit"),
        (lambda m: rules.solve(m, positions=0), tercet.Error, "positions"),
        (lambda m: rules.solve(m, prune="no"), TypeError, "prune"),
        (lambda m: rules.winnability(m.rules, 0), tercet.Error, "deals"),
        (lambda m: rules.playtest(m.rules, 1, bot="clever"), tercet.Error, "lookahead"),
        (lambda _: rules.winnability(rules.open_game("crazy-eights"), 1), tercet.Error, "one-pl"),
    ],
)
def test_bad_input(call, kind, words):
    with pytest.raises(kind, match=words):
        call(rules.Match(rules.open_game("golf"), 1))
