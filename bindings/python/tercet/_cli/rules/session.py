"""`tercet rules play`: a match at the keyboard."""

import contextlib
import difflib
import io
import os
import sys
import textwrap
from collections.abc import Callable
from pathlib import Path

from rich.columns import Columns
from rich.text import Text

import tercet
from tercet import rules
from tercet._cli.support import counted
from tercet._native.rules import MAX_SAVE_BYTES
from tercet._native.support import decode
from tercet._support.files import write_atomically
from tercet._support.terminal import printable

from ..support import read_input
from . import reports
from .advice import Adviser, numbered, readings
from .table import Table, plain_console

LISTED_MOVES = 24
LONGEST_LINE = 100
BOT_MOVES_IN_A_ROW = 1000
HELP = """\
Type a move, or its number in the list. A move's name may be left out, and so
may its last words if only one move fits.

  rules        tell how to play
  moves        list the legal moves
  hint         suggest one
  undo, redo   take back your last move, or make it again
  table        draw the table again
  show ZONE    spread out a zone, bottom card first
  show CARD    tell what is printed on a card
  wait         let the bots move, in a game without turns
  save [FILE]  save the match; `play GAME --load FILE` goes on from it
  quit

If a move has the same name as a command, write the command as /undo.
"""


def _check_nothing_is_lost(file: Path, match: rules.Match) -> None:
    """Refuses a file that holds anything but this match, now or at an earlier step."""
    if not file.is_file() or file.stat().st_size == 0:
        return
    ours = rules.read_save(rules.save(match))
    try:
        saved = rules.read_save(read_input(str(file.resolve()), MAX_SAVE_BYTES))
    except tercet.Error:
        saved = None
    # A save from before the game gained an option has that at its default.
    usual = {name for name, o in match.rules.options.items() if o.value == o.default_value}
    options = {name: ours.options[name] for name in usual} | (saved.options if saved else {})
    if not saved or (saved.game, saved.setup, options) != (ours.game, ours.setup, ours.options):
        raise tercet.Error(f"{file} holds something other than this match; name another file")
    if saved.steps != ours.steps[: len(saved.steps)]:
        raise tercet.Error(
            f"{file} holds moves that this match has not made; "
            "go on from them with --load in place of the deal, or name another file"
        )


