"""The first release's files, for benchmarks that run side by side with it."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]
RELEASE = "d0b21ea"


def release_folder() -> Path:
    folder = ROOT / "build" / RELEASE
    if not (folder / "pyproject.toml").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder
