"""tercet rules"""

import dataclasses
import json
import sys
from pathlib import Path
from typing import Annotated

import typer

import tercet
from tercet import rules
from tercet._native.rules import (
    DEFAULT_MAX_MOVES,
    DEFAULT_MEGABYTES,
    DEFAULT_SECONDS,
    winnability_interval,
)

from ..support import (
    JsonOption,
    SeedOption,
    ThreadsOption,
    progress_bar,
    seed_or_fresh,
    status_line,
)
from . import inputs, reports, session

app = typer.Typer()
commands = typer.Typer(no_args_is_help=True)
app.add_typer(commands, name="rules", help="Check, play and solve card games written as rules.")

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="A name from `tercet rules list`, or a rule file.")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Set an option, as draw=3 or players=4."),
]
DealSeedOption = Annotated[int | None, typer.Option("--seed", help="Shuffle with this seed.")]
NumberOption = Annotated[
    int | None, typer.Option("--game-number", help="Which of the seed's deals; 0 by default.")
]
DealOption = Annotated[int | None, typer.Option(help="A Microsoft FreeCell deal number.")]
LayoutOption = Annotated[
    str | None, typer.Option(metavar="FILE", help="Start with the cards where this file puts them.")
]
LoadOption = Annotated[str | None, typer.Option(metavar="FILE", help="Go on from a saved match.")]
BotOption = Annotated[str, typer.Option(help="random, greedy or lookahead.")]
SecondsOption = Annotated[float, typer.Option(help="Give up a deal after this long.")]
MegabytesOption = Annotated[int, typer.Option(help="Give up a deal at this much memory.")]
PositionsOption = Annotated[
    int | None, typer.Option(help="Give up a deal after this many positions: a limit that repeats.")
]
PruneOption = Annotated[bool, typer.Option(help="Trust the file's `safe` and `skip` hints.")]


@commands.command("list")
def list_games() -> None:
    """List the games that ship with tercet."""
    for name in rules.GAMES:
        print(f"{name:14}{reports.summary(rules.open_game(name))}")


@commands.command()
def source(game: GameArgument) -> None:
    """Print a game's rule file, to read or to start your own from."""
    sys.stdout.write(inputs.open_rules(game, None).source)


@commands.command()
def check(game: GameArgument, settings: SetOption = None, as_json: JsonOption = False) -> None:
    """Check a rule file and deal it once. Prints its options, zones and rules."""
    checked = inputs.open_rules(game, settings)
    outcome = rules.Match(checked, seed=0).view(rules.ALL_SEEING).outcome
    print(json.dumps(reports.declarations(checked)) if as_json else reports.outline(checked))
    if outcome != "playing":
        print(f"warning: dealt with seed 0, it is {outcome} before any move", file=sys.stderr)


@commands.command()
def play(
    game: GameArgument,
    settings: SetOption = None,
    seed: SeedOption = None,
    number: NumberOption = None,
    deal: DealOption = None,
    layout: LayoutOption = None,
    load: LoadOption = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here after every move.")
    ] = None,
    seat: Annotated[
        list[int] | None,
        typer.Option(metavar="N", help="Your seat; 1 by default. Repeat it to share the keyboard."),
    ] = None,
    bot: BotOption = "lookahead",
) -> None:
    """Play in the terminal, with hints, undo and save. Bots take the other seats."""
    if "-" in (game, layout, load):
        raise tercet.Error("play reads your moves from standard input; give a file, not -")
    match = inputs.Start(seed, number, deal, layout, load).match(game, settings)
    session.Session(match, seat or [1], bot, save).run()


@commands.command()
def replay(
    game: GameArgument,
    file: Annotated[
        str,
        typer.Argument(
            metavar="[FILE]",
            help="A saved match; with --seed, --deal or --layout, moves, one a line. "
            "- or none for standard input.",
        ),
    ] = "-",
    settings: SetOption = None,
    seed: DealSeedOption = None,
    number: NumberOption = None,
    deal: DealOption = None,
    layout: LayoutOption = None,
    seat: Annotated[
        int | None, typer.Option(help="Show only what this player sees; 0 is a spectator.")
    ] = None,
    tables: Annotated[
        bool, typer.Option("--tables", help="Draw the table after every move.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Replay a saved match or a list of moves, and show how it ends."""
    match = inputs.Start(seed, number, deal, layout).replayed(game, settings, file)
    viewer = rules.ALL_SEEING if seat is None else seat
    if as_json:
        print(json.dumps(reports.record(match, viewer)))
    else:
        reports.print_replay(match, viewer, tables)


@commands.command()
def solve(
    game: GameArgument,
    settings: SetOption = None,
    seed: DealSeedOption = None,
    number: NumberOption = None,
    deal: DealOption = None,
    layout: LayoutOption = None,
    load: LoadOption = None,
    seconds: SecondsOption = DEFAULT_SECONDS,
    megabytes: MegabytesOption = DEFAULT_MEGABYTES,
    positions: PositionsOption = None,
    prune: PruneOption = True,
    as_json: JsonOption = False,
) -> None:
    """Solve a one-player deal with every card known: won, lost or undecided."""
    start = inputs.Start(seed, number, deal, layout, load)
    match = start.match(game, settings)
    if not start.is_given:
        raise tercet.Error("say which deal to solve: give --seed, --deal, --layout or --load")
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
def winnability(
    game: GameArgument,
    deals: Annotated[int, typer.Option(help="How many deals to solve.")] = 100,
    settings: SetOption = None,
    seed: SeedOption = None,
    seconds: SecondsOption = DEFAULT_SECONDS,
    megabytes: MegabytesOption = DEFAULT_MEGABYTES,
    positions: PositionsOption = None,
    prune: PruneOption = True,
    confidence: Annotated[float, typer.Option(help="Of the interval.")] = 0.95,
    threads: ThreadsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Estimate the share of deals that can be won with every card known."""
    winnability_interval(0, 0, 0, confidence)  # Refuse it before the wait.
    patience = inputs.open_rules(game, settings)
    with progress_bar("Solving") as progress:
        tally = rules.winnability(
            *(patience, deals, seed_or_fresh(seed)),
            seconds=seconds,
            megabytes=megabytes,
            positions=positions,
            prune=prune,
            threads=threads,
            progress=progress,
        )
    if as_json:
        extra = {"confidence": confidence, "interval": tally.interval(confidence)}
        print(json.dumps({**dataclasses.asdict(tally), "deals": tally.deals, **extra}))
    else:
        print(reports.winnability(patience, tally, confidence))


@commands.command()
def playtest(
    game: GameArgument,
    matches: Annotated[int, typer.Option(help="How many matches to play.")] = 200,
    settings: SetOption = None,
    seed: SeedOption = None,
    bot: BotOption = "greedy",
    max_moves: Annotated[
        int, typer.Option(help="Leave a match unfinished after this many moves.")
    ] = DEFAULT_MAX_MOVES,
    threads: ThreadsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Have bots play many matches: wins by seat, length, and rules that never fired."""
    tested = inputs.open_rules(game, settings)
    with progress_bar("Playing") as progress:
        report = rules.playtest(
            *(tested, matches, seed_or_fresh(seed)),
            bot=bot,
            max_moves=max_moves,
            threads=threads,
            progress=progress,
        )
    if as_json:
        names = [rule.name for rule in tested.rules]
        print(json.dumps({**dataclasses.asdict(report), "rules": names}))
    else:
        print(reports.playtest(tested, report, bot))
