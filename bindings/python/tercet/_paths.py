"""Where the files that ship in the wheel are."""

from pathlib import Path

from . import _core

# Beside the extension modules, which in an editable install is not beside this file.
INSTALLED = Path(_core.__file__).parent


def get_include() -> str:
    """The folder to put on a compiler's include path for `<tercet/tercet.hpp>`."""
    return str(INSTALLED / "include")


def get_cmake_dir() -> str:
    """The folder to give CMake as `tercet_DIR`, for `find_package(tercet)`."""
    return str(INSTALLED / "share" / "cmake" / "tercet")
