"""`tysiac play`: a game in the terminal."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from tysiac.bots import OPPONENTS, Bot
from tysiac.cli.errors import CommandError
from tysiac.cli.files import read_record
from tysiac.cli.language import terminal_language
from tysiac.cli.options import RulesChanges, chosen_rules
from tysiac.game import Game
from tysiac.language import LANGUAGES, translate
from tysiac.rules import PRESETS, Rules


def play(
    level: Annotated[
        str | None, typer.Option(help=", ".join(OPPONENTS), show_default="as saved, or club")
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=", ".join(PRESETS), show_default="as saved, or standard"),
    ] = None,
    changes: RulesChanges = None,
    language: Annotated[
        str | None, typer.Option(help=", ".join(LANGUAGES), show_default="the system's")
    ] = None,
    new: Annotated[
        bool, typer.Option("--new", help="Start a new game. An unfinished one is kept.")
    ] = False,
    file: Annotated[
        Path | None,
        typer.Option(help="The record to resume or start.", show_default="in your data folder"),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat the same deals and replies.")] = None,
) -> None:
    """Play in the terminal. Every move is saved, and an unfinished game is resumed."""
    from tysiac.cli.terminal import saves
    from tysiac.cli.terminal.session import Session

    language = terminal_language(language)
    if level is not None:
        try:
            Bot(level)
        except ValueError as error:
            raise CommandError(str(error)) from None
    wanted = chosen_rules(rules or "standard", changes) if rules or changes else None
    path = file or saves.usual_file(new=new)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    with saves.locked(path):
        if path.exists():
            game = _resumed(path, wanted, language, new=new)
            level = level or saves.saved_level(path)
        else:
            game = _fresh(wanted or Rules(), language)
        Session(game, path, level or "club", language, seed).run()


def _resumed(path: Path, wanted: Rules | None, language: str, *, new: bool) -> Game:
    if new:
        raise CommandError(f"{path} exists already: name another file for a new game")
    game = read_record(path, language)
    if wanted not in (None, game.rules):
        raise CommandError(f"the game in {path} has other rules: leave them out, or add --new")
    return game


def _fresh(rules: Rules, language: str) -> Game:
    names = translate(language, "terminal.names").split(", ")[: rules.players]
    return Game(rules, dealer=rules.players - 1, names=names)
