"""Fails when a program that was written for a release would break. record.py wrote the lists."""

import base64
import importlib
import json
import pickle
import pkgutil
import re
import runpy
import subprocess
import sys
from inspect import Parameter, signature
from pathlib import Path
from types import SimpleNamespace

import pytest

import tercet

HERE = Path(__file__).parent
record = SimpleNamespace(**runpy.run_path(str(HERE / "record.py")))


def lines(pattern):
    return [line for file in sorted(HERE.glob(pattern)) for line in file.read_text().splitlines()]


def parameters(text):
    return list(signature(eval(f"lambda {text[1:-1]}: 0")).parameters.values())


def takes_the_calls_of(new, old):
    """Whether every call that fits the `old` parameters means the same to the `new` ones."""
    left = {one.name: one for one in new}
    for place, was in enumerate(old):
        if was.kind == Parameter.KEYWORD_ONLY:
            now, kinds = left.get(was.name), (was.kind, Parameter.POSITIONAL_OR_KEYWORD)
        else:
            now, kinds = (new[place:] or [None])[0], (was.kind, Parameter.POSITIONAL_OR_KEYWORD)
        if now is None or now.kind not in kinds or was.default not in (was.empty, now.default):
            return False
        if was.kind != Parameter.POSITIONAL_ONLY and now.name != was.name:
            return False
        del left[now.name]
    rest = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    return all(one.default is not one.empty or one.kind in rest for one in left.values())


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("(a, b=1, *, c=2, d=3)", True),
        ("(a, b=1, c=2)", True),
        ("(x, b=1, *, c=2)", False),
        ("(a, /, b=1, *, c=2)", False),
        ("(a, b=2, *, c=2)", False),
        ("(a, d=0, b=1, *, c=2)", False),
        ("(a, b=1, *, c=2, d)", False),
        ("(a, b=1)", False),
    ],
)
def test_the_guard_tells_a_break_from_an_addition(new, fits):
    assert takes_the_calls_of(parameters(new), parameters("(a, b=1, *, c=2)")) == fits


@pytest.mark.parametrize("line", lines("names.txt"), ids=lambda line: line.partition("(")[0])
def test_names_and_parameters(line):
    path, call = re.fullmatch(r"([\w.]+)(.*)", line).groups()
    owner, _, name = path.rpartition(".")
    if owner in record.MODULES:
        assert name in importlib.import_module(owner).__all__
    else:
        kind = pkgutil.resolve_name(owner)
        assert name in record.members(kind) or getattr(kind, name) != getattr(object, name, None)
    if call:
        ways = list(record.signatures(getattr(pkgutil.resolve_name(owner), name)))
        assert any(takes_the_calls_of(parameters(way), parameters(call)) for way in ways), ways


@pytest.mark.parametrize("line", lines("commands.txt"), ids=lambda line: line.partition(" -")[0])
def test_commands_and_flags(line):
    command = line.partition(" -")[0].split()[1:]
    assert set(record.flags_in(line)) <= set(record.flags_in(record.help_of(*command)))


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
        assert type(value) is pkgutil.resolve_name(stored["type"])
        assert cut_to(record.describe(value), stored["value"]) == stored["value"]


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
