"""Help for the player at the keyboard: what a short line means, and what to play next."""

import tercet
from tercet import rules

HINT_SECONDS = 5
HINT_MEGABYTES = 256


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
    whole = [
        f"{rule.name} {line}"
        for rule in kinds
        if not named
        and (len(rule.parameters) == len(words) or any(p.many for p in rule.parameters))
    ]
    legal = [text for text in whole if match.why_not(text, player) is None]
    if not game.any_may_move and (len(words) > 1 or not named):  # In a race, this would be a hint.
        legal = [move.text for move in match.moves(player) if _starts_with(move, words)] or legal
    if legal:
        return legal
    cards = {name.lower() for name in game.cards}
    return whole if whole and (words[0].lower() in cards or "@" in words[0]) else [line]


def _starts_with(move: rules.Move, words: list[str]) -> bool:
    typed = [word.lower() for word in words]
    written = move.text.lower().split()
    return typed in (written[: len(typed)], written[1 : 1 + len(typed)])


class Adviser:
    """Gives hints. It keeps to one winning line, since fresh ones could lead in a circle."""

    def __init__(self) -> None:
        self._line: list[str] = []

    def hint(self, match: rules.Match, player: int) -> str:
        made = [step.move for step in match.history]
        if self._line[: len(made)] != made or len(self._line) == len(made):
            solution = self._solve(match)
            if solution is not None and solution.result == "lost":
                return "No line of play wins from here, even with every card known. Try undo."
            if solution is None or solution.result == "undecided":
                move = rules.bot_move(match, player)
                if move is None:
                    return "You have no legal move."
                return f"Hint: {move.text.removeprefix(f'{player}: ')}"
            self._line = [*made, *solution.moves]
        return (
            f"Hint: {self._line[len(made)]} (it leads to a win, says a solver that sees all cards)"
        )

    @staticmethod
    def _solve(match: rules.Match) -> rules.Solution | None:
        try:
            return rules.solve(match, seconds=HINT_SECONDS, megabytes=HINT_MEGABYTES)
        except rules.RuleFault:
            raise
        except tercet.Error:  # It has several players, or no way to win.
            return None
