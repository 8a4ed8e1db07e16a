"""A C++ variant with a member of the wrong form fails to compile, with a message that names it."""

import os
import re
import subprocess
from pathlib import Path

INCLUDE = Path(__file__).parents[3] / "include"

GOOD = {
    "name": 'static constexpr std::string_view name = "mine";',
    "attributes": "static constexpr int attributes = 4;",
    "table_size": "static constexpr std::size_t table_size = 12;",
    "claim_size": "static constexpr std::size_t claim_size = 3;",
    "is_claim": "static bool is_claim(Hand, const Context&);",
}
WRONG = [
    ("name", ""),
    ("name", 'static constexpr std::string_view name = "two words";'),
    ("name", 'static constexpr std::string_view name = "";'),
    ("name", 'std::string name = "mine";'),
    ("attributes", "static constexpr int attributes = 9;"),
    ("attributes", "int attributes = 4;"),
    ("table_size", "static inline std::size_t table_size = 12;"),
    ("table_size", "static constexpr std::size_t table_size = 2;"),
    ("claim_size", "std::size_t claim_size = 3;"),
    ("is_claim", "static bool is_claim(Hand);"),
    ("is_claim", "bool is_claim(Hand, const Context&) const;"),
    ("uses", "constexpr bool uses(Card) const { return true; }"),
    ("uses", "static bool uses(Card) { return true; }"),
    ("uses", "private: static constexpr bool uses(Card) { return true; }"),
    ("find_claims", "void find_claims(const Board&, const Context&, auto&) const {}"),
    ("find_claims", "static void find_claims(const Board&, auto&) {}"),
    ("fault", "static std::string fault(Hand, const Context&);"),
    ("points_for", "static int points_for(Hand, const Context&);"),
    ("reuses_previous", "bool reuses_previous = true;"),
    ("largest_claim", "static constexpr std::size_t largest_claim = 9;"),
    ("largest_table", "static constexpr std::size_t largest_table = 3;"),
    ("claim_name", "static constexpr int claim_name = 3;"),
]


def test_each_wrong_member_gets_one_error_that_names_it():
    source = ["#include <tercet/game/variant.hpp>", "using namespace tercet;"]
    source.append("using Hand = std::span<const Card>;")
    for number, members in enumerate([GOOD, *(GOOD | {name: form} for name, form in WRONG)]):
        source.append(f"struct Rules{number} {{ {' '.join(members.values())} }};")
        source.append(f"Variant variant{number}() {{ return Rules{number}{{}}; }}")
    compiler = [os.environ.get("CXX", "c++"), "-std=c++20", f"-I{INCLUDE}", "-fsyntax-only"]
    if "clang" in subprocess.check_output([compiler[0], "--version"], text=True):
        compiler.append("-ferror-limit=0")
    result = subprocess.run(
        [*compiler, "-xc++", "-"], input="\n".join(source), capture_output=True, text=True
    )
    errors = [line for line in result.stderr.splitlines() if "error:" in line]
    named = [(re.findall(r"`(\w+)`", error) or [error])[0] for error in errors]
    assert sorted(named) == sorted(name for name, _ in WRONG)
