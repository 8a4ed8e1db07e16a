"""tercet endgame"""

import sys

import click

import tercet
from tercet._native.notation import MAX_TEXT_BYTES

from .support import columns_option, file_argument, header_option, read_input


@click.command()
@file_argument
@columns_option
@header_option
def endgame(file: str, columns: str | None, header: bool | None) -> None:
    """Play a deck of codes to the end, always taking the first SET."""
    text = read_input(file, MAX_TEXT_BYTES)
    sys.stdout.write(str(tercet.endgame(text, columns=columns, header=header)))
