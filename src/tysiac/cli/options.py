"""Choosing the rules on a command line."""

from typing import Annotated

import typer

from tysiac.cli.errors import CommandError
from tysiac.rules import PRESETS, Rules, parse_option

RulesName = Annotated[str, typer.Option(metavar="NAME", help=", ".join(PRESETS))]
RulesChanges = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="Change a house rule. Repeatable."),
]


def chosen_rules(preset: str, changes: list[str] | None) -> Rules:
    options = {}
    try:
        for change in changes or ():
            name, equals, text = change.partition("=")
            if not equals:
                raise ValueError(f"--set takes OPTION=VALUE, not {change!r}")
            options[name] = parse_option(name, text)
        return Rules.preset(preset, **options)
    except ValueError as error:
        raise CommandError(str(error)) from error
