"""Plays a saved game's record once, though a page sends it to be checked and again to be loaded.

What is remembered follows from the record alone, so a process that lacks it is only slower.
"""

import pickle
import zlib
from collections import OrderedDict
from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple, TypeVar

from tysiac.formats.saved_file import MOST_LINES
from tysiac.formats.versions import game_versions
from tysiac.game import Game
from tysiac.record import loads
from tysiac.record.script import Script, skim

T = TypeVar("T")

_MOST_GISTS = 2 * MOST_LINES
_MOST_GAMES = 1000
"""A whole game takes 8 kB, packed."""
_LONGEST_RECORD = 32 * 1024


class Gist(NamedTuple):
    """All that checking and merging need of a record."""

    players: int
    joined_versions: str
    """As one text, which takes a fifth of the memory."""
    in_play: bool = False

    @staticmethod
    def of(game: Game, script: Script) -> "Gist":
        return Gist(game.rules.players, " ".join(game_versions(script)), game.turn is not None)


_gists: OrderedDict[bytes, Gist] = OrderedDict()
_games: OrderedDict[bytes, bytes] = OrderedDict()


def gist_of(record: str, here: Collection[str]) -> Gist:
    """A game whose last version is `here`, card for card and move for move, is not played again."""
    if gist := _gists.get(key := _key(record)):
        return gist
    if here and (script := skim(record)) and (versions := game_versions(script))[-1] in here:
        return Gist(script.start.rules.players, " ".join(versions))
    game = loads(record)
    gist = Gist.of(game, Script.of(game))
    if len(record) <= _LONGEST_RECORD:
        _remember(_gists, key, gist, _MOST_GISTS)
        _remember(_games, key, zlib.compress(pickle.dumps(game), 1), _MOST_GAMES)
    return gist


def game_of(record: str) -> Game:
    """The game is then forgotten."""
    if packed := _games.pop(_key(record), None):
        game: Game = pickle.loads(zlib.decompress(packed))  # noqa: S301 - packed just above
        return game
    return loads(record)


def _key(record: str) -> bytes:
    return sha256(record.encode()).digest()


def _remember(latest: OrderedDict[bytes, T], key: bytes, value: T, most: int) -> None:
    latest[key] = value
    if len(latest) > most:
        latest.popitem(last=False)
