"""tercet rules"""

import dataclasses
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path

import click

import tercet
from tercet import rules
from tercet._native.rules import (
    DEFAULT_MAX_MOVES,
    has_checked_hints,
    winnability_interval,
)

from ..long_runs import checkpoint_option, long_run, scheduler_option
from ..support import (
    json_option,
    progress_bar,
    seed_option,
    seed_or_fresh,
    status_line,
    threads_option,
)
from . import bots, inputs, reports, session
from .advice import Adviser
from .options import (
    deal_option,
    deal_seed_option,
    game_argument,
    layout_option,
    load_option,
    megabytes_option,
    number_option,
    positions_option,
    prune_option,
    seconds_option,
    set_option,
    takes_position,
)
from .saving import Saver

_CHECKED_LINE = re.compile(r"^\s*checked \d", re.MULTILINE)
_LAPSED = (
    "note: the solver's `checked` line is for other rules, so each loss takes a second search "
    "without hints. If they still hold, write `checked` alone, and check again for its number."
)

commands = click.Group("rules", help="Check, play and solve card games written as rules.")


@commands.command("list")
def list_games() -> None:
    """List the games that ship with tercet."""
    width = max(map(len, rules.GAMES))
    for name in rules.GAMES:
        print(f"{name:{width}}  {reports.summary(rules.open_game(name))}")


@commands.command()
@game_argument
def source(game: str) -> None:
    """Print a game's rule file, to read or to start your own from."""
    sys.stdout.write(inputs.open_rules(game, None).source)


@commands.command()
@game_argument
@set_option
@json_option
def check(game: str, settings: Sequence[str], as_json: bool) -> None:
    """Check a rule file and deal it once. Prints its options, zones and rules."""
    checked = inputs.open_rules(game, settings)
    outcome = rules.Match(checked, seed=0).view(rules.ALL_SEEING).outcome
    print(json.dumps(reports.declarations(checked)) if as_json else reports.outline(checked))
    if outcome != "playing":
        print(f"warning: dealt with seed 0, it is {outcome} before any move", file=sys.stderr)
    if _CHECKED_LINE.search(checked.source) and not has_checked_hints(checked):
        print(_LAPSED, file=sys.stderr)


@commands.command()
@game_argument
@set_option
@seed_option
@number_option
@deal_option
@layout_option
@load_option
@click.option(
    "--save", type=click.Path(path_type=Path), metavar="FILE", help="Save here after every move."
)
@click.option(
    "--seat",
    multiple=True,
    type=int,
    metavar="N",
    help="Your seat; 1 by default. Repeat it to share the keyboard.",
)
@click.option("--bot", help=f"{bots.NAMES}; by default one of the last two.")
def play(
    game: str,
    settings: Sequence[str],
    seed: int | None,
    number: int | None,
    deal: int | None,
    layout: str | None,
    load: str | None,
    save: Path | None,
    seat: Sequence[int],
    bot: str | None,
) -> None:
    """Play in the terminal, with hints, undo and save. Bots take the other seats."""
    if "-" in (game, layout, load):
        raise tercet.Error("play reads your moves from standard input; give a file, not -")
    match = inputs.Start(seed, number, deal, layout, load).match(game, settings)
    again = ["tercet", "rules", "play", game, *(f"--seat={number}" for number in seat)]
    if bot is None:
        bot = bots.usual_opponent(game)
    else:
        again.append(f"--bot={bot}")
    session.Session(match, list(seat or [1]), bot, Saver(match, save, load)).run(again)


@commands.command()
@game_argument
@click.argument(
    "file",
    default="-",
    help="A saved match; with --seed, --deal or --layout, moves, one a line. "
    "- or none for standard input.",
)
@set_option
@deal_seed_option
@number_option
@deal_option
@layout_option
@click.option("--seat", type=int, help="Show only what this player sees; 0 is a spectator.")
@click.option("--tables", is_flag=True, help="Draw the table after every move.")
@json_option
def replay(
    game: str,
    file: str,
    settings: Sequence[str],
    seed: int | None,
    number: int | None,
    deal: int | None,
    layout: str | None,
    seat: int | None,
    tables: bool,
    as_json: bool,
) -> None:
    """Replay a saved match or a list of moves. Shows how it ends."""
    match = inputs.Start(seed, number, deal, layout).replayed(game, settings, file)
    viewer = rules.ALL_SEEING if seat is None else seat
    if as_json:
        print(json.dumps(reports.record(match, viewer)))
    else:
        reports.print_replay(match, viewer, tables)


