"""Checking that a saved game can be stored."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import NamedTuple

from tysiac.bots import LEVELS, OPPONENTS
from tysiac.cards import PACK
from tysiac.formats.saved_file import MOST_LINES, SavedGame
from tysiac.formats.versions import game_versions
from tysiac.game import Game, is_text
from tysiac.record import RecordError, loads
from tysiac.record.script import Script, skim
from tysiac.refusals import Refusal
from tysiac.rules import UnknownError
from tysiac.table import lineups

_MOST_DEALS = 10**6
_MOST_PLIES = 1000
_MOST_LOSS = 1e5
_LONGEST_NAME = 100
_MOST_REMEMBERED = 2 * MOST_LINES
_LONGEST_REMEMBERED = 64 * 1024


class Gist(NamedTuple):
    """All that checking and merging need of a record."""

    players: int
    joined_versions: str
    """As one text, which takes a fifth of the memory."""
    in_play: bool = False

    @staticmethod
    def of(game: Game, script: Script) -> "Gist":
        return Gist(game.rules.players, " ".join(game_versions(script)), game.turn is not None)


_played: dict[bytes, Gist] = {}
"""By each record's hash. A page has all of a file checked, and then sends it again to be loaded."""


@contextmanager
def as_refusals() -> Iterator[None]:
    """A field, a rule or a level that this release has not heard of comes from a later one."""
    try:
        yield
    except UnknownError:
        raise Refusal("saves.newer") from None
    except RecordError as error:
        newer = error.reason in ("newer_version", "bad_option")
        raise Refusal("saves.newer" if newer else "saves.damaged") from None
    except (ValueError, RecursionError):
        raise Refusal("saves.damaged") from None


def gist_of(record: str, here: Collection[str] = ()) -> Gist:
    """A game whose last version is `here`, card for card and move for move, is not played again."""
    key = sha256(record.encode()).digest()
    if gist := _played.get(key):
        return gist
    if here and (script := skim(record)) and (versions := game_versions(script))[-1] in here:
        return Gist(script.start.rules.players, " ".join(versions))
    game = loads(record)
    gist = Gist.of(game, Script.of(game))
    if len(_played) >= _MOST_REMEMBERED:
        _played.clear()
    if len(record) <= _LONGEST_REMEMBERED:
        _played[key] = gist
    return gist


def is_name(name: str) -> bool:
    """Earlier releases took names that this one would not."""
    return is_storable(name) and len(name) <= _LONGEST_NAME


def is_storable(text: str) -> bool:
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


def checked_versions(saved: SavedGame, gist: Gist) -> list[str]:
    """Raise `ValueError` for a game that cannot be stored."""
    if saved.level not in (None, *LEVELS):
        raise UnknownError("an unknown level")
    named = [name for name in saved.opponents if name is not None]
    if not set(named) <= set(OPPONENTS):
        raise UnknownError("an unknown opponent")
    players, deals = gist.players, len(versions := gist.joined_versions.split())
    graded = [(deal, each[0], each[2]) for deal, losses in saved.losses for each in losses]
    if not (
        deals
        and is_storable(saved.record)
        and is_name(saved.name or "")
        and 0 <= saved.seat < players
        and (saved.level is None or not gist.in_play)
        and (not saved.others or _is_sound_phone(saved, players))
        and len(saved.opponents) in (0, players)
        and len(set(named)) == len(named)
        and lineups.is_sound(saved.lineups, players, deals)
        and 1 <= saved.since <= _MOST_DEALS
        and len(saved.facts) in (0, deals)
        and all(0 <= count <= len(PACK) for facts in saved.facts for count in facts)
        and all(
            1 <= deal <= deals and 0 <= ply < _MOST_PLIES and abs(loss or 0) < _MOST_LOSS
            for deal, ply, loss in (*saved.helps, *graded)
        )
    ):
        raise ValueError("the game and what is said of it do not agree")
    return versions
