"""What may be sent to a terminal."""

import os
from typing import TextIO

_ESCAPED = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0))}


def printable(text: object) -> str:
    """Users' text with its control characters spelled out, so that a terminal obeys none."""
    return str(text).translate(_ESCAPED)


def shows_color(stream: TextIO) -> bool:
    if not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if os.name != "nt":
        return True
    from rich.console import detect_legacy_windows

    return not detect_legacy_windows()  # The classic console prints ANSI codes as they are.
