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


class RuleError(ParseError):
    """A faulty rule file. `cause` is the message without its place, which spans `length`."""

    __module__ = "tercet.rules"

    def __init__(
        self, message: str, line: int = 0, column: int = 0, length: int = 0, cause: str = ""
    ) -> None:
        super().__init__(message, line, column)
        self.length = length
        self.cause = cause


class RuleFault(RuleError):  # noqa: N818
    """The rule named `rule` failed as it ran, as by dividing by zero. The match is as it was."""

    __module__ = "tercet.rules"

    def __init__(
        self,
        message: str,
        line: int = 0,
        column: int = 0,
        length: int = 0,
        cause: str = "",
        rule: str = "",
    ) -> None:
        super().__init__(message, line, column, length, cause)
        self.rule = rule


class ImpossiblePuzzle(Error):  # noqa: N818
    """It is proved that no board fits the request."""

    __module__ = "tercet"


class PuzzleNotFound(Error):  # noqa: N818
    """The search gave up. A board that fits may still exist."""

    __module__ = "tercet"
