"""Other programs' positions, and layouts of matches in progress."""

import json
import random
from pathlib import Path

import pytest

import tercet
from tercet import rules

ROOT = Path(__file__).parents[3]

SMALL = """game "Small"
cards { rank: 1..2 written "A 2"; suit: clubs diamonds hearts spades written "C D H S" }
zone stock: face down
zone cell[1..2]
zone foundation[s in suit]
zone column[1..2]: fan
on start { deal 2 from stock to column[1] face down }
move go {}
"""
SMALL_JSON = (ROOT / "tests/fixtures/layouts/small.json").read_text()


def laid_out(layout):
    return rules.Match(rules.compile(SMALL), layout=layout).layout()


def piles(match, family):
    zones = match.view(rules.ALL_SEEING).zones
    return [[card.card for card in zones[name]] for name in zones if name.startswith(family)]


def random_walk(game, seed, moves):
    """The match after each of so many random moves."""
    match, chance = rules.Match(game, seed), random.Random(seed)
    yield match
    while match.steps < moves and not match.is_over:
        match.play(chance.choice(match.moves()))
        yield match


@pytest.mark.parametrize(
    "text",
    [
        SMALL_JSON,
        SMALL_JSON.encode("utf-16"),
        SMALL_JSON.replace('""', "null"),
        SMALL_JSON.replace("]", ",]").replace(" ", "\xa0"),
        SMALL_JSON.replace('"stock"', "\u201cstock\u201d"),
        f"# deal 1\r```json\r{SMALL_JSON}// the end\n```",
        f'{{"result": "won # in 3", "deal": {SMALL_JSON}}}',
    ],
)
def test_solvitaires_json_gives_the_position_that_ours_does(text):
    ours = "stock: 2D AD\nfoundation[hearts]: AH 2H\ncell: | AC\ncolumn: [AS] 2S | 2C"
    assert laid_out(text) == laid_out(ours)
    game = rules.compile(SMALL)
    assert rules.Position(game, layout=text).layout() == laid_out(ours)
    assert rules.load(game, rules.save(rules.Match(game, layout=text))).layout() == laid_out(ours)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{}", "needs 'tableau piles'"),
        ("{}\n{}", "line 2: a file holds one position"),
        ('{"stok": []}', "did you mean 'stock'"),
        ('{"stock": [], "stock": []}', "gives 'stock' twice"),
        ('{"waste": ["AS"]}', "no zone named 'waste'"),
        ('{"tableau piles": [[7], []]}', "in 'tableau piles': '7' is not a card"),
        ('{"stock": ["\\ud800"]}', "is not a card"),
        ('{"tableau piles": [[', "line 1: it is not valid JSON"),
        pytest.param('{"stock": ' + "[" * 200_000, "nested too deeply", id="deep"),
    ],
)
def test_bad_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(tercet.ParseError, match=cause):
        laid_out(text)


def test_a_published_solvitaire_file_is_its_deal():
    file = ROOT.parent / "shared/data/patience/layouts/solvitaire_ImpossibleFreeCell11982.json"
    if not file.exists():
        pytest.skip("no reference data")
    freecell = rules.open_game("freecell")
    read = rules.Match(freecell, layout=file.read_bytes())
    assert read.layout() == rules.Match(freecell, deal=11982).layout()


@pytest.mark.parametrize("seed", range(1, 5))
def test_canfields_base_rank_is_the_files(seed):
    dealt = rules.Match(rules.open_game("canfield"), seed)
    parts = {"tableau piles": piles(dealt, "column"), "foundations": piles(dealt, "foundation")}
    parts |= {name: piles(dealt, name)[0] for name in ("stock", "waste", "reserve")}
    assert rules.Match(dealt.rules, layout=json.dumps(parts)).layout() == dealt.layout()


@pytest.mark.parametrize("name", ["golf", "black-hole"])
def test_pysolfc_gives_only_the_top_of_the_cards_played(name):
    game = rules.open_game(name)
    for seed in range(10):
        for match in random_walk(game, seed, 60):
            talon = [f"Talon: {' '.join(cards[::-1])}" for cards in piles(match, "stock") if cards]
            columns = [" ".join(cards) for cards in piles(match, "column")]
            lines = [*talon, f"Foundations: {piles(match, 'hole')[0][-1]}", *columns]
            read = rules.Match(game, layout="".join(f"{line}\n" for line in lines))
            assert read.move_texts() == match.move_texts()
            assert piles(read, "column") == piles(match, "column")
            assert sorted(piles(read, "hole")[0]) == sorted(piles(match, "hole")[0])


