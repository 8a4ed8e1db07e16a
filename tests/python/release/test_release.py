"""Fails when a pickle or a seed of a release would break. record.py wrote the lists."""

import base64
import json
import pickle
import pkgutil
import re
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import tercet

HERE = Path(__file__).parent
record = SimpleNamespace(**runpy.run_path(str(HERE / "record.py")))


def lines(pattern):
    return [line for file in sorted(HERE.glob(pattern)) for line in file.read_text().splitlines()]


def cut_to(now, then):
    """`now` without the attributes that were added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: cut_to(now[name], then[name]) for name in then if name in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(cut_to, now, then))
    return now


@pytest.mark.parametrize(
    "stored", list(map(json.loads, lines("pickles-*.jsonl"))), ids=lambda one: one["type"]
)
def test_pickles_open_whole(stored):
    for text in stored["pickles"]:
        value = pickle.loads(base64.b64decode(text))
        is_card = stored["type"] in ("tercet.MegaCard", "tercet.AnyCard")
        assert type(value) is pkgutil.resolve_name("tercet.Card" if is_card else stored["type"])
        assert cut_to(record.describe(value), stored["value"]) == stored["value"]


def test_a_release_records_a_pickle_of_every_public_class():
    modules = tercet, tercet.caps, tercet.rules
    public = [getattr(module, name) for module in modules for name in module.__all__]
    classes = {thing for thing in public if isinstance(thing, type)}
    assert classes - set(map(type, record.values())) == set()


@pytest.mark.parametrize(("name", "digest"), [line.split(": ") for line in lines("seeded.txt")])
def test_seeded_results(name, digest):
    assert record.digest(record.seeded()[name]) == digest


def test_the_stubs_match_the_native_modules(tmp_path):
    package = Path(tercet.__file__).parent
    stubs = [stub.relative_to(package.parent).with_suffix("") for stub in package.rglob("*.pyi")]
    modules = [".".join(stub.parts) for stub in stubs if stub.name != "__init__"]
    config = tmp_path / "mypy.ini"
    config.write_text("[mypy]\nignore_missing_imports = True\nignore_errors = True\n")
    command = [sys.executable, "-m", "mypy.stubtest", "--concise", "--mypy-config-file", config]
    result = subprocess.run([*command, *modules], capture_output=True, text=True, cwd=tmp_path)
    assert modules
    assert result.stderr == ""
    # What pybind11 does to every class, and the copy protocol, which needs no stub.
    expected = r"metaclass differs|__pybind11|__init__ .* \*args|__(deep)?copy__|^Success"
    assert [line for line in result.stdout.splitlines() if not re.search(expected, line)] == []
