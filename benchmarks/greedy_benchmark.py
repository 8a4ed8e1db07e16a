"""tercet.caps.greedy against the same evaluator in plain NumPy, on one thread.

Run: python benchmarks/greedy_benchmark.py [DIMENSION]
"""

import itertools
import sys
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from report import duration, print_table, times

import tercet.caps

Priorities = NDArray[np.float64]
Points = NDArray[np.int64]


def numpy_greedy(priorities: Priorities, points: Points) -> Points:
    """Vectorized over the cap, and spared the cost of listing the points."""
    powers = 3 ** np.arange(points.shape[1] - 1, -1, -1)
    left = priorities.copy()
    cap = np.empty_like(points)
    size = 0
    while left[best := left.argmax()] != -np.inf:
        cap[size] = points[best]
        size += 1
        left[(-cap[:size] - points[best]) % 3 @ powers] = -np.inf
    return cap[:size]


def seconds_a_row(run: Callable[[Priorities], Points], rows: Priorities) -> float:
    began = time.perf_counter()
    for row in rows:
        run(row)
    return (time.perf_counter() - began) / len(rows)


def main(dimension: int = 8) -> None:
    points = np.array(list(itertools.product(range(3), repeat=dimension)))
    random = np.random.default_rng(1)
    cases = {
        "random": random.random((20, len(points))),
        "many ties": random.integers(8, size=(20, len(points))).astype(float),
        "by weight": np.tile(np.count_nonzero(points, axis=1), (20, 1)).astype(float),
    }
    table = []
    for name, rows in cases.items():
        if not np.array_equal(tercet.caps.greedy(rows[0]), numpy_greedy(rows[0], points)):
            sys.exit(f"{name}: the two versions disagree")
        slow = min(seconds_a_row(lambda row: numpy_greedy(row, points), rows) for _ in range(3))
        fast = min(seconds_a_row(tercet.caps.greedy, rows) for _ in range(3))
        table.append([name, duration(slow), duration(fast), times(slow / fast)])
    print_table([f"Priorities, n = {dimension}", "NumPy", "`greedy`", "Ratio"], table)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