def test_a_card_left_out_of_a_fresh_black_hole_is_missed():
    dealt = rules.Match(rules.open_game("black-hole"), 1)
    columns = "\n".join(" ".join(cards) for cards in piles(dealt, "column"))
    with pytest.raises(tercet.ParseError, match="leaves out 1 of the cards"):
        rules.Match(dealt.rules, layout=f"Foundations: AS\n{columns[3:]}")


def test_pysolfc_writes_an_empty_column_as_a_blank_line():
    match = rules.Match(rules.open_game("freecell"), deal=617)
    for move in rules.solve(match, seconds=600).moves:
        match.play(move)
        homes = [f"{cards[-1][1]}-{cards[-1][0]}" for cards in piles(match, "foundation") if cards]
        lines = [f"Founds: {' '.join(homes)}"] if homes else []
        lines.append("FC: " + " ".join("".join(cards) or "-" for cards in piles(match, "cell")))
        lines += [" ".join(cards) for cards in piles(match, "column")]
        read = rules.Match(match.rules, layout="".join(f"{line}\n" for line in lines))
        assert read.view(1).zones == match.view(1).zones
    assert match.outcome == "won"


# It has a loop of phases, a turn order that changes, a field that changes and a later shuffle.
SKIRMISH = """game "Skirmish"
players 3
cards { rank: 1..4 written "A B C D" }
card Pawn { wear = 0 }
zone deck: pile, face down, starts with all cards
zone field: row
var mark = "#"
phases plan, rest
phases fight: attack, block
on start { shuffle deck; deal 2 from deck to field; for c in cards { c.wear += random(1..3) } }
on turn starts { next_player = (player + 1) % 3 + 1 }
move engage during plan { start loop fight }
move strike(c in field) during attack { c.wear += 1; end phase }
move mend(c in field) during block { c.wear = 0; end loop }
move mix { shuffle deck }
move pass during plan, rest { end phase }
win p when turn > 6 and p != player
"""


def assert_same_position(match):
    again = rules.Match(match.rules, match.setup.seed, layout=match.layout())
    assert rules.Position(again) == rules.Position(match), match.layout()
    assert again.layout() == match.layout()
    unseeded = rules.Match(match.rules, layout=match.layout())
    assert unseeded.view(rules.ALL_SEEING) == match.view(rules.ALL_SEEING)


@pytest.mark.parametrize("name", rules.GAMES)
def test_a_layout_is_the_whole_position_at_every_move(name):
    game = rules.open_game(name)
    for seed in range(2):
        for match in random_walk(game, seed, 130 if game.players > 1 else 30):
            assert_same_position(match)


def test_a_layout_holds_loops_turn_order_fields_chance_and_the_end():
    game = rules.compile(SKIRMISH)
    for seed in range(5):
        for match in random_walk(game, seed, 500):
            assert_same_position(match)
        assert len(match.winners) == 2
        resumed = rules.Match(game, layout=match.layout())
        assert rules.load(game, rules.save(resumed)).winners == match.winners


def test_version_2_of_a_layout_opens():
    text = (ROOT / "tests/fixtures/rules-layout-v2.txt").read_text()
    match = rules.Match(rules.compile(SKIRMISH), layout=text)
    view = match.view(rules.ALL_SEEING)
    assert (view.turn, view.player, view.phase) == (4, 2, "block")
    assert [card.fields["wear"] for card in view.zones["field"]] == [3, 0]
    assert match.layout() == text
    for move in ("mend A", "pass", "pass"):
        match.play(move)
    assert match.player == 1


def test_version_1_starts_a_turn_and_a_line_of_version_2_does_not():
    duel = rules.open_game("duel")
    opening = rules.Match(duel, layout="deck: ...\nplayer = 1")
    resumed = rules.Match(duel, layout="deck: ...\nplayer = 1\nturn = 1")
    assert [len(piles(match, "hand[1]")[0]) for match in (opening, resumed)] == [1, 0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("phase = blok", "line 2: there is no phase 'blok'; did you mean 'block'"),
        ("turn = -1", "cannot be negative"),
        ("next_player = 4", "no player '4'"),
        ("match outcome = stuck", "won, lost or ended"),
        ("match winners = 1", "no 'match outcome'"),
        ("rank of A = 2", "no rule changes the field 'rank'"),
        ("wear of Z = 2", "no card 'Z'"),
    ],
)
def test_bad_lines_of_version_2_are_refused(line, cause):
    with pytest.raises(tercet.ParseError, match=cause):
        rules.Match(rules.compile(SKIRMISH), layout=f"deck: ...\n{line}")


def test_a_save_with_unknown_cards_deals_them_as_it_did(fixtures):
    saved = (fixtures / "rules-match-unknown-cards-v1.txt").read_text()
    zones = rules.load(rules.open_game("klondike"), saved).view(1).zones
    assert (zones["column[2]"][-1].card, zones["waste"][-1].card) == ("5C", "4C")
