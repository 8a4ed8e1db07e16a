"""The error hierarchy, which mirrors tercet/support/error.hpp."""


class Error(ValueError):
    """Bad input of any kind, and the base of tercet's errors."""

    __module__ = "tercet"


class ParseError(Error):
    """Text that cannot be read. `line` and `column` count from 1, and are 0 where unknown."""

    __module__ = "tercet"

    def __init__(self, message: str, line: int = 0, column: int = 0) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


class MoveError(Error):
    """A move that the rules refuse."""

    __module__ = "tercet"


class FormatError(Error):
    """Stored data that is damaged, or that a newer release wrote."""

    __module__ = "tercet"


class Stopped(Error):  # noqa: N818
    """The progress callback asked for a stop, and the call has no partial answer to give."""

    __module__ = "tercet"
