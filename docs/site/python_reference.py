"""Gives autodoc the native functions' types, which only their stubs have."""

import ast
import re
from collections import defaultdict
from pathlib import Path

from sphinx.application import Sphinx

STUBS = Path(__file__).parents[2] / "bindings/python/tercet/_native"


def read_stubs() -> dict[str, list[ast.FunctionDef]]:
    """Each function's overloads, by its public name."""
    found = defaultdict(list)
    for stub in STUBS.glob("*.pyi"):
        module = {"rules": "tercet.rules"}.get(stub.stem, "tercet")
        for node in ast.parse(stub.read_text()).body:
            if isinstance(node, ast.FunctionDef):
                found[f"{module}.{node.name}"].append(node)
            elif isinstance(node, ast.ClassDef):
                for method in node.body:
                    if isinstance(method, ast.FunctionDef):
                        tail = "" if method.name in ("__init__", "__new__") else f".{method.name}"
                        found[f"{module}.{node.name}{tail}"].append(method)
    return found


OVERLOADS = read_stubs()


def signature_of(function: ast.FunctionDef) -> tuple[str, str]:
    parameters = re.sub(r"^(self|cls)\b(, /)?(, )?", "", ast.unparse(function.args))
    is_constructor = function.name.startswith("__")
    result = "" if is_constructor or not function.returns else ast.unparse(function.returns)
    return f"({parameters})", result


def overloads_of(what: str, name: str, value: object) -> list[ast.FunctionDef]:
    is_python = hasattr(value.__init__ if what == "class" else value, "__code__")  # type: ignore[misc]
    return OVERLOADS[name] if what in ("class", "function", "method") and not is_python else []


def sign(_app: Sphinx, what: str, name: str, value: object, *_: object) -> tuple[str, str] | None:
    # Sphinx takes no signature for a class in which it found none.
    overloads = [] if what == "class" else overloads_of(what, name, value)
    return next(map(signature_of, overloads), None)


def describe(
    _app: Sphinx, what: str, name: str, value: object, _options: object, lines: list[str]
) -> None:
    lines[:] = re.sub(r"\n([a-z_]+(, [a-z_]+)*): ", r"\n\n``\1``: ", "\n".join(lines)).split("\n")
    overloads = overloads_of(what, name, value)
    for overload in overloads if what == "class" else overloads[1:]:
        parameters, result = signature_of(overload)
        call = f"{name.rpartition('.')[2]}{parameters}{result and f' -> {result}'}"
        lines += ["", f"``{call}``", ""]


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("autodoc-process-signature", sign)
    app.connect("autodoc-process-docstring", describe)
    return {"parallel_read_safe": True}
