"""The error hierarchy, which mirrors tercet/support/error.hpp. See docs/commands.md."""

import contextlib
from collections.abc import Iterator
from typing import Any

from .._native import support as native
from .terminal import printable


class Error(ValueError):
    """Bad input of any kind, and the base of tercet's errors. A program should go by `kind`.

    `line` and `column` count from 1, and are 0 where unknown. `board` is the row of a batch and
    `position` the card in it; they count from 0, and are None where unknown.
    """

    __module__ = "tercet"
    kind = "bad-input"

    def __init__(
        self,
        *args: object,
        kind: str | None = None,
        line: int = 0,
        column: int = 0,
        board: int | None = None,
        position: int | None = None,
    ) -> None:
        super().__init__(*args)
        self.kind = kind or self.kind
        self.line, self.column, self.board, self.position = line, column, board, position


class ParseError(Error):
    """Text that cannot be read."""

    __module__ = "tercet"
    kind = "syntax"

    def __init__(self, message: str, line: int = 0, column: int = 0, **details: Any) -> None:
        super().__init__(message, line=line, column=column, **details)


class MoveError(Error):
    """A move that the rules refuse."""

    __module__ = "tercet"
    kind = "illegal-move"


class UnreadableMoveError(ParseError, MoveError):
    """A move whose text cannot be read."""


class OtherDeckError(MoveError, TypeError):
    """A card object of another deck: both what a claim raises, and what any other call does."""


class FormatError(Error):
    """Stored data that is damaged, or that a newer release wrote."""

    __module__ = "tercet"
    kind = "damaged"


class Stopped(Error):  # noqa: N818
    """The progress callback asked for a stop, and the call has no partial answer to give."""

    __module__ = "tercet"
    kind = "stopped"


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
    kind = "rule-fault"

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
    kind = "impossible"


class PuzzleNotFound(Error):  # noqa: N818
    """The search gave up. A board that fits may still exist."""

    __module__ = "tercet"
    kind = "not-found"


@contextlib.contextmanager
def naming(place: str) -> Iterator[None]:
    """Starts an error's message with `place`. Its class, kind and line stay as they are."""
    try:
        yield
    except Error as error:
        error.args = (f"{printable(place)}: {error}",)
        raise


native.CLASSES.update(globals())
