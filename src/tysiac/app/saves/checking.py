"""Reading a saved file and checking all of it, which stores nothing."""

import json
from functools import partial
from typing import NamedTuple

from tysiac.app.context import Context
from tysiac.app.players import rule_sets
from tysiac.app.saves import pads, practice, sound_games
from tysiac.app.saves.jobs import in_jobs
from tysiac.app.saves.own_games import OwnGames
from tysiac.app.saves.played import Gist, gist_of
from tysiac.app.saves.sound_games import as_refusals
from tysiac.formats import saved_file
from tysiac.formats.progress import Progress
from tysiac.formats.saved_file import SavedGame, SavedLine
from tysiac.formats.structs import read


class Checked(NamedTuple):
    """A sound line, with its game's versions."""

    line: SavedLine
    versions: list[str]
    id: str | None = None
    """What its game or pad is to be called here, if that is free."""


async def checked(context: Context, data: bytes) -> tuple[list[Checked], OwnGames]:
    """Also what the player has of those games."""
    workers, lines, puzzles = context.ports.workers, list[SavedLine](), 0
    texts = await workers.run("games", partial(saved_file.unpack, data))
    async for some in in_jobs(workers, _read_line, texts, len):
        lines += some
        parts = [line.progress or Progress() for line in some]
        puzzles += sum(len(part.tries) + len(part.mistakes) for part in parts)
        if puzzles > saved_file.MOST_LINES:
            raise saved_file.too_large()
    games = [line.game for line in lines if line.game]
    own = await OwnGames.read(context, context.player, games)
    asked = [(saved, own.versions_at(saved.created), own.gist_of(saved)) for saved in games]
    jobs = in_jobs(workers, _check_game, asked, lambda each: len(each[0].record))
    versions = iter([each async for some in jobs for each in some])
    return [Checked(line, next(versions) if line.game else []) for line in lines], own


def check_line(text: str) -> Checked:
    line = _read_line(text)
    return Checked(line, _check_game((line.game, set(), None)) if line.game else [])


def _read_line(text: str) -> SavedLine:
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
        return line


def _check_game(asked: tuple[SavedGame, set[str], Gist | None]) -> list[str]:
    saved, here, gist = asked
    with as_refusals():
        return sound_games.checked_versions(saved, gist or gist_of(saved.record, here))
