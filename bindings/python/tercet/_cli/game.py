"""tercet endgame"""

import sys

import typer

import tercet

from .support import FileArgument, read_input

app = typer.Typer()

_MAX_BYTES = 1 << 20


@app.command()
def endgame(file: FileArgument = "-") -> None:
    """Play a deck of card codes to the end, always taking the first SET."""
    text = read_input(file, _MAX_BYTES)
    if len(text) > _MAX_BYTES:
        raise tercet.Error(
            f"the input is longer than {_MAX_BYTES:,} bytes; a deck is 81 cards", kind="too-large"
        )
    sys.stdout.write(str(tercet.endgame(text)))
