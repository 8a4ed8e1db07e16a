import ctypes
import functools
import itertools
import json
import pickle
import subprocess
import types

import numpy as np
import pandas as pd
import pytest

import tercet
from tercet._bench import timing

pytestmark = pytest.mark.filterwarnings("ignore:.*stayed noisy")


def positions(board):
    return (tuple(board.index(card.index) for card in cards) for cards in tercet.find_sets(board))


def row_count(row):
    return len(tercet.find_sets(row.astype(int)))


FINDERS = {
    "count": lambda boards: tercet.count_sets(boards[:, ::-1]).tolist(),
    "list": lambda boards: tercet.list_sets(boards),
    "count-one": row_count,
    "list-one": positions,
    "has": lambda boards: tercet.count_sets(boards) > 0,
    "first": lambda boards: tercet.first_set(boards).view(np.int8),
    "has-one": lambda board: bool(tercet.find_sets(board)),
    "first-one": lambda board: next(positions(board), None),
}


def test_every_form_of_finder_is_raced_against_its_like():
    race = tercet.benchmark(FINDERS | {"cards": tercet.find_sets}, (3, 12), boards=50, rounds=2)
    table = pd.DataFrame(race.to_columns())
    theirs = table[table.finder != "tercet"]
    assert dict(zip(theirs.finder, theirs.work, strict=True)) == {
        **{name: name for name in FINDERS},
        "cards": "list-one",
    }
    assert len(table) == 2 * (9 + 8)
    assert (table.ns > 0).all()
    assert set(table.boards) == {50}
    assert pickle.loads(pickle.dumps(race)) == race


def test_each_ratio_divides_by_the_time_printed_above_it(monkeypatch):
    clock = itertools.count(step=10**6)  # Each look at it takes a millisecond.
    monkeypatch.setattr(timing, "time", types.SimpleNamespace(perf_counter_ns=clock.__next__))

    def slow_count(boards):
        list(itertools.islice(clock, 60))
        return tercet.count_sets(boards)

    race = tercet.benchmark({"slow": slow_count, "quick": tercet.count_sets}, [81], rounds=1)
    rows = [line.replace(",", "").split() for line in repr(race).splitlines()[1:]]
    assert [row[5] for row in rows] == ["tercet", "quick", "tercet", "slow"]
    assert rows[2][6:] == ["on", "16", "boards"]
    for ours, theirs in (rows[:2], rows[2:]):
        assert float(theirs[4][:-1]) == pytest.approx(float(theirs[2]) / float(ours[2]), rel=0.02)


@pytest.mark.parametrize(("noisy_runs", "tries"), [(0, 1), (2, 3), (3, 3)])
def test_a_noisy_run_is_repeated_and_says_so_if_it_stays_noisy(
    monkeypatch, recwarn, noisy_runs, tries
):
    times = itertools.chain([100, 50, 800, 50, 900, 50] * noisy_runs, itertools.cycle([200, 40]))
    monkeypatch.setattr(timing, "nanoseconds", lambda job: next(times))
    race = tercet.benchmark(tercet.count_sets, [12], boards=10, rounds=3)
    report = json.loads(race.to_json())
    (figure,), stays_noisy = report["figures"], noisy_runs == 3
    assert figure["baseline_rounds_ns"] == ([10, 80, 90] if stays_noisy else [20, 20, 20])
    assert (figure["tries"], figure["ratio"]) == (tries, 2 if stays_noisy else 5)
    assert report["noisy"] == ("noisy 700%" in repr(race)) == bool(recwarn.list) == stays_noisy


def test_it_races_on_the_boards_given():
    boards, seen = tercet.deal(30, 14, seed=5).astype(int), []
    race = tercet.benchmark(
        lambda rows: seen.append(rows) or tercet.count_sets(rows), boards=boards
    )
    assert np.array_equal(seen[-1], boards)
    assert (race.seed, race.figures[0].size, race.figures[0].items) == (None, 14, 30)
    ragged = tercet.benchmark(boards=[*boards.tolist(), tercet.DECK[:9]], rounds=1)
    assert {(one.size, one.items) for one in ragged.figures} == {(9, 1), (14, 30)}


@pytest.mark.parametrize("variant", ["junior", "quads", "proset", "own"])
def test_it_races_other_variants(variant):
    if variant == "own":
        variant = tercet.variant("own", lambda cards: cards.sum(axis=1) % 9 == 0, "set-27", 2, 6)
    finders = {
        "count-one": lambda board: len(tercet.find_claims(list(board), variant)),
        "list-one": lambda board: tercet.find_claims(board, variant),
        "first-one": lambda board: next(iter(tercet.find_claims(board, variant)), None),
        "first": lambda boards: tercet.first_set(boards, variant=variant),
        "list": lambda boards: tercet.list_sets(boards, variant=variant),
    }
    race = tercet.benchmark(finders, boards=20, rounds=1, variant=variant)
    assert {one.against: one.work for one in race.figures} == {name: name for name in finders}
    (alone,) = tercet.benchmark(boards=20, rounds=1, variant=variant).figures
    assert alone.size == tercet.Game(variant).table_size


