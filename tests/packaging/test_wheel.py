"""The package as a user installs it: outside the checkout, with no extras."""

import json
from pathlib import Path


def test_the_command_runs(installed, run, tmp_path):
    assert run(installed / "tercet", "endgame", input="1111 1112 1113", cwd=tmp_path) == (
        "= 1111 1112 1113\n- 1111 1112 1113\n=\n"
    )


def test_the_games_ship(installed, run, tmp_path):
    command = ["rules", "solve", "freecell", "--deal", 1, "--json"]
    assert json.loads(run(installed / "tercet", *command, cwd=tmp_path))["result"] == "won"


def test_headers_and_stubs_ship(installed, run, tmp_path, checkout):
    program = "import tercet; print(tercet.get_include())"
    include = Path(run(installed / "python", "-c", program, cwd=tmp_path).strip())

    def names(folder, pattern):
        return {path.relative_to(folder) for path in folder.rglob(pattern)}

    assert names(include, "*") == names(checkout / "include", "*")
    assert names(include.parent, "*.pyi") == names(checkout / "bindings/python/tercet", "*.pyi")
    assert (include.parent / "py.typed").exists()


def test_the_library_needs_no_extras(installed, run, tmp_path):
    program = "import tercet; print(sum(tercet.simulate(100, seed=1).cards_left.values()))"
    assert run(installed / "python", "-c", program, cwd=tmp_path) == "100\n"


def test_what_is_loaded_late_is_installed_too(installed, run, tmp_path):
    assert "simulate" in run(installed / "tercet", "--help", cwd=tmp_path)
    run(installed / "tercet", "simulate", 10, "--checkpoint", "run.json", cwd=tmp_path)
    assert json.loads((tmp_path / "run.json").read_text())["run"]["result"]["games"] == 10