class Session:
    def __init__(
        self, match: rules.Match, seats: list[int], bot: str, save: Path | None, loaded: str | None
    ) -> None:
        game = match.rules
        for seat in seats:
            if not 1 <= seat <= game.players:
                option = game.options.get("players")
                more = f"; add --set players={seat}" if option and 1 <= seat <= option.high else ""
                players = counted(game.players, "player")
                raise tercet.Error(f"there is no seat {seat}: this match has {players}{more}")
        rules.bot_move(match, bot=bot)  # Refuses an unknown bot before the match, not during it.
        self._match = match
        self._game = game
        self._seats = seats
        self._seat = seats[0]  # Whose view is on the screen.
        self._bot = bot
        self._file = save
        self._saves_every_move = save is not None
        self._own_files = set() if loaded is None else {Path(loaded).resolve()}
        self._console = plain_console()
        self._adviser = Adviser()
        self._listed: dict[str, str] = {}  # The moves on the screen, by their numbers.
        self._moves = {rule.name.lower(): rule for rule in game.rules if rule.kind == "move"}
        self._has_several_forms = sum(bool(move.parameters) for move in self._moves.values()) > 1
        self._commands: dict[str, Callable[[], None]] = {
            "help": self._help,
            "rules": self._tell_rules,
            "moves": self._list_moves,
            "hint": self._hint,
            "undo": self._undo,
            "redo": self._redo,
            "table": self._draw,
            "wait": self._wait,
        }

    def run(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="surrogateescape")
        if sys.stdin.isatty():
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  # Gives input() line editing and history.
        self._autosave()
        also = ", or rules for how to play" if self._game.help else ""
        self._say(f"{reports.heading(self._match)}. Type help for the commands{also}.")
        for number, team in enumerate(self._game.teams, 1):
            self._say(f"Team {number}: player{'s' * (len(team) > 1)} {reports.together(team)}.")
        with contextlib.suppress(EOFError):
            self._narrate()
            self._go_on(bots_race=False)
            while self._obey(self._ask(self._prompt())):
                pass

    def _say(self, text: str | Text = "", style: str = "") -> None:
        if isinstance(text, str):
            text = "\n".join(map(printable, text.split("\n")))
        self._console.print(text, style=style)

    def _prompt(self) -> str:
        return f"player {self._seat}> " if self._game.players > 1 else "> "

    def _ask(self, prompt: str) -> str:
        try:
            line = input(prompt)
        except (EOFError, KeyboardInterrupt):
            self._say()
            raise
        try:
            line = decode(line.encode(errors="surrogateescape")).strip()
        except tercet.ParseError:  # It is not text, so it is shown as a mistake.
            line = ascii(line)
        if not sys.stdin.isatty():  # Nobody typed it, so show it.
            self._say(line if line.isprintable() else repr(line))
        return line

    def _obey(self, line: str) -> bool:
        """False to quit. A mistake is told, and never ends the match."""
        word, _, rest = line.partition(" ")
        command = "" if word.lower() in self._moves else word.lower().removeprefix("/")
        if command in ("quit", "exit", "q"):
            return False
        try:
            if command == "save":
                self._save(rest.strip())
            elif command == "show":
                self._show(rest.strip())
            elif command in self._commands and rest:
                raise tercet.Error(f"write just {command}")
            elif command in self._commands:
                self._commands[command]()
            elif line == "?":
                self._help()
            elif line:
                self._move(line)
        except OSError as error:
            if error.filename is None:
                raise
            self._say(f"Not saved: {error.filename}: {error.strerror}", "red")
        except tercet.Error as error:
            self._say(f"No: {error}", "red")
        return True

    def _help(self) -> None:
        self._say(HELP)
        self._say(f"The moves: {', '.join(map(reports.usage, self._moves.values()))}")

    def _tell_rules(self) -> None:
        width = min(self._console.width, LONGEST_LINE)
        paragraphs = [textwrap.fill(paragraph, width) for paragraph in self._game.help]
        self._say("\n\n".join(paragraphs) or "This game's file does not tell how to play.")

    def _move(self, line: str) -> None:
        match, seat = self._match, self._seat
        named, colon, rest = line.partition(":")
        if colon and named in map(str, self._seats) and self._game.any_may_move:
            seat, line = int(named), rest.strip()
        found = [self._listed[line]] if line in self._listed else readings(match, seat, line)
        reasons = [match.why_not(move, seat) for move in found]
        if len(found) > 1 and None in reasons:
            self._say("Which one?")
            self._offer(found)
        elif len(found) > 1 or (found[0] != line and reasons[0] and self._has_several_forms):
            for move, reason in zip(found, reasons, strict=True):
                self._say(f"No, not as {move.split()[0]}: {reason}", "red")
        elif (attempt := match.attempt(found[0], seat)) or attempt.penalized:
            if attempt.penalized:
                self._say(f"No: {attempt.reason}", "red")
            self._narrate(with_move=attempt.accepted and found[0] != line)
            self._go_on(bots_race=True)
        else:
            try:
                match.play(found[0], seat)  # For the kind of its refusal.
            except tercet.MoveError as error:
                if error.kind == "unknown-name":
                    error.args = (self._reworded(line, str(error)),)
                raise

    def _reworded(self, line: str, reason: str) -> str:
        """For a line that names no move, and perhaps was not meant as one."""
        if line.isdigit():
            return f"no listed move has the number {line[:20]}; type moves"
        if line.split()[0].lower() in map(str.lower, self._game.cards):
            forms = "" if self._game.any_may_move else self._forms()
            return f"no legal move starts with {line[:80]}" + (forms and f"; write one as {forms}")
        commands = [*self._commands, "save", "show", "quit"]
        if reason.endswith("?"):
            return reason
        near = difflib.get_close_matches(line.split()[0].lower(), commands, 1, 0.7)
        return f"{reason}; " + (f"did you mean {near[0]!r}?" if near else "type help")

    def _forms(self) -> str:
        """How the moves that are legal now are written."""
        names = dict.fromkeys(
            text.split()[0].lower() for text in self._match.move_texts(self._seat)
        )
        return ", ".join(reports.usage(self._moves[name]) for name in names)

    def _narrate(self, with_move: bool = True) -> None:
        viewer = self._seat if len(self._seats) == 1 else rules.SPECTATOR
        events = self._match.events(viewer if with_move else self._seat)
        if not with_move:
            events = events[1:]
        for line in reports.narrate(self._game, events):
            self._say(line, "yellow")

    def _bot_moves(self, player: int) -> bool:
        move = rules.bot_move(self._match, player, self._bot, self._match.setup.seed)
        if move is not None:
            self._match.play(move)
            self._narrate()
        return move is not None

    def _go_on(self, bots_race: bool) -> None:
        """Lets the bots move, and draws the table. Without turns, each bot gets one move."""
        match = self._match
        try:
            if not self._game.any_may_move:
                for _ in range(BOT_MOVES_IN_A_ROW):
                    if match.player in self._seats or not self._bot_moves(match.player):
                        break
                else:
                    self._say(f"The bots made {BOT_MOVES_IN_A_ROW} moves in a row; wait goes on.")
            elif bots_race:
                for player in range(1, self._game.players + 1):
                    if player not in self._seats:
                        self._bot_moves(player)
        except rules.RuleFault as fault:
            self._say(f"A bot's move failed: {fault}", "red")
        self._draw()
        self._autosave()

    def _wait(self) -> None:
        steps = self._match.steps
        self._go_on(bots_race=True)
        if self._match.steps == steps:
            self._say("No bot has a move to make.")

    def _take_seat(self) -> None:
        """Turns the screen to the player whose turn it is, if they share the keyboard."""
        player = self._match.player
        if self._game.any_may_move or player == self._seat or player not in self._seats:
            return
        has_secrets = any(zone.seen_by for zone in self._game.zones.values()) or (
            self._match.view(player).variables != self._match.view(self._seat).variables
        )
        if has_secrets and sys.stdin.isatty() and not self._match.is_over:
            self._console.clear()
            self._narrate()
            self._ask(f"Player {player}, press Enter to see your cards. ")
        self._seat = player

    def _draw(self) -> None:
        self._listed = {}
        self._take_seat()
        match = self._match
        view = match.view(self._seat)
        self._say()
        self._say(Table(self._game, self._console.width).draw(view))
        if scores := reports.scores(self._game, view):
            self._say(scores)
        if view.outcome != "playing":
            self._say(f"{reports.ending(match)} You can undo, save or quit.", "bold")
        elif not self._game.any_may_move:  # In a race, finding a legal move is the game.
            moves = match.move_texts(self._seat)
            if len(moves) <= LISTED_MOVES:
                self._offer(moves)
            else:
                self._say(f"There are {len(moves):,} legal moves; type moves to list them.")
                self._say(f"Write one as {self._forms()}")

    def _offer(self, moves: list[str]) -> None:
        self._listed = numbered(self._game, moves)
        digits = max(map(len, self._listed), default=0)
        entries = [
            Text.assemble((f"{number:>{digits}}) ", "cyan"), move)
            for number, move in self._listed.items()
        ]
        self._console.print(Columns(entries, padding=(0, 3)), soft_wrap=False)

    def _list_moves(self) -> None:
        if moves := self._match.move_texts(self._seat):
            self._offer([move.removeprefix(f"{self._seat}: ") for move in moves])
        else:
            self._say("You have no legal move.")

    def _hint(self) -> None:
        if self._match.is_over:
            raise tercet.MoveError("the match is over")
        try:
            with self._console.status("Thinking"):
                hint = self._adviser.hint(self._match, self._seat)
        except KeyboardInterrupt:
            hint = "Stopped."
        self._say(hint, "green")

    def _undo(self) -> None:
        history = self._match.history
        own = [index for index, step in enumerate(history) if step.player in self._seats]
        if not own:
            raise tercet.MoveError("you have no move to undo")
        while self._match.steps > own[-1]:
            self._match.undo()
        self._draw()
        self._autosave()

    def _redo(self) -> None:
        match = self._match
        match.redo()
        self._narrate()
        while match.can_redo:  # The bots' answers too.
            match.redo()
            if match.history[-1].player in self._seats:
                match.undo()
                break
            self._narrate()
        self._draw()
        self._autosave()

    def _show(self, name: str) -> None:
        def loose(text: str) -> str:
            return text.lower().translate(str.maketrans("", "", "[], "))

        zones = self._game.zones.values()
        found = [zone for zone in zones if loose(name) in (loose(zone.name), loose(zone.family))]
        cards = [card for card in self._game.cards.values() if loose(card.name) == loose(name)]
        if cards and not found:
            self._say(reports.card(cards[0]))
        elif not found:
            families = ", ".join(dict.fromkeys(zone.family for zone in zones))
            raise tercet.Error(f"show one of {families}, or a card")
        view, table = self._match.view(self._seat), Table(self._game, self._console.width)
        for zone in found:
            self._say(Text.assemble(f"{zone.name}: ", table.spread(view.zones[zone.name])))

    def _save(self, name: str) -> None:
        file = Path(os.path.expanduser(name.strip('"'))) if name else self._file  # noqa: PTH111
        if file is None or "\0" in name:
            raise tercet.Error("name a file, as in: save match.txt")
        self._write(file)
        if not self._saves_every_move:
            self._file = file
        self._say(f"Saved to {file}.")

    def _autosave(self) -> None:
        if self._saves_every_move and self._file is not None:
            self._write(self._file)

    def _write(self, file: Path) -> None:
        if file.resolve() not in self._own_files:
            _check_nothing_is_lost(file, self._match)
        write_atomically(file, rules.save(self._match))
        self._own_files.add(file.resolve())
