import io
import json
import re
import threading

import numpy as np
import pandas as pd
import pytest

import tercet
from tercet import caps
from tercet._cli.caps import _save_if_larger
from tercet._support.files import locked
from tercet.caps._reading import read_priorities

PRIORITIES = [0.5, -np.inf, 2.5, 0, 1e-3, 7, -1, 3, 4]


@pytest.mark.parametrize(
    "text",
    [
        '\ufeff"a";"b"\r\n0;1\r\n\r\n2;2\r\n',
        "01\r22\r",
        "01\n22".encode("utf-16"),
        "[[0, 1], [2, 2]]",
        "[[0 1]\n [2 2]]",
        "(0, 1),\n(2, 2)",
        "#TWO points!\n0\t1 # first\n2\t2\n",
        "0.000e+00 1.000e+00\n2.0 2.",
        "My cap of 2 points\nx,y\n0,1\n2,2",
        "My cap of 2 points\n01\n22",
        "sep=;\nCap;\n;\nx1;x2\n0;1\n2;2",
        ",0,1\n0,0,1\n1,2,2",
        "   0  1\n0  0  1\n1  2  2",
        ",x1,x2\n0,0,1\n1,2,2",
        '"","V1","V2"\n"1",0,1\n"2",2,2',
        "t,x1\n0,1\n2,2",
        "n,x1,x2\n0,0,1\n1,2,2",
        "# x1,x2,label\n0,1,1\n2,2,0",
        "id x y\n0 0 1\n1 2 2",
        'id,point,note\n1,01,"a, b"\n2,22,',
        "[\n [\n  0,\n  1\n ],\n [\n  2,\n  2\n ]\n]",
        '[\n"01",\n"22"\n]',
        '{"x1": {"0": 0, "1": 2}, "x2": {"0": 1, "1": 2}, "label": {"0": 1, "1": 0}}',
        '{"point": {"0": "01", "1": "22"}}',
        '{"0":0,"1":1}\n{"0":2,"1":2}\n',
        '[{"x1": 0, "x2": 1}, {"x1": 2, "x2": 2}]',
        '[{"x10": 1, "x2": 0}, {"x2": 2, "x10": 2}]',
        '{"columns": [0, 1], "index": [0, 1], "data": [[0, 1], [2, 2]]}',
        '{"size": 2, "group": {"shift": [1]}, "sizes": [2], "points": [[0, 1], [2, 2]]}',
    ],
)
def test_points_as_other_tools_write_them(text):
    assert caps.read_points(text).tolist() == [[0, 1], [2, 2]]


@pytest.mark.parametrize(
    ("text", "options", "points"),
    [
        ("[\n [\n  0,\n  1\n ]\n]", {}, [[0, 1]]),
        ("0,1,2,3\n0,0,0,1", {}, [[0, 0, 0, 1]]),
        ("t,x1,x2\n0,0,1", {}, [[0, 0, 1]]),
        ('{"x": 0, "y": 1}\n{"y": 2, "x": 1}', {}, [[0, 1], [1, 2]]),
        ("0\n1", {}, [[0], [1]]),
        ("0,1\n2,2", {"header": True}, [[2, 2]]),
        ("0 1\n2 2", {"header": False}, [[0, 1], [2, 2]]),
        ("x1,x2,y\n2,2,1", {"columns": ["x1", "x2"]}, [[2, 2]]),
    ],
)
def test_headers_and_options(text, options, points):
    assert caps.read_points(text, **options).tolist() == points


