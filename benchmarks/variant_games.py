"""A simulated game of each variant, side by side with the first release, on one thread.

The variants that the release lacks are held against its Ultra.
"""

import os
import subprocess
from pathlib import Path

from release import RELEASE, ROOT, release_folder
from report import duration, print_table, times

RELEASED = ("junior", "chain", "ultra", "ghost", "mega")
NEW = ("quads", "quads-256", "quads-chain", "ultra-chain", "proset")
POLICIES = ("random", "first", "most-similar")
GAMES = 8192
ROUNDS = 3


def build(source: Path, name: str) -> Path:
    program = ROOT / "build" / name
    flags = ["-std=c++20", "-O2", "-pthread", f"-I{source / 'include'}", "-o", str(program)]
    compiler = os.environ.get("CXX", "c++").split()
    subprocess.run([*compiler, *flags, ROOT / "benchmarks/variant_games.cpp"], check=True)
    return program


def run(program: Path, variant: str, policy: str) -> tuple[float, list[str]]:
    """Seconds a game, and the tables that were met."""
    output = subprocess.check_output([program, variant, policy, str(GAMES)], text=True)
    nanoseconds, *tables = output.split()
    return float(nanoseconds) / 1e9, tables


def cell(old: Path, new: Path, variant: str, policy: str) -> str:
    rival = variant if variant in RELEASED else "ultra"
    rounds = [(run(old, rival, policy), run(new, variant, policy)) for _ in range(ROUNDS)]
    (before, old_tables), (now, new_tables) = map(min, zip(*rounds, strict=True))
    if rival == variant and old_tables != new_tables:
        raise RuntimeError(f"{variant} under {policy} does not play the games of {RELEASE}")
    return f"{duration(now)}, {times(before / now)}{'' if rival == variant else ' Ultra'}"


def main() -> None:
    old = build(release_folder(), "variant_games_released")
    new = build(ROOT, "variant_games")
    print_table(
        [f"A game, and its speed against {RELEASE}", *(f"`{policy}`" for policy in POLICIES)],
        (
            [f"`{variant}`", *(cell(old, new, variant, policy) for policy in POLICIES)]
            for variant in RELEASED + NEW
        ),
    )


if __name__ == "__main__":
    main()