@commands.command()
@takes_position("say which deal to solve")
@seconds_option
@megabytes_option
@positions_option
@prune_option
@json_option
def solve(
    match: rules.Match,
    seconds: float,
    megabytes: int,
    positions: int | None,
    prune: bool,
    as_json: bool,
) -> None:
    """Solve a one-player deal with every card known. It is won, lost or undecided."""
    with status_line("Solving") as show:
        solution = rules.solve(
            match,
            seconds=seconds,
            megabytes=megabytes,
            positions=positions,
            prune=prune,
            progress=lambda done, _: show(f"Solving: {done:,} positions"),
        )
    print(json.dumps(dataclasses.asdict(solution)) if as_json else reports.solution(solution))


@commands.command()
@takes_position("say which position")
def hint(match: rules.Match) -> None:
    """Suggest the next move. A layout may have ?? for each card that you do not know."""
    print(Adviser().hint(match, match.player))


@commands.command()
@game_argument
@click.option("--deals", default=100, help="How many deals to solve.")
@set_option
@seed_option
@seconds_option
@megabytes_option
@positions_option
@prune_option
@click.option("--confidence", default=0.95, help="Of the interval.")
@threads_option
@scheduler_option
@checkpoint_option
@json_option
def winnability(
    game: str,
    deals: int,
    settings: Sequence[str],
    seed: int | None,
    seconds: float,
    megabytes: int,
    positions: int | None,
    prune: bool,
    confidence: float,
    threads: int | None,
    scheduler: str | None,
    checkpoint: Path | None,
    as_json: bool,
) -> None:
    """Estimate the share of deals that can be won. Every card is known."""
    winnability_interval(0, 0, 0, confidence)  # Refuse it before the wait.
    patience = inputs.open_rules(game, settings)
    with long_run(scheduler, checkpoint) as client, progress_bar("Solving") as progress:
        tally = rules.winnability(
            *(patience, deals, seed if checkpoint else seed_or_fresh(seed)),
            seconds=seconds,
            megabytes=megabytes,
            positions=positions,
            prune=prune,
            threads=threads,
            progress=progress,
            executor=client,
            checkpoint=checkpoint,
        )
    if as_json:
        extra = {"confidence": confidence, "interval": tally.interval(confidence)}
        print(json.dumps({**dataclasses.asdict(tally), "deals": tally.deals, **extra}))
    else:
        print(reports.winnability(patience, tally, confidence))


@commands.command()
@game_argument
@click.option("--matches", default=200, help="How many matches to play.")
@set_option
@seed_option
@click.option(
    "--bot",
    multiple=True,
    default=["greedy"],
    metavar="BOT,...",
    help=f"{bots.NAMES}, or your own as FILE.py:FUNCTION. One for all, or one for each seat.",
)
@click.option("--rotate", is_flag=True, help="Move the bots on by a seat for each match.")
@click.option(
    "--max-moves",
    type=int,
    default=DEFAULT_MAX_MOVES,
    help="Leave a match unfinished after this many moves.",
)
@threads_option
@json_option
def playtest(
    game: str,
    matches: int,
    settings: Sequence[str],
    seed: int | None,
    bot: Sequence[str],
    rotate: bool,
    max_moves: int,
    threads: int | None,
    as_json: bool,
) -> None:
    """Have bots play many matches. Gives wins by seat and by bot, length, and unused rules."""
    tested = inputs.open_rules(game, settings)
    with progress_bar("Playing") as progress:
        report = rules.playtest(
            *(tested, matches, seed_or_fresh(seed)),
            bot=bots.seated(bot),
            rotate=rotate,
            max_moves=max_moves,
            threads=threads,
            progress=progress,
        )
    if as_json:
        names = [rule.name for rule in tested.rules]
        results = [{**dataclasses.asdict(one), "interval": one.interval()} for one in report.bots]
        print(json.dumps({**dataclasses.asdict(report), "bots": results, "rules": names}))
    else:
        print(reports.playtest(tested, report, rotate))
