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
    assert not caps.search(5, 0.12, threads=1, progress=lambda *_: answer).stopped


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
time.sleep(0.08)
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
