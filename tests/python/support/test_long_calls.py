"""What every long call shares: progress, executors, and leaving while one runs."""

import contextlib
import math
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest

import tercet
from tercet import caps


@pytest.mark.parametrize("no", [np.False_, np.array(False)])
def test_numpys_false_stops(no, tmp_path):
    def stop(done, total):
        return no

    with ThreadPoolExecutor(1) as pool:
        for way in [{}, {"executor": pool}, {"checkpoint": tmp_path / "run.json"}]:
            with pytest.raises(tercet.Stopped):
                tercet.simulate(10**12, progress=stop, **way)
        assert caps.search(3, math.inf, progress=stop).stopped
        assert caps.search(1, math.inf, progress=stop, executor=pool).stopped


@pytest.mark.parametrize("answer", [None, 0, "", np.True_, np.int64(0), np.zeros(2, bool)])
def test_nothing_but_false_stops(answer):
    answers = [False, answer]
    assert caps.search(5, math.inf, threads=1, progress=lambda *_: answers.pop()).stopped
    assert not answers


def test_ctrl_c_stops_a_call_that_has_no_progress_callback(stops_at_ctrl_c):
    decks = np.broadcast_to(np.arange(81, dtype="u1"), (10**5, 81))
    stops_at_ctrl_c(tercet.play_games, decks, "planner", seed=1, effort=5)
    stops_at_ctrl_c(tercet.sample_hands, 15, 4_000_000, seed=1)
    stops_at_ctrl_c(tercet.census, 27)


@pytest.mark.parametrize(
    "call",
    [
        "while True: tercet.simulate(100)",
        "tercet.simulate(10**12, threads=2)",
        "tercet.simulate(10**12, progress=lambda *_: time.sleep(0.02))",
        "tercet.simulate(10**12, lambda turn: 0)",
        "while True: tercet.count_set_free(6)",
    ],
)
def test_exit_is_clean_while_a_daemon_thread_is_in_a_call(call):
    program = f"""
import threading, time, tercet
class Slow:  # It keeps Python finalizing until the thread has asked for the GIL.
    def __del__(self, sleep=time.sleep):
        sleep(0.15)
def work():
    started.set()
    {call}
tercet.simulate(1)
started, time.slow = threading.Event(), Slow()
threading.Thread(target=work, daemon=True).start()
started.wait()
start = time.process_time()
while time.process_time() < start + 0.05:  # Until the call is at work
    time.sleep(0.005)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")


class IdleCluster:
    """As much of a Dask client as is used. Its tasks never end."""

    asynchronous = False
    threads = 4
    submitted = 0

    def get_executor(self, pure):
        return self

    def nthreads(self):
        return {"worker": self.threads}

    def submit(self, *task):
        self.submitted += 1
        return Future()


@pytest.mark.parametrize(
    "run", [partial(tercet.simulate, 10**18), partial(caps.search, 3, math.inf)]
)
def test_a_dask_cluster_always_has_enough_work_to_grow(run, monkeypatch):
    monkeypatch.setattr("tercet._support.executors._RECOUNT_SECONDS", 0)
    cluster, seconds_a_thread = IdleCluster(), []

    def grow(done, total):
        seconds_a_thread.append(cluster.submitted / cluster.threads)
        cluster.threads *= 3
        return len(seconds_a_thread) < 3

    with contextlib.suppress(tercet.Stopped):
        run(executor=cluster, progress=grow)
    assert len(seconds_a_thread) == 3
    assert min(seconds_a_thread) >= 10  # Dask aims at five seconds for each.
