"""How long the cap search takes to reach a size, on ten seeds and one thread.

Run: python benchmarks/caps_search_benchmark.py [DIMENSION:SIZE ...]
"""

import statistics
import sys
import time

import tercet.caps

TARGETS = ["4:20", "5:45", "6:112", "7:236", "8:512", "9:1056", "9:1104", "10:2432"]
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


if __name__ == "__main__":
    for target in sys.argv[1:] or TARGETS:
        dimension, size = map(int, target.split(":"))
        times = [cpu_seconds_to_reach(dimension, size, seed) for seed in range(1, 11)]
        print(
            f"n = {dimension}: {size} on {sum(each <= CPU_SECONDS for each in times)} seeds of 10; "
            f"median {statistics.median(times):.3f} s, longest {max(times):.3f} s",
            flush=True,
        )
