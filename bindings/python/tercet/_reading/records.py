"""Many boards in JSON. Lines that are all alike are read without parsing each."""

import itertools
import re
from collections.abc import Iterable, Iterator

from .batches import Batch, BatchMaker
from .rows import json_rows

_MOST_KEYS = 20
_LABEL = r'(?:"[A-Za-z\d][\w .-]*"|-?\d[\d.]*|true|false)'
_CARDS = r'("[\w ,]+"|\[\d+(?:, ?\d+)*\]|\["[\w ]+"(?:, ?"[\w ]+")*\])'


def json_batches(pieces: Iterable[str], line: int, maker: BatchMaker) -> Iterator[Batch]:
    pieces, rest = iter(pieces), ""
    for piece in pieces:
        rest += piece
        end = rest.rfind("\n") + 1
        if not (batch := _batch_of_records(rest[:end], line, maker)):
            break
        yield batch
        rest, line = rest[end:], line + len(batch.cards)
    yield from maker.of_rows(json_rows(itertools.chain([rest], pieces), line, maker.subject))


def _batch_of_records(text: str, line: int, maker: BatchMaker) -> Batch | None:
    """None unless each line has the first one's keys, with plain `cards` and plain labels."""
    first = text[: text.find("\n") + 1]
    keys = re.findall(r'"(\w+)":', first)
    if "cards" not in keys or len(keys) > _MOST_KEYS:
        return None
    fields = ", ?".join(f'"{key}": ?{_CARDS if key == "cards" else _LABEL}' for key in keys)
    lists = re.findall(rf"^\{{{fields}\}}$", text, re.MULTILINE | re.ASCII)
    if len(lists) != text.count("\n"):
        return None
    # The full reader decides what these keys mean, and refuses what is in doubt.
    checked = list(maker.of_rows(json_rows([first], line, maker.subject)))
    batch = maker.of_lists([cards.strip('"') for cards in lists])
    if not batch or not checked:
        return None
    size = None if batch.sizes is None else batch.sizes[0]
    return batch if checked[0].lists() == [batch.cards[0, :size].tolist()] else None
