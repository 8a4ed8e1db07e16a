"""Moves as short runs of actions, from a list that a game's rules fix."""

import re

from tercet import rules
from tercet._native.rules import words_of

# A larger or a negative number is spelled: "(", its sign and digits, and ")".
_SMALL = 100


def vocabulary(game: rules.Rules) -> list[str]:
    return sorted(set(words_of(game)))


def _unquoted(word: str) -> str:
    return re.sub(r"\\(.)", r"\1", word[1:-1]) if word.startswith('"') else word


class Actions:
    def __init__(self, game: rules.Rules) -> None:
        moves = [rule for rule in game.rules if rule.kind == "move"]
        kinds = {parameter.kind for move in moves for parameter in move.parameters}
        values = {
            "move": [move.name for move in moves],
            "card": list(game.cards),
            "zone": list(game.zones),
            "number": list(map(str, range(_SMALL))),
            "word": vocabulary(game) if "word" in kinds else [],
            "mark": ["(", "-", ")"],
        }
        self.names = tuple(f"{kind} {one}" for kind, some in values.items() for one in some)
        self._index = {name: index for index, name in enumerate(self.names)}
        self._parameters = {move.name: move.parameters for move in moves}

    def spell(self, move: rules.Move) -> tuple[int, ...]:
        """No move's actions are the start of another's."""
        names = [f"move {move.name}"]
        for parameter, argument in zip(self._parameters[move.name], move.arguments, strict=True):
            for text in argument.texts:
                names += self._value(argument.kind, text)
            if parameter.many and parameter.count == 0:
                names.append("mark )")
        return tuple(self._index[name] for name in names)

    def _value(self, kind: str, text: str) -> list[str]:
        name = f"{kind} {_unquoted(text) if kind in ('word', 'zone') else text}"
        if name in self._index:
            return [name]
        if kind == "card":  # A hidden one goes by its place.
            zone, _, place = text.rpartition("@")
            return [f"zone {zone}", *self._value("number", place)] if zone else ["mark -"]
        digits = ["mark -" if digit == "-" else f"number {digit}" for digit in text]
        return ["mark (", *digits, "mark )"]
