import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def run():
    def run(*command, **options):
        result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run


@pytest.fixture(scope="session")
def checkout():
    return ROOT


@pytest.fixture(scope="session")
def installed(tmp_path_factory, run):
    """The bin folder of a fresh environment, with a wheel that was built from the sdist."""
    folder = tmp_path_factory.mktemp("installed")
    # `make test` tests the optimized build; this is about what gets packed.
    unoptimized = "-Ccmake.define.CMAKE_CXX_FLAGS_RELEASE=-O0"
    run(sys.executable, "-m", "build", unoptimized, "--outdir", folder, ROOT)
    run(sys.executable, "-m", "venv", folder / "env")
    run(folder / "env/bin/pip", "install", *folder.glob("*.whl"))
    return folder / "env/bin"
