import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

import tercet
from tercet import SimulationResult, simulate


def games_saved(path):
    return json.loads(path.read_text())["run"]["result"]["games"] if path.exists() else 0


@pytest.mark.parametrize("games", [0, 5, 30_001])
def test_a_thread_pool_gives_the_same_result(games):
    settings = {"seed": 1, "start": 7, "by_deck": True, "by_sets": True}
    settings |= {"by_kind": True, "by_largest_table": True}
    with ThreadPoolExecutor(2) as pool:
        assert simulate(games, executor=pool, **settings) == simulate(games, **settings)


def test_a_process_pool_gives_the_same_result():
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        result = simulate(5000, variant="junior", executor=pool)
    assert result == simulate(5000, variant="junior", seed=result.seed)


class IdlePool:
    def __init__(self):
        self._max_workers = 2
        self.submitted = []

    def submit(self, *task):
        self.submitted.append(Future())
        return self.submitted[-1]


def test_a_huge_run_keeps_few_tasks_in_flight_and_stops():
    pool = IdlePool()
    with pytest.raises(tercet.Stopped):
        simulate(10**18, executor=pool, progress=lambda *_: False)
    assert 0 < len(pool.submitted) < 100
    assert all(future.cancelled() for future in pool.submitted)


def test_more_tasks_are_sent_when_more_workers_join(monkeypatch):
    monkeypatch.setattr("tercet._support.executors._RECOUNT_SECONDS", 0)
    pool, submitted = IdlePool(), []

    def grow(done, total):
        submitted.append(len(pool.submitted))
        pool._max_workers = 100
        return len(submitted) < 2

    with pytest.raises(tercet.Stopped):
        simulate(10**18, executor=pool, progress=grow)
    assert submitted[0] < 100 <= submitted[1]


def test_the_saved_checkpoint_resumes_around_its_gaps(fixtures, tmp_path):
    path = shutil.copy(fixtures / "checkpoint-v1.json", tmp_path)
    reports = []
    result = simulate(3000, checkpoint=path, progress=lambda *report: reports.append(report))
    assert result == simulate(3000, seed=42)
    assert reports[0][0] > 1500
    assert reports[-1] == (3000, 3000)
    assert simulate(3000, checkpoint=path) == result
    assert json.loads((tmp_path / "checkpoint-v1.json").read_text())["version"] == 3


def test_the_saved_checkpoint_with_the_newer_counts_resumes(fixtures, tmp_path):
    path = tmp_path / "run.json"
    shutil.copy(fixtures / "checkpoint-v2.json", path)
    assert 0 < games_saved(path) < 3000
    settings = {"by_kind": True, "by_largest_table": True}
    assert simulate(3000, checkpoint=path, **settings) == simulate(3000, seed=42, **settings)
    assert json.loads(path.read_text())["version"] == 3


@pytest.mark.parametrize(
    "change",
    [
        {"games": 3001},
        {"seed": 1},
        {"start": 1},
        {"policy": "first"},
        {"variant": "ultra"},
        {"table_size": 15},
        {"by_deck": True},
        {"by_kind": True},
        {"by_largest_table": True},
    ],
)
def test_a_checkpoint_from_other_settings_is_refused(fixtures, tmp_path, change):
    path = tmp_path / "run.json"
    saved = (fixtures / "checkpoint-v1.json").read_text()
    path.write_text(saved)
    with pytest.raises(ValueError, match=f"other settings: {next(iter(change))} is"):
        simulate(**{"games": 3000, **change}, checkpoint=path)
    assert path.read_text() == saved


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 4', "version is 4"),
        ('"with_set": 0', '"with_set": 2', "checksum"),
        ("}}}", "", "damaged"),
        ("tercet-checkpoint", "diary", "not a tercet-checkpoint"),
    ],
)
def test_a_damaged_checkpoint_is_refused_and_kept(fixtures, tmp_path, old, new, message):
    path = tmp_path / "run.json"
    damaged = (fixtures / "checkpoint-v1.json").read_text().replace(old, new, 1)
    path.write_text(damaged)
    with pytest.raises(tercet.FormatError, match=message):
        simulate(3000, checkpoint=path)
    assert path.read_text() == damaged


