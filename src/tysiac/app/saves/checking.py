"""Reading a saved file and checking all of it, which stores nothing."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from tysiac.app.context import Context
from tysiac.app.players import rule_sets
from tysiac.app.saves import pads, practice, sound_games
from tysiac.formats import saved_file
from tysiac.formats.progress import Progress
from tysiac.formats.saved_file import SavedLine
from tysiac.formats.structs import read
from tysiac.record import RecordError
from tysiac.refusals import Refusal
from tysiac.rules import UnknownError


class Checked(NamedTuple):
    """A sound line, with its game's versions."""

    line: SavedLine
    versions: list[str]
    id: str | None = None
    """What its game or pad is to be called here, if that is free."""


async def checked(context: Context, data: bytes) -> list[Checked]:
    workers, found, puzzles = context.ports.workers, [], 0
    for text in await workers.run("import", partial(saved_file.unpack, data)):
        # One job each, so that other work gets its turn.
        found.append(await workers.run("import", partial(check_line, text)))
        part = found[-1].line.progress or Progress()
        puzzles += len(part.tries) + len(part.mistakes)
        if puzzles > saved_file.MOST_LINES:
            raise saved_file.too_large()
    return found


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


def check_line(text: str) -> Checked:
    with as_refusals():
        line = read(SavedLine, json.loads(text))
        rule_sets.read(line.settings or {})
        dated = [each for each in (line.game, line.pad) if each]
        if not (
            all(practice.is_time(each.created) and practice.is_time(each.updated) for each in dated)
            and (line.pad is None or pads.is_sound(line.pad))
            and (line.progress is None or practice.is_sound(line.progress))
        ):
            raise ValueError("the line cannot be stored")
        return Checked(line, sound_games.checked_versions(line.game) if line.game else [])
