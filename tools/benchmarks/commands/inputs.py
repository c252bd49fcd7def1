"""Records and data folders to time the commands on. No seed here was used for tuning."""

import sqlite3
from contextlib import closing
from itertools import count, cycle
from pathlib import Path

from tools.benchmarks.load.history import USUAL, copy_table, stored_for
from tysiac import Game, Rules, dumps, shuffled
from tysiac.app.tokens import new_id
from tysiac.bots import Bot
from tysiac.rules import PRESETS
from tysiac.storage.database import FILE_NAME

SEED = 2028


def _played(game: Game, deals: int, levels: tuple[str, ...], seeds: "count[int]") -> Game:
    while len(game.deals) < deals and game.winner is None:
        game = game.deal(shuffled(next(seeds)))
        while game.turn is not None:
            game = game.play(Bot(levels[game.turn], SEED).choose(game.view(game.turn)))
    return game


def evening(path: Path, deals: int) -> Path:
    """Games between three unequal players, of up to 15 deals under each preset in turn."""
    records, presets, seeds = [], cycle(PRESETS), count(SEED)
    while deals:
        new = Game(Rules.preset(next(presets)))
        game = _played(new, min(deals, 15), ("casual", "club", "beginner"), seeds)
        records.append(dumps(game))
        deals -= len(game.deals)
    path.write_text("\n".join(records), encoding="utf-8")
    return path


def endless(path: Path, deals: int) -> Path:
    """One game that nobody is near to winning."""
    game = _played(Game(scores=(-900_000,) * 3), deals, ("beginner",) * 3, count(SEED))
    path.write_text(dumps(game), encoding="utf-8")
    return path


def data_folder(folder: Path, games: int) -> Path:
    """A server's folder, with so many copies of one player's game."""
    folder.mkdir()
    table = stored_for(folder, "keen", Game(), USUAL)
    with closing(sqlite3.connect(folder / FILE_NAME)) as file:
        (owner,) = file.execute("SELECT id FROM players").fetchone()
        copy_table(file, table, dict.fromkeys(sorted(new_id() for _ in range(games - 1)), owner))
        file.commit()
    return folder
