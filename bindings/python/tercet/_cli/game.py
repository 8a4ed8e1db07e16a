"""tercet endgame"""

import sys

import click

import tercet

from .support import file_argument, read_input

_MAX_BYTES = 1 << 20


@click.command()
@file_argument
def endgame(file: str) -> None:
    """Play a deck of codes to the end, always taking the first SET."""
    text = read_input(file, _MAX_BYTES)
    if len(text) > _MAX_BYTES:
        raise tercet.Error(
            f"the input is longer than {_MAX_BYTES:,} bytes; a deck is 81 cards", kind="too-large"
        )
    sys.stdout.write(str(tercet.endgame(text)))
