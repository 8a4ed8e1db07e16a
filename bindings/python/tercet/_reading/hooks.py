"""What native calls ask of Python, when they are given a table, JSON or a data frame."""

import functools
import re
from typing import Any

from tercet._core import DECK, Card, Deck
from tercet._support.types import Columns

from .reading import read_text

_WIDEST_ROW = 1000


def cards_in_text(
    text: str | bytes,
    notation: str | None,
    deck: str | None,
    columns: Columns = None,
    header: bool | None = None,
    as_deck: bool = False,
) -> list[Card]:
    return read_text(text, notation, deck, columns, header, as_deck)[0]


def boards_in_frame(given: Any, deck_name: str) -> Any:
    """The values of the card columns. Integers are left for the batch call to check."""
    if deck_name == "set" and (plain := _plain_boards(given)) is not None:
        return plain

    import numpy as np

    from .boards import all_boards
    from .columns import CardColumns
    from .frames import Frame

    deck = None if deck_name == "set" else Deck(deck_name)
    frame, subject = Frame(given), CardColumns(None, deck)
    if frame.names == list(map(str, range(len(frame.names)))):  # An array in a frame's clothes
        return np.asarray(given)
    pick = frame.pick(subject)
    columns = [frame.column(at) for at in pick.columns]
    are_indices = subject.is_numbered and all(column.dtype.kind in "iub" for column in columns)
    if are_indices and not pick.watched:
        return np.stack(columns).T
    return all_boards(given, None, deck)


def _plain_boards(frame: Any) -> Any:
    """The usual pandas frame, as `tercet sample` writes it: indices, or the 81's codes or names."""
    if not hasattr(frame, "iloc") or not hasattr(frame, "to_numpy"):
        return None
    names = tuple(frame.columns.tolist())
    if (cards := _card_columns(names)) is None:
        return None
    for label in (*names[: cards.start], *names[cards.stop :]):
        if label not in ("split", "has_set") and frame[label].dtype.kind not in "iub":
            return None
    values = (frame if cards == slice(0, len(names)) else frame.iloc[:, cards]).to_numpy()
    if values.dtype.kind in "iu":
        # Lower numbers could be a card's attributes, and higher ones codes.
        return values if len(values) and 4 < max(values[0].tolist()) < len(DECK) else None
    if values.dtype.kind != "O" or values.shape[1] < 2 or not len(values):
        return None
    import numpy as np

    try:
        indices = bytes(map(_indices_by_text().__getitem__, values.ravel().tolist()))
    except (KeyError, TypeError):
        return None
    return np.frombuffer(indices, np.uint8).reshape(values.shape)


@functools.lru_cache(16)
def _card_columns(names: tuple[object, ...]) -> slice | None:
    """For card1, card2 and so on, perhaps between labels such as split, game and has_set."""
    from tercet._support.tables.columns import explains_numbers

    others = [at for at, name in enumerate(names) if not explains_numbers(str(name))]
    if not others or len(set(names)) < len(names):
        return None
    cards = slice(others[0], others[-1] + 1)
    are_cards = [re.fullmatch(r"card[ _]?\d+", str(name), re.IGNORECASE) for name in names[cards]]
    return cards if all(are_cards) else None


@functools.cache
def _indices_by_text() -> dict[str, int]:
    return {text: card.index for card in DECK for text in (card.code, str(card))}


def cards_in_row(given: Any) -> Any:
    """A row of a pandas frame without its labels, such as `has_set`. Any other Series whole."""
    if given.ndim != 1:
        return given
    if given.index.dtype.kind in "iu" or len(given) > _WIDEST_ROW:
        return (
            given.__array__()
        )  # NumPy would first look for other ways, which pandas is slow to deny.
    places = _places_of_cards(tuple(map(str, given.index.tolist())))
    return given if places is None else given.iloc[places].infer_objects()


@functools.lru_cache(16)
def _places_of_cards(names: tuple[str, ...]) -> list[int] | None:
    from tercet._support.tables.cells import Place, quoted
    from tercet._support.tables.columns import headed, is_label, only_series

    unlabelled = [at for at, name in enumerate(names) if not is_label(name)]
    has_labels = len(unlabelled) < len(names)
    places = headed(names, ["card"]) or (only_series(names) if has_labels else [])
    if len(places) in (0, len(names)):
        return None
    if others := [names[at] for at in unlabelled if at not in places]:
        cause = f"{quoted(others[0])} could hold a card; select the cards, or pass .to_numpy()"
        raise Place(0, "the row").error(cause, "ambiguous")
    return places
