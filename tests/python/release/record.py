"""Seeded results and pickles. At a release, run this file to add to the lists beside it."""

import base64
import hashlib
import itertools
import json
import pickle
import re
from functools import partial
from pathlib import Path

import numpy as np

import tercet
from tercet import caps, rules

HERE = Path(__file__).parent
PROTOCOLS = re.compile(
    r"__(len|iter|getitem|contains|bool|index|array|add|radd|lt|le|eq|hash)__|_repr_\w+_"
)
PAUSING = """game "Pausing"
cards { rank: 1..2 }
zone deck
on start { tally "cards" as "{deck.size}" for 1; pause marking deck.top }
move go {}
"""


def members(kind):
    names = {field.name for field in getattr(kind, "__dataclass_fields__", {}).values()}
    for base in kind.__mro__:
        if base.__module__.startswith("tercet"):
            names |= {name for name, value in vars(base).items() if value is not None}
    return sorted(name for name in names if name[0] != "_" or PROTOCOLS.fullmatch(name))


def describe(value):
    """What a program can see of a value, as JSON."""
    if isinstance(value, tercet.Card):
        return value.code
    if isinstance(value, tercet.Deck):
        return value.name
    if isinstance(value, np.ndarray):
        return value.tolist()
    if isinstance(value, dict):
        return [[describe(key), describe(item)] for key, item in value.items()]
    if isinstance(value, list | tuple | range):
        return [describe(item) for item in value]
    if not type(value).__module__.startswith("tercet"):
        return value
    shown = {"args": describe(value.args)} if isinstance(value, Exception) else {}
    for name in [*members(type(value)), *getattr(value, "__dict__", ())]:
        if name[0] != "_" and name != "rules" and not callable(part := getattr(value, name)):
            shown[name] = describe(part)
    if isinstance(value, tercet.Board):
        shown["cards"] = describe(list(value))
    if isinstance(value, rules.Match | rules.Position):
        shown["layout"] = cards_and_variables(value)
    return shown


def raised(call, *arguments):
    try:
        call(*arguments)
    except tercet.Error as error:
        return error


def a_turn(**options):
    """What a policy is given for its first choice."""
    copies = []

    def policy(turn):
        copies.append(pickle.loads(pickle.dumps(turn)))
        return np.zeros(len(turn), int) if options else 0

    tercet.simulate(1, policy, seed=1, **options)
    return copies[0]


def values():
    """One of each kind of public value, with what it holds."""
    game = tercet.Game(seed=1, players=2)
    hint, verdict = game.hint(), game.claim(game.claims()[0], 1)
    deck = tercet.deal(1, 81, seed=1)[0].tolist()
    source = (HERE.parents[1] / "fixtures/rules-language-v1.rules").read_text()
    golf = rules.open_game("golf")
    match = rules.Match(golf, 1)
    move = match.moves()[0]
    attempt = match.attempt(move)
    view, cap = match.view(rules.ALL_SEEING), caps.search(3, seed=1, steps=1)
    klondike = rules.open_game("klondike")
    rule = next(rule for rule in klondike.rules if rule.parameters)
    argument = next(a for m in rules.Match(klondike, 1).moves() for a in m.arguments)
    yield from (
        tercet.Card(5),
        tercet.Card(200, "mega"),
        tercet.Board(deck[:12]),
        tercet.draw(deck[:1]),
    )
    yield from (game, hint, verdict, game.players[1], game.moves[0], tercet.Game("mega", seed=1))
    yield from (
        tercet.endgame(deck[:18]),
        tercet.endgame(deck[:18])[0],
        tercet.best_line(deck[:18]),
    )
    quads = tercet.Game("quads", seed=1, way="find-all")
    yield from (quads, quads.table[0], tercet.Deck("proset"), tercet.play_games([deck]))
    yield from (tercet.review(game)[0], tercet.rival_move(game), tercet.check_table(deck[:9]))
    yield from (tercet.puzzle(seed=1), tercet.sample_hands(4, 2, seed=1))
    yield from (tercet.census(4), tercet.board_classes(3))
    yield tercet.simulate(2, seed=1, by_deck=True, by_sets=True)
    yield from (cap, cap.group, caps.AffineMap(np.eye(2, dtype=int), np.ones(2, dtype=int)))
    yield from (rules.compile(source), match, move, attempt, rules.Position(match), view)
    yield from (match.setup, match.history[0], match.events(1)[0], rule, rule.parameters[0])
    yield from (argument, argument.spots[0], next(c for z in view.zones.values() for c in z))
    yield from (next(iter(part.values())) for part in (klondike.options, golf.cards, golf.zones))
    yield from (rules.read_save(rules.save(match)), rules.solve(match, positions=10))
    yield from (rules.playtest(golf, 2, 1), rules.winnability(golf, 2, 1, positions=10))
    own = tercet.variant("own", lambda cards: tercet.is_set(*cards.T), deck="set-27")
    yield from (own, tercet.Game(own, seed=1), tercet.best_line([deck[:9]]))
    yield from (a_turn(), a_turn(batch_size=1), tercet.benchmark(sizes=[12], boards=64, rounds=3))
    report, grade = tercet.coach_report([(game, [1, 2])]), tercet.grade(deck[:9], "1 2 3\n1 4")
    yield from (report, report.total, tercet.perfect_hint(game, effort=1))
    yield from (grade, grade.unread[0], tercet.puzzle_prompt(deck[:9]))
    yield from (tercet.check_table(deck[:9]).clues[0], rules.playtest(golf, 2, 1).bots[0])
    pause = rules.Match(rules.compile(PAUSING), 1).pauses(1, 0)[0]
    yield from (pause, pause.sheet[0])
    yield from (raised(tercet.read_cards, "1111\n1114"), raised(rules.compile, "game"))
    yield rules.RuleFault("a fault", 1, 2, 3, "the cause", "a rule")
    for name in [
        "Error",
        "MoveError",
        "FormatError",
        "Stopped",
        "ImpossiblePuzzle",
        "PuzzleNotFound",
    ]:
        yield getattr(tercet, name)("a message")


