import json
import pickle

import pytest

import tercet

BOARD = "1111 1112 1113 2221 3331"


def lines_of(text):
    return [json.loads(line) for line in text.splitlines()]


def test_triples_are_those_of_find_sets():
    first, second = tercet.find_sets(BOARD)
    result = tercet.grade(BOARD, b"5, 4, 1\r\n3333 2222 1111\r\n")
    assert (result.right, result.missed) == ([second], [first])
    assert result.wrong == [tuple(tercet.read_cards("1111 2222 3333"))]
    result = tercet.grade(BOARD, "5, 4, 1\n3333 2222 1111\n1 and 2")
    assert (result.right, result.wrong, result.missed) == ([], [], [first, second])
    assert result.unread == [tercet.Unread(3, "1 and 2", "these are not in threes")]
    assert pickle.loads(pickle.dumps(result)) == result
    assert tercet.grade(BOARD, "0 1 2; 0 3 4", first_position=0).is_perfect
    assert tercet.grade(BOARD, "0 1 2; 0 39 78", notation="index").is_perfect
    with pytest.raises(TypeError, match="answer"):
        tercet.grade(BOARD, None)


def claims_of(result):
    return sorted(sorted(card.code for card in cards) for cards in result.right + result.wrong)


def test_every_real_reply_is_scored(shared_data):
    records = lines_of((shared_data / "replies/counterfactual.jsonl").read_text("utf-8"))
    assert len(records) == 400
    for record in records:
        result = tercet.grade(record["cards"], record["reply"])
        assert (claims_of(result), result.unread) == ([sorted(record["claimed"])], [])


def test_a_hard_reply_is_scored_as_meant_or_unread(fixtures):
    """The replies and what they mean are model-written and model-labelled."""
    scored = 0
    for record in lines_of((fixtures / "hard-replies.jsonl").read_text("utf-8")):
        cards, result = record["cards"], tercet.grade(record["cards"], record["reply"])
        meant = sorted(sorted(cards[at - 1] for at in claim) for claim in record["claims_meant"])
        assert claims_of(result) == ([] if result.unread else meant), record["reply"]
        scored += not result.unread
    assert scored >= 4


@pytest.mark.parametrize("options", [["--sets", "0-2,5"], ["--notation", "emoji", "--size", 15]])
def test_prompts_are_graded_and_counted(cli, options):
    written = cli("sample", "--prompts", 5, "--seed", 1, *options).stdout
    counts = [len(record["sets"]) for record in lines_of(written)]
    dealt = tercet.count_sets(tercet.deal(5, 15, seed=1)).tolist()
    assert counts == ([0, 1, 2, 5, 0] if "--sets" in options else dealt)
    assert cli("count", stdin=written).stdout.split() == list(map(str, counts))
    grades = lines_of(cli("grade", "--field", "answer", "--json", stdin=written).stdout)
    assert [(one["id"], len(one["right"])) for one in grades] == list(enumerate(counts))
    assert all(one["is_perfect"] for one in grades)


def test_version_1_opens_and_its_seed_gives_its_boards(cli, fixtures):
    path = fixtures / "prompts-v1.jsonl"
    graded = cli("grade", path, "--field", "answer").stdout
    assert "3 right, 0 wrong, 0 missed, 0 unread\n3 of 3 answers perfect" in graded
    again = lines_of(cli("sample", "--prompts", 3, "--sets", "0-2", "--seed", 1).stdout)
    stored = lines_of(path.read_text())
    assert [one["cards"] for one in again] == [one["cards"] for one in stored]


def test_records_from_elsewhere(cli):
    records = [{"cards": BOARD, "reply": "1 2 3\n1 4 5"}, {"cards": [0, 1, 2], "reply": None}]
    result = cli("grade", stdin=json.dumps(records, indent=1).encode("utf-16"))
    assert result.stdout.endswith("0 missed, 1 unread\n1 of 2 answers perfect; 1 unread\n")


@pytest.mark.parametrize(
    ("command", "stdin", "message"),
    [
        ("grade", "", "no replies"),
        ("grade", "1 2 3", "give --board"),
        ("grade", '{"cards": [], "reply": ""}\n\n{"cards": []}', "line 3: there is no 'reply'"),
        ("grade", '{"cards": [1, 1], "reply": ""}', "line 1: "),
        ("grade", '{"cards": [1.5], "reply": ""}', "line 1: a card is"),
        ("grade", '{"cards": [], "reply": [1]}', "not text"),
        ("grade", '{"cards": [', "damaged"),
        ("grade", '{"format": "tercet-prompt", "version": 2}', "reads version 1"),
        ("grade --board -", "", "both"),
        ("sample --sets 1-2", "", "goes with --prompts"),
        ("sample --prompts 1 --sets 3-1", "", "--sets is '3-1'"),
        ("sample --prompts 1 --notation index", "", "look like positions"),
    ],
)
def test_bad_input(cli, command, stdin, message):
    result = cli(*command.split(), stdin=stdin)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_digits_from_zero_are_shown_as_typed(cli, tmp_path):
    (tmp_path / "board.txt").write_text("2210 2010 2110")
    printed = cli("grade", "--board", tmp_path / "board.txt", stdin="1 2 3").stdout
    assert printed.startswith("right   1  2  3  2210 2010 2110\n")
    printed = cli("grade", "--board", tmp_path / "board.txt", "--json", stdin="1 2 3").stdout
    assert json.loads(printed)["right"] == [["2210", "2010", "2110"]]