@pytest.mark.parametrize("dimension", [1, 3])
def test_a_header_alone_is_a_cap_of_no_points(dimension):
    assert caps.read_points(caps.format_points(np.zeros((0, dimension)))).shape == (0, dimension)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,1\n0,3", "line 2, column 3: '3' is not a digit"),
        ("1,1\n#DIV/0!,1", "line 2, column 1: '#DIV/0!'"),
        ("nan nan\n0 1", "line 1, column 1: 'nan'"),
        ("1,1\nx,y", "line 2, column 1: 'x'"),
        ("x,y\n0,1\n\n0,1", "line 4: this point is already on line 2"),
        ("a,b\n0,1,2", "3 cells, but the header has 2"),
        ("x1,x2\n0,", "line 2"),
        ("x1,x2\n0,5", "line 2, '0,5': '5' is not a digit"),
        ("0,1,2\n1,1,1", "--header or --no-header"),
        ("0 1 2\n1 1 1", "--header or --no-header"),
        ("row,col\n0,1\n1,2", "--columns"),
        ("n,x1,x2\n2,0,0\n2,0,1", "'n' could hold points"),
        ("x1,x2,weight\n2,2,1", "--columns"),
        ('{"0": {"0": 0, "1": 2}, "1": {"0": 1, "1": 2}}', "--no-header"),
        ('{"x1": {"0": 0, "1": 2}, "x2": {"0": null, "1": 2}}', "a cell is empty"),
        ('{"dimension": 2, "count": 1}', "--columns"),
        ('{"cap1": [[0, 1]], "cap2": [[2, 2]]}', "--columns"),
        ("Segmentation fault (core dumped)", "no points"),
        ("Error: no file, exiting", "no points"),
        ("first point 012\n120", "line 1"),
        ("#1 0 1\n2 2", "line 1"),
        ("[[0, 1], [2, 2", "never closed"),
        (" \n", "no points"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(tercet.ParseError, match=re.escape(cause)):
        caps.read_points(text)


def test_a_search_keeps_the_larger_cap_in_its_file(cli, tmp_path):
    path = tmp_path / "best.csv"
    search = ["caps", "search", 5, "--seed", 1, "--steps", 20, "-o", path]
    caps.save(path, [[0, 0, 0, 0, 0]])
    cli(*search, "--target", 45)
    best = path.read_text()
    assert len(caps.load(path)) == 45
    assert "keeps its larger cap of 45 points" in cli(*search, "--target", 1).stderr
    assert "no cap of dimension 3" in cli("caps", "search", 3, "-o", path).stderr
    assert path.read_text() == best


@pytest.mark.parametrize("command", ["product FILE FILE", "greedy FILE", "draw FILE"])
def test_no_command_writes_over_its_input(cli, tmp_path, command):
    (tmp_path / "FILE").write_text("x1\n1\n2\n")
    result = cli("caps", *command.split(), "-o", "FILE", cwd=tmp_path)
    assert "is also the input" in result.stderr
    assert (tmp_path / "FILE").read_text() == "x1\n1\n2\n"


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
        "point;priority\n" + numbered(0).replace(",", ";").replace(".", ","),
        json.dumps(PRIORITIES, indent=2),
        json.dumps({"shape": [9], "priorities": PRIORITIES}),
        json.dumps(dict(enumerate(PRIORITIES))),
        json.dumps({"priority": dict(enumerate(PRIORITIES))}),
    ],
    ids=range(11),
)
def test_priorities_as_other_tools_write_them(cli, text):
    result = cli("caps", "greedy", stdin=text.encode("utf-16"))
    assert result.stdout == caps.format_points(caps.greedy(PRIORITIES))


def test_priorities_in_doubt_are_refused(cli):
    assert "minus sign" in cli("caps", "greedy", stdin="1\n(2.5)\n3\n").stderr
    assert "several numbers" in cli("caps", "greedy", stdin="1,5,1\n2,5,1\n3,5,1\n").stderr
    assert "no priorities" in cli("caps", "greedy", stdin="point\n0\n1\n2\n").stderr


def test_a_search_waits_for_another_that_is_saving(tmp_path):
    path = tmp_path / "best.csv"
    second = threading.Thread(target=_save_if_larger, args=(path, np.array([[0]]), "csv"))
    with locked(path):
        second.start()
        second.join(0.2)
        assert not path.exists()
        caps.save(path, [[0], [1]])
    second.join()
    assert len(caps.load(path)) == 2


@pytest.mark.parametrize("label", [[0, 0, 1], ["a", "b", "c"]])
def test_a_label_in_a_frame_is_no_coordinate(label):
    frame = pd.DataFrame({"x1": [0, 1, 2], "x2": [0, 0, 0], "label": label})
    assert not caps.is_cap(frame)
    assert not caps.is_cap(pd.DataFrame([[0, 0], [1, 0], [2, 0]]))


def test_bare_files_read_as_those_with_a_comment_do():
    points = caps.greedy(priorities := np.random.default_rng(1).normal(size=81) * 1e-7)
    saved, listed = caps.format_points(points), "".join(f"{one}\n" for one in priorities.tolist())
    for note in ("", "# a note\n"):
        assert np.array_equal(caps.read_points(f"Mine\n{saved}{note}"), points)
        assert np.array_equal(read_priorities(listed + note, None, None), priorities)
        with pytest.raises(tercet.Error, match=f"line {len(points) + 3}"):
            caps.read_points(f"Mine\n{saved}{saved.splitlines()[1]}\n{note}")