def test_it_races_a_c_function(cli, tmp_path):
    (tmp_path / "mine.c").write_text("""
        #include <stddef.h>
        void count(const unsigned char* b, size_t n, size_t size, unsigned short* counts) {
          for (; n > 0; --n, b += size, ++counts) {
            *counts = 1;
            for (int p = 1; p < 81; p *= 3) *counts &= (b[0] / p + b[1] / p + b[2] / p) % 3 == 0;
          }
        }""")
    subprocess.run(["cc", "-shared", "-fPIC", "mine.c", "-o", "mine.so"], cwd=tmp_path, check=True)
    with pytest.raises(tercet.Error, match="count differs on board"):
        tercet.benchmark(ctypes.CDLL(tmp_path / "mine.so").count, [12])
    (tmp_path / "boards.txt").write_text("1111 1112 1113\n1111 2222 3331\n")
    flags = "--finder", "mine.so:count", "--boards", "boards.txt", "--json"
    (figure,) = json.loads(cli("bench", *flags, cwd=tmp_path).stdout)["figures"]
    assert (figure["size"], figure["items"], len(figure["tercet_rounds_ns"])) == (3, 2, 5)


def test_a_c_finder_may_say_whether_or_give_the_first_set(tmp_path):
    (tmp_path / "mine.c").write_text("""
        #include <stddef.h>
        #include <string.h>
        typedef unsigned char byte;
        static int search(const byte* b, size_t size, byte* first) {
          for (byte i = 0; i < size; ++i)
            for (byte j = i + 1; j < size; ++j)
              for (byte k = j + 1; k < size; ++k) {
                int is_set = 1;
                for (int p = 1; p < 81; p *= 3) is_set &= (b[i] / p + b[j] / p + b[k] / p) % 3 == 0;
                if (is_set) return first[0] = i, first[1] = j, first[2] = k, 1;
              }
          return memset(first, 255, 3), 0;
        }
        void has(const byte* b, size_t n, size_t size, byte* out) {
          for (byte first[3]; n > 0; --n, b += size) *out++ = search(b, size, first);
        }
        void first(const byte* b, size_t n, size_t size, byte* out) {
          for (; n > 0; --n, b += size, out += 3) search(b, size, out);
        }
        void always(const byte* b, size_t n, size_t size, byte* out) { memset(out, 1, n); }""")
    subprocess.run(["cc", "-shared", "-fPIC", "mine.c", "-o", "mine.so"], cwd=tmp_path, check=True)
    library = ctypes.CDLL(tmp_path / "mine.so")
    race = tercet.benchmark({"a": library.has, "b": library.first}, [9], boards=50, rounds=1)
    columns = race.to_columns()
    assert {("a", "has"), ("b", "first")} < set(
        zip(columns["finder"], columns["work"], strict=True)
    )
    with pytest.raises(tercet.Error, match="it says True, and tercet False"):
        tercet.benchmark(library.always, [9], boards=50)


def test_a_file_of_another_deck_is_raced(tmp_path):
    (tmp_path / "quads.txt").write_text("111 112 113 114\n111 112 113 121\n")
    finder = functools.partial(tercet.count_sets, variant="quads")
    race = tercet.benchmark(finder, boards=tmp_path / "quads.txt", variant="quads", rounds=1)
    assert list(race.to_columns()["boards"]) == [2, 2]


def test_the_seed_chooses_the_boards(cli, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import tercet, numpy\n"
        "def count(boards):\n"
        "    numpy.save('seen', boards)\n"
        "    return tercet.count_sets(boards)"
    )
    flags = "--finder", "mine:count", "--sizes", 12, "--boards", 100, "--seed", 9, "--json"
    assert json.loads(cli("bench", *flags, cwd=tmp_path).stdout)["seed"] == 9
    assert np.array_equal(np.load(tmp_path / "seen.npy"), tercet.deal(100, 12, 9))


def test_the_plot_has_a_line_for_each_finder():
    from matplotlib.figure import Figure

    race = tercet.benchmark({"$\\mine$": tercet.count_sets}, (15, 9), boards=10)
    axes = race.plot(Figure().add_subplot())
    assert [line.get_label() for line in axes.get_lines()] == ["tercet", "$\\mine$"]
    assert list(axes.get_lines()[1].get_xdata()) == [9, 15]
    axes.figure.draw_without_rendering()


def spoiled_listing(boards):
    offsets, places = tercet.list_sets(boards)
    places[offsets[:-1][np.diff(offsets) > 5], 2] = 0
    return offsets, places


