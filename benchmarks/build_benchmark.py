"""What users wait for, beside the first release: compiling, installing and starting.

Run: python benchmarks/build_benchmark.py [--no-install]
"""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from release import RELEASE, ROOT, release_folder
from report import duration, print_table

FIND = "int main() { return int(find_sets(tercet::deal_board(12, 1)).size()); }"
SIMULATE = "int main() { return int(tercet::simulate(1000).games()); }"
PROGRAMS = {
    "`find_sets`, with `<tercet/core.hpp>`": f"#include <tercet/core.hpp>\n{FIND}",
    "`find_sets`, with `<tercet/tercet.hpp>`": f"#include <tercet/tercet.hpp>\n{FIND}",
    "`simulate`, with `<tercet/tercet.hpp>`": f"#include <tercet/tercet.hpp>\n{SIMULATE}",
}
Command = list[str | Path]


def cpu_seconds(command: Command, folder: Path) -> float:
    def spent() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before, uncached = spent(), os.environ | {"CCACHE_DISABLE": "1"}
    subprocess.run(command, cwd=folder, env=uncached, stdout=subprocess.DEVNULL, check=True)
    return spent() - before


def compare(title: str, command: Callable[[Path], Command], rounds: int, work: Path) -> list[str]:
    trees = ROOT, release_folder()
    turns = [[cpu_seconds(command(tree), work) for tree in trees] for _ in range(rounds)]
    ours, theirs = map(min, zip(*turns, strict=True))
    return [title, duration(ours), duration(theirs), f"{ours / theirs:.2f}"]


def main(work: Path) -> None:
    def compile_program(tree: Path) -> Command:
        return ["c++", "-std=c++20", "-O2", f"-I{tree}/include", "-c", "program.cpp"]

    def python_of(tree: Path) -> Path:
        return work / f"venv-{tree.name}" / "bin/python"

    def install(tree: Path) -> Command:
        subprocess.run([sys.executable, "-m", "venv", python_of(tree).parents[1]], check=True)
        return [python_of(tree), "-m", "pip", "install", "--quiet", tree]

    def find(tree: Path) -> Command:
        return [python_of(tree).with_name("tercet"), "find", "cards.txt"]

    def rows() -> Iterator[list[str]]:
        for title, source in PROGRAMS.items():
            (work / "program.cpp").write_text(source)
            yield compare(title, compile_program, 3, work)
        if "--no-install" not in sys.argv:
            yield compare("`pip install .`", install, 1, work)
            (work / "cards.txt").write_text("1111 2222 3333\n")
            yield compare("`tercet find` on three cards", find, 9, work)

    print_table(["CPU time", "Now", RELEASE, "Ratio"], rows())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
