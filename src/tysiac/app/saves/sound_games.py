"""Checking that a saved game can be stored."""

from collections.abc import Iterator
from contextlib import contextmanager

from tysiac.app.saves.played import Gist
from tysiac.bots import LEVELS, OPPONENTS
from tysiac.cards import PACK
from tysiac.formats.saved_file import SavedGame
from tysiac.game import is_text
from tysiac.record import RecordError
from tysiac.refusals import Refusal
from tysiac.rules import UnknownError
from tysiac.table import lineups

_MOST_DEALS = 10**6
_MOST_PLIES = 1000
_MOST_LOSS = 1e5
_LONGEST_NAME = 100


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