def test_a_checkpoint_in_use_is_refused(cli, tmp_path):
    path, link, refusals = tmp_path / "run.json", tmp_path / "link.json", []
    link.symlink_to(path)

    def intrude(done, total):
        if not refusals:
            refusals.append(cli("simulate", 10, "--checkpoint", link))
            with pytest.raises(tercet.Error) as raised:
                simulate(10, checkpoint=path)
            refusals.append(raised.value)

    result = simulate(10, checkpoint=path, progress=intrude)
    assert (refusals[0].returncode, refusals[1].kind) == (2, "in-use")
    assert "in use" in refusals[0].stderr
    assert simulate(10, checkpoint=path) == result


HALTS_ONCE_IT_HAS_SAVED = """
import json, sys, time, tercet._cli
from tercet._support import checkpoints
write = checkpoints.write_atomically
def write_and_halt(path, content):
    write(path, content)
    if json.loads(content)["run"]["result"]["games"]:
        checkpoints.write_atomically = write
        print("saved", file=sys.stderr, flush=True)
        while True:
            time.sleep(0.01)
checkpoints.write_atomically = write_and_halt
tercet._cli.main()
"""


@pytest.mark.parametrize(
    ("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15), (signal.SIGKILL, -9)]
)
def test_a_stopped_command_resumes_to_the_same_result(cli, tmp_path, stop, status):
    path = tmp_path / "run.json"
    command = ["simulate", "100000", "--checkpoint", str(path), "--json"]
    with subprocess.Popen(
        [sys.executable, "-c", HALTS_ONCE_IT_HAS_SAVED, *command],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        assert run.stderr.readline() == b"saved\n"
        run.send_signal(stop)
        assert (run.communicate()[0], run.returncode) == (b"", status)
    assert 0 < games_saved(path) < 100_000
    resumed = SimulationResult.from_json(cli(*command).stdout)
    assert resumed == simulate(100_000, seed=resumed.seed)


@pytest.fixture(scope="module")
def client():
    distributed = pytest.importorskip("distributed")
    cluster = distributed.LocalCluster(
        host="127.0.0.1", n_workers=2, threads_per_worker=1, dashboard_address="127.0.0.1:0"
    )
    with cluster, distributed.Client(cluster) as connected:
        yield connected


def test_the_command_runs_on_a_dask_cluster(client, cli):
    tasks = client.run_on_scheduler(lambda dask_scheduler: dask_scheduler.n_tasks)
    run = cli("simulate", "2e4", "--seed", 1, "--json", "--scheduler", client.scheduler.address)
    assert SimulationResult.from_json(run.stdout) == simulate(20_000, seed=1)
    assert client.run_on_scheduler(lambda dask_scheduler: dask_scheduler.n_tasks) > tasks


def test_a_dask_worker_dies_in_the_middle_of_a_shard(client, tmp_path):
    death, test_process = tmp_path / "death", os.getpid()

    def first_but_fatal_once(turn):
        if turn.game == 150 and not death.exists() and os.getpid() != test_process:
            death.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return 0

    result = simulate(400, first_but_fatal_once, seed=1, executor=client)
    expected = simulate(400, "first", seed=1)
    assert death.exists()
    assert (result.ranges, result.tables) == (expected.ranges, expected.tables)


def test_a_scheduler_that_is_lost(cli):
    distributed = pytest.importorskip("distributed")
    with ThreadPoolExecutor(1) as pool:
        with distributed.LocalCluster(
            host="127.0.0.1", n_workers=0, dashboard_address="127.0.0.1:0"
        ) as cluster:
            run = pool.submit(cli, "simulate", 10, "--scheduler", cluster.scheduler_address)
            while len(cluster.scheduler.tasks) < 10 and not run.done():
                time.sleep(0.01)
        assert run.result().returncode == 2
    assert "was lost" in run.result().stderr


def test_a_scheduler_that_does_not_answer(cli):
    pytest.importorskip("distributed")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        environment = os.environ | {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "0.2s"}
        run = cli("simulate", 10, "--scheduler", address, env=environment)
    assert run.returncode == 2
    assert address in run.stderr
