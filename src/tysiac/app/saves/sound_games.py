"""Checking that a saved game can be stored."""

from tysiac.bots import LEVELS, OPPONENTS
from tysiac.cards import PACK
from tysiac.formats.saved_file import SavedGame
from tysiac.formats.versions import game_versions
from tysiac.game import is_text
from tysiac.record import loads
from tysiac.rules import UnknownError
from tysiac.table import lineups

_MOST_DEALS = 10**6
_MOST_PLIES = 1000
_MOST_LOSS = 1e5
_LONGEST_NAME = 100


def is_name(name: str) -> bool:
    """Earlier releases took names that this one would not."""
    return _is_storable(name) and len(name) <= _LONGEST_NAME


def _is_storable(text: str) -> bool:
    return is_text(text) and "\0" not in text


def _is_sound_phone(saved: SavedGame, players: int) -> bool:
    """Whether it has what a table at one phone is made with."""
    people = [saved.name or "", *(name for name in saved.others if name is not None)]
    return (
        (saved.seat, len(saved.others)) == (0, players - 1)
        and saved.level is not None
        and len(people) > 1
        and all(name and is_name(name) for name in people)
    )


def checked_versions(saved: SavedGame) -> list[str]:
    """Raise `ValueError` for a game that cannot be stored."""
    if saved.level not in (None, *LEVELS):
        raise UnknownError("an unknown level")
    named = [name for name in saved.opponents if name is not None]
    if not set(named) <= set(OPPONENTS):
        raise UnknownError("an unknown opponent")
    game = loads(saved.record)
    graded = [(deal, ply, loss) for deal, losses in saved.losses for ply, _, loss, *_ in losses]
    if not (
        game.deals
        and _is_storable(saved.record)
        and is_name(saved.name or "")
        and 0 <= saved.seat < game.rules.players
        and (saved.level is None or game.turn is None)
        and (not saved.others or _is_sound_phone(saved, game.rules.players))
        and len(saved.opponents) in (0, game.rules.players)
        and len(set(named)) == len(named)
        and lineups.is_sound(saved.lineups, game)
        and 1 <= saved.since <= _MOST_DEALS
        and len(saved.facts) in (0, len(game.deals))
        and all(0 <= count <= len(PACK) for facts in saved.facts for count in facts)
        and all(
            1 <= deal <= len(game.deals) and 0 <= ply < _MOST_PLIES and abs(loss or 0) < _MOST_LOSS
            for deal, ply, loss in (*saved.helps, *graded)
        )
    ):
        raise ValueError("the game and what is said of it do not agree")
    return game_versions(game)
