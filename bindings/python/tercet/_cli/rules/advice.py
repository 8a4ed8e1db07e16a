"""Help for the player at the keyboard: what a short line means, and what to play next."""

import itertools

from tercet import rules
from tercet._native.rules import advise

from .captions import common_name

HINT_SECONDS = 5
HOPELESS = "No line of play wins from here, even with every card known."


def numbered(game: rules.Rules, moves: list[str]) -> dict[str, str]:
    """The moves by their numbers in a list. `bid 3` is number 3, since that is what 3 suggests."""
    counting = {rule.name for rule in game.rules if [p.kind for p in rule.parameters] == ["number"]}
    own: dict[str, str] = {}
    for move in moves:
        name, _, value = move.partition(" ")
        if name in counting and value.isdigit():
            own.setdefault(value, move)
    numbers = {move: number for number, move in own.items()}
    free = (number for number in map(str, itertools.count(1)) if number not in own)
    return {numbers.get(move) or next(free): move for move in moves}


def _may_take(move: rules.RuleInfo, words: int) -> bool:
    counts = [parameter.count if parameter.many else 1 for parameter in move.parameters]
    return 0 in counts or sum(counts) == words


def readings(match: rules.Match, player: int, line: str) -> list[str]:
    """The moves that a line may stand for, since a move's name and its last words may be left out.

    These are the legal readings if there are any, and otherwise the ones to give reasons for.
    """
    game = match.rules
    words = line.replace(",", " ").split()
    if not words or match.why_not(line, player) is None:
        return [line]
    kinds = [rule for rule in game.rules if rule.kind == "move"]
    named = [rule for rule in kinds if rule.name.lower() == words[0].lower()]
    whole = [f"{rule.name} {line}" for rule in kinds if not named and _may_take(rule, len(words))]
    legal = [text for text in whole if match.why_not(text, player) is None]
    if not game.any_may_move and (len(words) > 1 or not named):  # In a race, this would be a hint.
        legal = [
            move.text
            for move in match.moves(player)
            if _starts_with(move, words) or _starts_with(move, line.split())
        ] or legal
    if legal:
        return legal
    cards = {name.lower() for name in game.cards}
    return whole if whole and (words[0].lower() in cards or "@" in words[0]) else [line]


def _short_forms(word: str) -> set[str]:
    """A card may go without the number of its copy. `lane[1][2]` may go by `1,2` or by `2`."""
    keys = word.partition("[")[2].removesuffix("]").split("][")
    return {word, common_name(word), ",".join(keys), keys[-1]}


def _starts_with(move: rules.Move, words: list[str]) -> bool:
    typed = [word.lower() for word in words]
    written = [_short_forms(word) for word in move.text.lower().split()]
    return any(
        len(typed) <= len(names) and all(map(set.__contains__, names, typed))
        for names in (written, written[1:])
    )


class Adviser:
    """Gives hints. It keeps to one winning line, since fresh ones could lead in a circle."""

    def __init__(self) -> None:
        self._line: list[str] = []

    def hint(self, match: rules.Match, player: int) -> str:
        made = [step.move for step in match.history]
        if self._line[: len(made)] != made or len(self._line) == len(made):
            result, moves, on_hints = advise(match, player, HINT_SECONDS)
            if result == "lost":
                caveat = " That rests on the file's solver hints." if on_hints else ""
                return f"{HOPELESS}{caveat} Try undo."
            if not moves:
                return "You have no legal move."
            if result != "won":
                return f"Hint: {moves[0].removeprefix(f'{player}: ')}"
            self._line = [*made, *moves]
        return (
            f"Hint: {self._line[len(made)]} (it leads to a win, says a solver that sees all cards)"
        )
