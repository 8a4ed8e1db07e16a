"""The optional dependencies of pyproject.toml."""

import contextlib
from collections.abc import Iterator


class MissingExtraError(ImportError):
    """The command line prints it as it does bad input."""


@contextlib.contextmanager
def needing(extra: str, reason: str) -> Iterator[None]:
    """Goes around the imports of an extra, so that their failure names the install command."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{reason}: in tercet's checkout, pip install '.[{extra}]'"
        ) from error
    except ImportError as error:  # It is there, but broken, or memory is short.
        raise MissingExtraError(f"{reason}, which did not load: {error}") from error
