"""usage: record_cpp.py CLANG++    Writes names.inl at a release. Needs `pip install libclang`."""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from clang.cindex import AccessSpecifier, Index, TranslationUnit, conf
from clang.cindex import CursorKind as Kind

HERE = Path(__file__).parent
INCLUDE = HERE.parents[1] / "include"
CLASSES = (Kind.CLASS_DECL, Kind.STRUCT_DECL, Kind.CLASS_TEMPLATE)
OPERATORS = {"operator==": "EQUALS", "operator<=>": "ORDERED"}


def is_offered(name):
    return bool(re.fullmatch(r"[A-Za-z]\w*|operator\(\)|operator\[\]", name)) and name != "detail"


def members(cursor):
    for child in cursor.get_children():
        if child.kind == Kind.FRIEND_DECL:
            yield from (one for one in child.get_children() if one.spelling in OPERATORS)
        elif child.access_specifier in (AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED):
            continue
        elif child.kind == Kind.CXX_BASE_SPECIFIER:
            base = conf.lib.clang_getSpecializedCursorTemplate(child.referenced) or child.referenced
            if "tercet" in str(base.location.file):
                yield from members(base)
        elif child.kind.is_declaration() and not re.search(
            "PARAMETER|ACCESS|USING", child.kind.name
        ):
            yield child


def lines(cursor, scope):
    """One line for the name, and one for each name within it."""
    name = f"{scope}::{cursor.spelling}"
    if not is_offered(cursor.spelling):
        return
    if cursor.kind == Kind.NAMESPACE:
        for child in cursor.get_children():
            if child.semantic_parent.spelling == cursor.spelling:
                yield from lines(child, name)
    elif cursor.kind == Kind.ENUM_DECL:
        values = (f"{name}::{value.spelling}" for value in members(cursor))
        yield f"VALUES({', '.join(values)})"
    elif any(child.kind == Kind.TEMPLATE_TYPE_PARAMETER for child in cursor.get_children()):
        yield f"NAME({name})"
    elif cursor.kind in CLASSES and cursor.is_definition():
        name += "<4>" if cursor.kind == Kind.CLASS_TEMPLATE else ""
        found = {one.spelling: one for one in members(cursor) if one.kind != Kind.CONSTRUCTOR}
        for child in cursor.get_children():
            if child.kind == Kind.CXX_BASE_SPECIFIER and "detail" not in (
                base := child.type.get_canonical().spelling
            ):
                yield f"DERIVES({name}, {base})"
        names = [f"T::{one}" for one in found if is_offered(one)]
        yield f"MEMBERS({name}, {', '.join(names)})" if names else f"TYPE({name})"
        yield from (f"{check}({name})" for one, check in OPERATORS.items() if one in found)
        for member in found.values():
            if member.kind in (*CLASSES, Kind.ENUM_DECL):
                yield from lines(member, name)
    elif cursor.kind.is_declaration() and cursor.kind not in CLASSES:
        yield f"NAME({name})"


def declared_by(header, flags):
    unit = Index.create().parse(header, flags, options=TranslationUnit.PARSE_SKIP_FUNCTION_BODIES)
    assert not [problem for problem in unit.diagnostics if problem.severity >= problem.Fatal]
    for cursor in unit.cursor.get_children():
        if cursor.spelling == "tercet":
            yield from lines(cursor, "")


def main():
    builtin = subprocess.check_output([sys.argv[1], "-print-resource-dir"], text=True).strip()
    flags = ["-xc++", "-std=c++20", "-DTERCET_SCALAR_ONLY", f"-I{INCLUDE}", f"-I{builtin}/include"]
    headers_of = defaultdict(list)
    for header in sorted(INCLUDE.glob("tercet/*.hpp")):
        for line in dict.fromkeys(declared_by(header, flags)):
            headers_of[line.replace("::tercet::", "tercet::")].append(header.stem)
    groups = defaultdict(list)
    for line, headers in headers_of.items():
        groups[" || ".join(f"HEADER_{header}" for header in headers)].append(line)
    text = "// Written by record_cpp.py: what each header declares.\n// clang-format off\n"
    for condition, group in sorted(groups.items()):
        text += "\n".join(["", f"#if {condition}", *sorted(group), "#endif", ""])
    (HERE / "names.inl").write_text(text)


if __name__ == "__main__":
    main()
