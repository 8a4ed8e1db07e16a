import io
import json

import numpy as np
import pytest

import tercet
from tercet import caps

PRIORITIES = [0.5, -np.inf, 2.5, 0, 1e-3, 7, -1, 3, 4]


def test_keywords_settle_a_table():
    with pytest.raises(tercet.ParseError, match="--header") as caught:
        tercet.read_cards("0,1\n5,17", "index")
    assert (caught.value.kind, caught.value.line) == ("ambiguous", 1)
    assert tercet.read_cards("0,1\n5,17", "index", header=True) == tercet.Board([5, 17])
    assert tercet.read_cards("l,m,n\n5,17,1", "index", columns="m,l") == tercet.Board([17, 5])
    assert str(tercet.endgame("a,b\n1111,1112", columns=["b"])) == "= 1112\n"
    assert caps.read_points("0,1\n2,2", header=False).tolist() == [[0, 1], [2, 2]]
    with pytest.raises(TypeError, match="a column must be a str"):
        tercet.read_cards("1111", columns=[0])
    with pytest.raises(TypeError, match="header must be"):
        tercet.read_cards("1111", header=0)


@pytest.mark.parametrize(
    ("arguments", "stdin", "printed"),
    [
        ("count --notation index --header", "0,1,2\n5,17,33", "0\n"),
        ("count --notation index --no-header", "0,1,2\n5,17,33", "1\n0\n"),
        ("find --notation index --columns 2-4", "9,0,1,2", "1 SET in 3 cards\n"),
        ("convert --from index --header", "0,1\n5,17", "1123 1233\n"),
        ("endgame --columns 2", "a,1111\nb,1112", "= 1111 1112\n"),
        ("draw --notation index --header --card-columns 1", "0,1\n5,17", "</svg>\n"),
        (
            "caps verify --header",
            "0,1\n2,2",
            "1 point in dimension 2; not complete: 8 could join it\n",
        ),
    ],
)
def test_flags_settle_a_table(cli, arguments, stdin, printed):
    assert cli(*arguments.split(), stdin=stdin).stdout.endswith(printed)


def test_a_search_report_is_verified(cli):
    report = cli("caps", "search", 3, "--steps", 9, "--json").stdout
    assert caps.read_points(report).tolist() == json.loads(report)["points"]


def numbered(first):
    return "".join(f'"{row}",{value}\n' for row, value in enumerate(PRIORITIES, first))


def saved(array):
    text = io.StringIO()
    np.savetxt(text, array)
    return text.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "My priorities\npriority\n" + saved(PRIORITIES),
        saved([PRIORITIES]),
        "0\n" + saved(PRIORITIES),
        ",0\n" + numbered(0),
        '"","x"\n' + numbered(1),
        "point,priority\n" + numbered(0),
        json.dumps(PRIORITIES, indent=2),
        json.dumps({"shape": [9], "priorities": PRIORITIES}),
        json.dumps(dict(enumerate(PRIORITIES))),
        json.dumps({"priority": dict(enumerate(PRIORITIES))}),
    ],
    ids=range(10),
)
def test_priorities_as_other_tools_write_them(cli, text):
    result = cli("caps", "greedy", stdin=text.encode("utf-16"))
    assert result.stdout == caps.format_points(caps.greedy(PRIORITIES))


def test_priorities_in_doubt_are_refused(cli):
    assert "minus sign" in cli("caps", "greedy", stdin="1\n(2.5)\n3\n").stderr
    assert "several numbers" in cli("caps", "greedy", stdin="1,5,1\n2,5,1\n3,5,1\n").stderr
