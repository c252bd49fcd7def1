"""Requests about the sets of rules that a player keeps by name. Each answers with all of them."""

from typing import TypedDict

from tysiac.protocol.base import Request
from tysiac.rules import Value


class RuleSet(TypedDict):
    """A name, and how its rules differ from the standard game."""

    name: str
    options: dict[str, Value]


class KeptSets(TypedDict):
    """All of the player's sets, and the name that was asked for, as it is stored."""

    name: str
    sets: list[RuleSet]


class KeepRules(Request[KeptSets]):
    """Keep these rules. Other rules under this name are lost only with `replace`."""

    name: str
    rules: dict[str, Value]
    replace: bool = False


class RenameRules(Request[KeptSets]):
    """Give a set a name that no other has."""

    name: str
    to: str


class DeleteRules(Request[KeptSets]):
    """Forget a set. Games and pads that use its rules keep them."""

    name: str