def pickles():
    for value in values():
        try:
            stored = [base64.b64encode(pickle.dumps(value, n)).decode() for n in (2, 5)]
        except TypeError:
            print(f"{type(value).__name__} does not pickle")
            continue
        kind = type(value)
        home = next(m for m in (tercet, caps, rules) if getattr(m, kind.__name__, None) is kind)
        name = f"{home.__name__}.{kind.__name__}"
        yield json.dumps({"type": name, "pickles": stored, "value": describe(value)})


def counts(variant, policy):
    result = tercet.simulate(70, policy, 7, 2**32 - 9, variant=variant, by_deck=True, by_sets=True)
    parts = (result.cards_left, result.tables, result.tables_by_deck, result.tables_by_sets)
    plain = tercet.simulate(300, policy, 7, variant=variant)
    return [sorted(part.items()) for part in (*parts, plain.cards_left, plain.tables)]


def tables(variant, **options):
    game, seen = tercet.Game(variant, seed=7, game=3, **options), []
    while not game.is_over:
        claims = game.claims(5)
        seen.append([game.slots, claims, game.hint().cards if claims else None])
        game.claim(claims[-1]) if claims else game.deal()
    return [seen, game.players[0].score]


def hands(size):
    return [[part.indices, part.labels] for part in tercet.sample_hands(size, [20, 6], seed=7)]


def cards_and_variables(match):
    """What version 1 of a layout holds. Version 2 adds its lines at the end, from the turn on."""
    return (
        match.layout()
        .replace("tercet-layout 2", "tercet-layout 1")
        .replace("\nredealt = 0", "")  # Klondike counts these only under a limit.
        .split("\nturn = ")[0]
        .rstrip("\n")
        + "\n"
    )


def played(name, choices):
    """A seeded match, in which each choice is a place in the list of legal moves."""
    match = rules.Match(rules.open_game(name), 7, game=3)
    seen = [cards_and_variables(match)]
    for choice in choices:
        seen.append(match.move_texts())
        match.play(seen[-1][int(choice)])
    return [seen, cards_and_variables(match)]


def own_policy(turn):
    return turn.below(len(turn.claims))


def seeded():
    """Calls whose results must never change, by name."""
    calls = {}
    for size, seed in itertools.product((3, 12, 81), (0, 2**64 - 1)):
        calls[f"deal {size} {seed}"] = partial(tercet.deal, 130, size, seed, 2**32 - 9)
    for variant in tercet.VARIANTS:
        for policy in ("first", "random", "most-similar"):
            calls[f"simulate {variant} {policy}"] = partial(counts, variant, policy)
        for gaps in ("close-up", "in-place"):
            calls[f"game {variant} {gaps}"] = partial(tables, variant, gaps=gaps)
    for variant, way in itertools.product(("standard", "quads"), ("find-all", "shuffle", "memory")):
        calls[f"game {variant} {way}"] = partial(tables, variant, way=way)
    calls["simulate standard own"] = partial(counts, "standard", own_policy)
    calls["play"] = lambda: tercet.play(tercet.deal(70, 81, 7), "random", 8, start=5)
    for level in ("basic", "novice", "intermediate"):
        calls[f"game standard {level}"] = partial(tables, "standard", level=level)
    for size, sets, constant in [(12, 0, None), (12, 6, None), (15, 20, None), (9, 4, "color")]:
        make = partial(tercet.puzzle, size, sets, constant=constant)
        calls[f"puzzle {size} {sets}"] = lambda make=make: [list(make(seed)) for seed in range(3)]
    for date in ("2000-02-29", "2027-03-14", "9999-12-31"):
        calls[f"daily {date}"] = lambda date=date: list(tercet.daily_puzzle(date))
    for size in (3, 6, 12):
        calls[f"sample {size}"] = partial(hands, size)
    # Bots repeat only within a release, so the moves that they once chose are on file.
    for line in (HERE / "matches.txt").read_text().splitlines():
        title, _, choices = line.partition(":")
        calls[f"rules {title}"] = partial(played, title.split()[0], choices.split())
    calls["freecell 11982"] = lambda: rules.Match(rules.open_game("freecell"), deal=11982).layout()
    return calls


def digest(call):
    return hashlib.sha256(json.dumps(describe(call())).encode()).hexdigest()[:16]


def write(name, lines):
    """Adds the new lines. What an earlier release promised stays."""
    kept = (HERE / name).read_text().splitlines() if (HERE / name).exists() else []
    (HERE / name).write_text("".join(f"{line}\n" for line in dict.fromkeys([*kept, *lines])))


if __name__ == "__main__":
    write("seeded.txt", (f"{name}: {digest(call)}" for name, call in seeded().items()))
    write(f"pickles-{tercet.__version__}.jsonl", pickles())
