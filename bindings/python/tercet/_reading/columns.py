"""Which columns hold cards, and how the cells of a row make them up."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from tercet._core import Card, Deck
from tercet._native import notation as native
from tercet._support.errors import ParseError
from tercet._support.tables.cells import Place, is_empty, quoted, whole
from tercet._support.tables.columns import Pick, Rows, Subject, headed, stem_of
from tercet._support.types import Columns

Cell: TypeAlias = str | tuple[str, ...]
"""The text of one or more cards, or a card's value of each attribute."""

Groups: TypeAlias = list[tuple[int, ...]]
"""For each card of a row, the places of its cells."""

_BACKGROUND = 4  # Mega's fifth attribute
_CARD_HEADING = re.compile(r"card\W?_?\d{1,2}|dots?", re.IGNORECASE)


class CardColumns(Subject):
    noun = "cards"

    def __init__(
        self,
        notation: str | None,
        deck: Deck | str | None,
        columns: Columns = None,
        header: bool | None = None,
    ) -> None:
        super().__init__(columns, header)
        self.deck = None if deck is None else Deck(deck)
        self.widest = len(self.deck or Deck("set"))
        self.attributes = native.headings(self.deck)
        self.holders = ["cards", "board", "boards"]
        if self.deck not in (None, Deck("set")):
            self.holders.append("table")
        self.use(notation)

    def use(self, notation: str | None) -> None:
        if notation is not None:
            native.read_cells([], [], notation, self.deck)  # Refuses an unknown one.
        self.notation = notation
        self.is_numbered = notation in ("index", "setgame")
        self.is_bare = self.is_numbered or not self.attributes  # ProSet's 1 is a card.
        self.takes_any_heading = not self.is_bare
        self.likely = ("cards", "hand", "index" if notation == "index" else "name", "board")
        self._stems = [notation] if notation in native.NOTATIONS and notation != "index" else []
        self._stems += ["card"]
        if not self.is_numbered:
            self._stems += ["code", "words", "dots", "filename", "file", "image"]

    def notice(self, names: Sequence[str], first_row: Sequence[object]) -> None:
        """The bare numbers that `tercet sample` writes are indices."""
        is_sample = len(names) == len(first_row) > 2 and (names[0], names[-1]) == (
            "split",
            "has_set",
        )
        if is_sample and self.notation is None and names[1] in ("card1", "cards"):
            first = first_row[1]
            if isinstance(first, list) and first:
                first = first[0]
            if isinstance(first, str) and first.isdecimal() and len(first) <= 2:
                self.use("index")

    def is_value(self, cell: str) -> bool:
        if self.is_bare and _CARD_HEADING.fullmatch(cell):
            return False
        return native.could_be_card(cell[:4096], self.notation, self.deck)

    def is_data(self, row: Sequence[str]) -> bool:
        words = re.findall(r"\w+", " ".join(row[: 4 * self.widest]))
        places = {meant[0] for word in words if (meant := self.meaning(word))}
        return super().is_data(row) or self.is_record(row) or len(places) >= 3

    def is_heading(self, cell: str) -> bool:
        return super().is_heading(cell) and not self.meaning(cell) and not self.is_value(cell)

    def is_record(self, row: Sequence[str]) -> bool:
        """A digit for each attribute, as `numpy.savetxt` writes what `to_attributes` gives."""
        if self.is_bare or not row or (len(row) % len(self.attributes) and not self._is_mega(row)):
            return False
        return all(whole(cell) in ("0", "1", "2", "3", "4") for cell in row)

    def is_lone_card(self, text: str) -> bool:
        """Whether it would read the same in a list of cards as it does alone."""
        words = text.split(" ")
        if len(words) == 1:
            return text.isalnum() and not text.isalpha()
        return len(words) == len(self.attributes) and all(map(self.meaning, words))

    def meaning(self, word: str) -> tuple[int, int] | None:
        """The attribute and the value that a word stands for."""
        return native.meaning(word, self.notation, self.deck)

    def named(self, names: Sequence[str], place: Place | None = None) -> list[int]:
        whole_cards = headed(names, self._stems)
        if whole_cards and stem_of(names[whole_cards[0]]) == "card" and not self.is_numbered:
            whole_cards = headed(names, ["code"]) or whole_cards  # Beside it, `card` may count.
        fields = self._attribute_groups(names, place, insist=not whole_cards)
        return sorted(column for group in fields for column in group) or whole_cards

    def says_again(self, pick: Pick, column: int, rows: Rows) -> bool:
        """As a file's name does beside the four attributes."""
        full = [row for row in rows if len(row) > max(column, *pick.columns)]
        full = [row for row in full if self.is_value(row[column])]
        picked = [[row[at] for at in pick.columns] for row in full]
        groups = self.groups(pick.headings, picked[0] if picked else [])
        try:
            boards = self._cards_by_row([cells_of(row, groups) for row in picked])
            others = self._cards_by_row([[row[column]] for row in full])
        except ParseError:
            return False
        # Beside a whole board, a column that repeats a card is rather a mistake in that board.
        return bool(full) and boards == others

    def groups(self, headings: Sequence[str], first_row: Sequence[str]) -> Groups | None:
        """How the picked cells make up cards. None if they are words, to be read together."""
        if fields := self._attribute_groups(headings, None, insist=False):
            return fields
        if self.is_record(first_row):
            size = _BACKGROUND + 1 if self._is_mega(first_row) else len(self.attributes)
            return [tuple(range(at, at + size)) for at in range(0, len(first_row), size)]
        words = [cell for cell in first_row if not cell.isdecimal() and self.meaning(cell)]
        return None if words and self.attributes else [(at,) for at in range(len(headings))]

    def _is_mega(self, digits: Sequence[str]) -> bool:
        return self.deck is None and len(digits) == _BACKGROUND + 1

    def _cards_by_row(self, rows: list[list[Cell]]) -> list[set[Card]]:
        cells = [cell for row in rows for cell in row]
        cards = iter(self.read(cells, [1] * len(cells))[0])
        return [{card for _ in row for card in next(cards)} for row in rows]

    def read(
        self, cells: list[Cell], lines: list[int], as_deck: bool = False
    ) -> tuple[list[list[Card]], str]:
        """Each cell's cards, and their notation."""
        cells = [cell if isinstance(cell, str) else tuple(map(_bare, cell)) for cell in cells]
        if self.deck is None:  # A background such as `wood` is no part of a card.
            in_five = [
                cell for cell in cells if isinstance(cell, tuple) and len(cell) > _BACKGROUND
            ]
            if not any(self._shows_mega(cell) for cell in in_five):
                cells = [cell[:_BACKGROUND] if isinstance(cell, tuple) else cell for cell in cells]
        return native.read_cells(cells, lines, self.notation, self.deck, as_deck)

    def _shows_mega(self, values: tuple[str, ...]) -> bool:
        if all(whole(value).isdecimal() for value in values):
            return True
        meant = self.meaning(values[_BACKGROUND])
        return meant is not None and meant[0] == _BACKGROUND and meant[1] > 0

    def _attribute_groups(self, names: Sequence[str], place: Place | None, insist: bool) -> Groups:
        """None unless each attribute has a column. With `insist`, two or three are an error."""
        of: list[list[int]] = [[] for _ in self.attributes]
        backgrounds = headed(names, ["background"]) if self.deck is None else []
        for column, name in enumerate(names):
            if (attribute := self._attribute_headed(name)) is not None:
                of[attribute].append(column)
        missing = [words[0] for words, found in zip(self.attributes, of, strict=True) if not found]
        if missing or not of:
            if place and insist and len(of) - len(missing) >= 2:
                raise place.error(f"no field gives the {missing[0]}{_hint(missing[0], names)}")
            return []
        cards = min(map(len, of))
        for words, found in zip(self.attributes, of, strict=True):
            if place and len(found) > cards:
                both = f"both {quoted(names[found[0]])} and {quoted(names[found[1]])}"
                raise place.error(f"{both} give the {words[0]}; give --columns", "ambiguous")
        groups = list(zip(*of, *([backgrounds] if len(backgrounds) == cards else []), strict=False))
        for group in groups:
            if place and len({re.sub(r"\D", "", names[column]) for column in group}) > 1:
                raise place.error("each attribute must list the cards in one order", "ambiguous")
        return groups

    def _attribute_headed(self, heading: str) -> int | None:
        """For a heading such as `Colour`, `card_shape2` or `Number of symbols`."""
        stem = stem_of(heading)
        if stem == "cardnumber" and not re.search(r"\d", heading):
            return None  # It is the card's place in a list.
        word = re.sub(r"^card|of(symbol|shape)s?$", "", stem)
        for attribute, words in enumerate(self.attributes):
            if word in words or word.removesuffix("s") in words:
                return attribute
        return None


def _bare(value: str) -> str:
    """`red` for `Color.red`, `'red'` or `red.`"""
    word = re.fullmatch(r"\W*(?:[^\W\d]+\.)?([^\W\d]+)\W*", value)
    return word[1] if word and not value.startswith("#") else value


def _hint(attribute: str, names: Sequence[str]) -> str:
    import difflib

    near = difflib.get_close_matches(attribute, [name.lower() for name in names[:100]], 1, 0.8)
    return f"; there is {quoted(near[0])}; did you mean '{attribute}'?" if near else ""


def cells_of(row: Sequence[str], groups: Groups | None) -> list[Cell]:
    """A row's picked cells, as the native reader takes them. A card that is all empty is ""."""
    if groups is None:
        return [" ".join(row)]
    if len(groups[0]) == 1:
        return ["" if is_empty(cell) else cell for cell in row]
    cards = [tuple(row[at] if at < len(row) else "" for at in group) for group in groups]
    return ["" if all(map(is_empty, card)) else card for card in cards]
