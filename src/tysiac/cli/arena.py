"""`tysiac arena`: one computer player against copies of another."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from tysiac import Rules
from tysiac.arena.errors import ArenaError
from tysiac.arena.intervals import Estimate
from tysiac.arena.match import MAX_DEALS, Match
from tysiac.arena.report import Contracts, Report, report
from tysiac.arena.timing import SUMMARY_TEXT
from tysiac.cli.errors import CommandError
from tysiac.cli.options import RulesChanges, RulesName, chosen_rules
from tysiac.rules import option_text

DEALS = 200
_MOST_ROUNDS = 1_000_000
_PLAYER = "A level or other opponent, a baseline such as sampler, or path/to/file.py:Class."


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    b: Annotated[str, typer.Argument(metavar="B", help="The same, for all the other seats.")],
    deals: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=_MOST_ROUNDS,
            help="Deals to play, with A in each seat.",
            show_default=str(DEALS),
        ),
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=_MOST_ROUNDS, help="Play whole games instead.")
    ] = None,
    rules: RulesName = "standard",
    changes: RulesChanges = None,
    seed: Annotated[int, typer.Option(help="The same seed repeats the match exactly.")] = 1,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes to play in.", show_default="all cores")
    ] = None,
    resume: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep results in this file, and go on from what it has."),
    ] = None,
    max_deals: Annotated[
        int, typer.Option(min=1, help="Call a game unfinished after this many deals.")
    ] = MAX_DEALS,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Measure computer player A against copies of B."""
    if deals and games:
        raise CommandError("give --deals or --games, not both")
    chosen, rounds = chosen_rules(rules, changes), games or deals or DEALS
    match = Match(a, b, "games" if games else "deals", rounds, chosen, seed, max_deals)
    try:
        result = _play(match, workers, resume)
    except ArenaError as error:
        raise CommandError(str(error)) from error
    print(json.dumps(result, indent=2) if as_json else "\n".join(_lines(match, result)))


def _play(match: Match, workers: int | None, resume: Path | None) -> Report:
    from rich import progress
    from rich.console import Console

    from tysiac.arena.runner import cores, run

    console = Console(stderr=True)
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(
        match.unit, *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        return report(match, bar.track(run(match, workers or cores(), resume), match.rounds))


def _lines(match: Match, result: Report) -> list[str]:
    standard = replace(match, rules=Rules()).rules_in_force.options()
    changed = [
        f"{name}={option_text(value)}"
        for name, value in result["rules"].items()
        if value != standard[name]
    ]
    if match.unit == "deals":
        changed.append("no conceding or redeals")
    rows = {
        "A": match.a,
        "B": f"{match.b} (x{match.rules.players - 1})",
        "Rules": ", ".join(changed) or "standard",
        match.unit.capitalize(): f"{match.rounds}, seed {match.seed}",
        "A's edge": _points(result["edge"]),
    }
    if won := result.get("games_won"):
        rows["A won"] = f"{won['won']} of {won['finished']}{_share(won['share'])}"
        rows["A won"] += f"; par is {won['par']:.1%}"
        if won["unfinished"]:
            rows["Unfinished"] = f"{won['unfinished']}, stopped after {match.max_deals} deals"
    for side in "ab":
        rows[f"{side.upper()}'s contracts"] = _contracts(result["contracts"][side])
    for side in "ab":
        rows[f"{side.upper()}'s decisions"] = SUMMARY_TEXT.format_map(result["time"][side])
    return [*(f"{label:<15}{text}" for label, text in rows.items()), "Intervals are 95%."]


def _points(edge: Estimate | None) -> str:
    assert edge is not None
    margin = "" if edge["low"] is None else f" ± {edge['value'] - edge['low']:.1f}"
    return f"{edge['value']:+z.1f}{margin} points a deal"


def _share(share: Estimate | None) -> str:
    if share is None:
        return ""
    interval = "" if share["low"] is None else " ({low:.1%} to {high:.1%})".format_map(share)
    return f", {share['value']:.1%}{interval}"


def _contracts(contracts: Contracts) -> str:
    text = f"made {contracts['made']} of {contracts['played']}{_share(contracts['share'])}"
    if contracts["played"]:
        text += f"; mean {contracts['mean']:.0f}"
    return text + (f"; conceded {contracts['conceded']} more" if contracts["conceded"] else "")
