import os
import runpy
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

# A background job starts with Ctrl-C ignored, and a test that sends it would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session", autouse=True)
def own_settings_folder(tmp_path_factory):
    """`rules play` keeps unsaved matches there."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("XDG_CONFIG_HOME", "APPDATA"):
            patch.setenv(name, str(tmp_path_factory.mktemp("settings")))
        yield


@pytest.fixture(scope="session")
def shared_data():
    """The reference data beside the checkout; without it a test is skipped, but fails in CI."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no ../shared/data")
    return folder


@pytest.fixture(scope="session")
def published():
    return runpy.run_path(str(Path(__file__).with_name("published.py")))


@pytest.fixture(scope="session")
def fixtures():
    return ROOT / "tests" / "fixtures"


@pytest.fixture(scope="session")
def stops_at_ctrl_c():
    """Checks a call that would run for hours. The signal waits until the call has done some work.

    It comes from another thread, which can run only if the call lets go of the GIL.
    """

    def interrupt(start, has_ended):
        while not has_ended.wait(0.005):
            if time.process_time() > start + 0.1:
                return signal.raise_signal(signal.SIGINT)
        return None

    def check(call, *arguments, **options):
        has_ended = threading.Event()
        thread = threading.Thread(target=interrupt, args=(time.process_time(), has_ended))
        try:
            with pytest.raises(KeyboardInterrupt):  # noqa: PT012 - The signal must not come before it.
                thread.start()
                call(*arguments, **options)
        finally:
            has_ended.set()
            thread.join()

    return check


@pytest.fixture(scope="session")
def cli():
    """Runs the command as a user would: cli("find", stdin="1111 ...").stdout"""

    def run(*arguments, stdin="", **options):
        result = subprocess.run(
            [sys.executable, "-m", "tercet", *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            **options,
        )
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        assert "Traceback" not in result.stderr
        return result

    return run
