"""Tysiąc (Thousand): the rules, as an immutable game that shows each seat only its own view."""

from tysiac.cards import Card, shuffled
from tysiac.game import Game
from tysiac.moves import Move
from tysiac.record import RecordError, dumps, loads
from tysiac.refusals import IllegalMove
from tysiac.rules import Rules
from tysiac.view import View

__all__ = [
    "Card",
    "Game",
    "IllegalMove",
    "Move",
    "RecordError",
    "Rules",
    "View",
    "dumps",
    "loads",
    "shuffled",
]
