"""How long the cap search takes to reach a size, on ten seeds and one thread.

Run: python benchmarks/caps_search_benchmark.py [DIMENSION:SIZE ...]
"""

import statistics
import sys
import time

from report import duration, print_table

import tercet.caps

TARGETS = ["4:20", "5:45", "6:112", "7:236", "8:512", "9:1104", "10:2432"]
CPU_SECONDS = 60


def cpu_seconds_to_reach(dimension: int, size: int, seed: int) -> float:
    began = time.process_time()
    found = tercet.caps.search(
        dimension,
        float("inf"),
        seed,
        target=size,
        threads=1,
        progress=lambda *_: time.process_time() - began < CPU_SECONDS,
    )
    return time.process_time() - began if len(found) >= size else float("inf")


def row(target: str) -> list[object]:
    dimension, size = map(int, target.split(":"))
    seconds = [cpu_seconds_to_reach(dimension, size, seed) for seed in range(1, 11)]
    reached = [each for each in seconds if each <= CPU_SECONDS]
    spans = statistics.median(seconds), max(seconds)
    cells = [duration(each) if each <= CPU_SECONDS else f"Over {CPU_SECONDS} s" for each in spans]
    return [dimension, size, len(reached), *cells]


if __name__ == "__main__":
    header = ["n", "Size", "Seeds of 10 that reach it", "Median", "Longest"]
    print_table(header, map(row, sys.argv[1:] or TARGETS))