@pytest.mark.parametrize(
    "finder",
    [
        lambda boards: tercet.count_sets(boards).clip(0, 5),
        lambda board: min(row_count(board), 5),
        lambda board: tercet.find_sets(board)[:5],
        spoiled_listing,
    ],
)
def test_the_first_board_that_differs_is_named(finder):
    boards = tercet.deal(1000, seed=7)
    first = np.flatnonzero(tercet.count_sets(boards) > 5)[0]
    with pytest.raises(tercet.Error, match=f"mine differs on board {first} of 12") as caught:
        tercet.benchmark({"mine": finder}, [12], seed=7)
    assert caught.value.board == first
    assert str(boards[first].tolist()) in str(caught.value)


def skipping_the_last_triple(board):
    return [cards for cards in positions(board) if cards[0] < len(board) - 3]


@pytest.mark.parametrize(
    ("finder", "size"),
    [
        (lambda boards: tercet.count_sets(boards).clip(0, 10), 12),
        (lambda boards: tercet.count_sets(boards).clip(0, 13), 12),
        (lambda board: tercet.find_sets(board)[:100], 27),
        (lambda boards: tercet.count_sets(boards).clip(1), 20),
        (skipping_the_last_triple, 15),
    ],
)
def test_rich_empty_and_edge_boards_are_always_checked(finder, size):
    with pytest.raises(tercet.Error, match=f"of {size} cards that was made to be hard"):
        tercet.benchmark({"mine": finder}, [size], boards=2)


def test_a_right_finder_passes_at_every_size():
    assert len(tercet.benchmark(tercet.list_sets, range(82), boards=1, rounds=1).figures) == 82


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"finders": {"mine": lambda boards: 1 / 0}}, "mine .* ZeroDivisionError"),
        ({"finders": {"mine": lambda boards: None}}, "it gives None"),
        ({"finders": {"mine": lambda boards: tercet.count_sets(boards[:5])}}, "5 answers for 16"),
        ({"sizes": [82]}, "size is 82"),
        ({"sizes": []}, "empty"),
        ({"rounds": 0}, "rounds is 0"),
        ({"boards": [[0, 1, 2], [3, 4, 3]]}, "board 1: .* repeated"),
        ({"boards": np.array([[0, 1, 300]])}, "300"),
        ({"boards": [0, 1, 2]}, "one row or more"),
        ({"boards": np.empty((0, 12), int)}, "one row or more"),
        ({"boards": [[0, 1, 2]], "sizes": [3]}, "their own sizes"),
        (
            {"finders": lambda boards: tercet.count_sets(boards) > 1},
            "it says False, and tercet True",
        ),
        ({"finders": lambda board: tercet.find_sets(board)[-1], "sizes": [27]}, "tercet the cards"),
        ({"finders": tercet.count_sets, "variant": "ultra"}, "differs on board 0"),
    ],
)
def test_bad_races_are_refused(arguments, message):
    with pytest.raises(tercet.Error, match=message):
        tercet.benchmark(**arguments)


def test_the_baselines_agree_at_every_size():
    columns = tercet.benchmark(sizes=range(82), boards=70, rounds=1).to_columns()
    assert set(columns["finder"]) == {"tercet", "pair table", "pair loop", "vectorised C++"}
    assert len(columns["size"]) == 4 * 82 + 24


def test_bench_times_both_sides_of_every_race(cli):
    report = json.loads(cli("bench", "--boards", 1000, "--rounds", 1, "--json").stdout)
    assert (report["backend"], report["version"]) == (tercet.default_backend(), tercet.__version__)
    assert report["cpu"]
    assert report["compiler"]
    assert report["system"]
    assert "-O" in report["flags"]
    assert [row["against"] for row in report["figures"][:2]] == ["vectorised C++", "pair table"]
    work = {row["work"] for row in report["figures"]}
    assert {"count", "list", "first", "random", "count-40", "list-81", "one-cards"} <= work
    for row in report["figures"]:
        assert row["ratio"] == pytest.approx(row["baseline_ns"] / row["tercet_ns"])
        assert row["spread"] == 0


def test_bench_races_a_finder_over_sizes(cli, tmp_path):
    (tmp_path / "mine.py").write_text("from tercet import count_sets as count")
    flags = "--sizes", "9,11-12", "--boards", 100, "--json", "--plot", "race.png"
    report = json.loads(cli("bench", "--finder", "mine.py:count", *flags, cwd=tmp_path).stdout)
    assert [row["size"] for row in report["figures"]] == [9, 11, 12]
    assert (tmp_path / "race.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--sizes", "12,82"), "'82'"),
        (("--finder", "count"), "MODULE:FUNCTION"),
        (("--finder", "tercet:nothing"), "no attribute 'nothing'"),
        (("--finder", "none.so:count"), "none.so"),
        (("--finder", "mine.c:count"), "-shared -fPIC mine.c -o mine.so"),
        (("--boards", "none.csv"), "none.csv"),
        (("--plot", "race.txt"), ".png"),
        (("threads", "--sizes", 12), "count or list"),
    ],
)
def test_bench_refuses_bad_flags(cli, flags, message):
    result = cli("bench", *flags)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
