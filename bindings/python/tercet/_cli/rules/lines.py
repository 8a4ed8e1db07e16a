"""Setting text in lines for the terminal."""

from collections.abc import Iterable

from rich.text import Text

GAP = 2


def spelled(value: object) -> str:
    """As a rule file would write it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def write_at(line: Text, column: int, text: Text) -> None:
    if text:
        line.append(" " * (column - line.cell_len)).append(text)


def wrapped(words: Iterable[Text], width: int) -> list[Text]:
    lines = [Text()]
    for word in words:
        if lines[-1] and lines[-1].cell_len + 1 + word.cell_len > width:
            lines.append(Text())
        write_at(lines[-1], lines[-1].cell_len + bool(lines[-1]), word)
    return lines


def in_columns(rows: list[list[Text]]) -> list[Text]:
    lines = [Text() for _ in rows]
    for cells in zip(*rows, strict=True):
        column = max(line.cell_len for line in lines)
        for line, cell in zip(lines, cells, strict=True):
            write_at(line, column and column + GAP, cell)
    return lines
