"""Gathers a player's statistics from their games and the reviews made of them so far."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from fastapi import APIRouter

from tysiac.bots import LEVELS
from tysiac.coach import statistics
from tysiac.coach.plain import plain
from tysiac.coach.statistics import Facts, Loss
from tysiac.storage import games, reviews
from tysiac.storage.errors import ConflictError, StorageError
from tysiac.storage.games import GameRow
from tysiac.tables.refusal import Refusal
from tysiac.web.context import Running, Services, Visitor

MOST_GAMES = 500

router = APIRouter()


@router.get("/api/coach/statistics")
async def figures(player: Visitor, services: Services) -> Any:
    latest = await services.database.read(games.games_of, player or "", MOST_GAMES)
    rows = [row for row in reversed(latest) if not row.taken_back]
    facts = await _facts(services, player or "", rows)
    by_game, ungraded = await _losses(services, rows, facts)
    total = sum(facts.values(), Facts())
    losses = [loss for game in by_game for loss in game]
    points = [lost for _, lost in losses]
    dated = [(r.updated, [lost for _, lost in game]) for r, game in zip(rows, by_game, strict=True)]
    luck = {
        name: {**asdict(count), "verdict": statistics.luck(count, total.hands)}
        for name, count in (("aces", total.aces), ("marriages", total.marriages))
    }
    return plain(
        {
            "wins": _wins(rows),
            "facts": total,
            "luck": luck,
            "overall": statistics.mean_of(points),
            "stages": statistics.by_stage(losses),
            "periods": statistics.over_time(dated),
            "trend": statistics.trend(points),
            "ungraded": ungraded[::-1],
        }
    )


def _wins(rows: list[GameRow]) -> list[dict[str, Any]]:
    finished: dict[str, list[GameRow]] = {level: [] for level in (*LEVELS, "friends")}
    for row in rows:
        if row.winner is not None:
            finished[row.level if row.kind == "solo" else "friends"].append(row)
    return [
        {
            "level": level,
            "games": len(played),
            "won": sum(row.winner == row.seat for row in played),
            "par": sum(1 / len(row.scores) for row in played) / len(played),
        }
        for level, played in finished.items()
        if played
    ]


async def _facts(services: Running, player: str, rows: list[GameRow]) -> dict[str, Facts]:
    """Each game's facts. A game is replayed for them only if it has changed since last time."""
    stored = await services.database.read(reviews.notes, [row.id for row in rows], "facts")
    facts = {}
    for row in rows:
        key = reviews.note_key(row.id, "facts", row.seat)
        if key in stored and stored[key]["updated"] == row.updated:
            facts[row.id] = Facts.read(stored[key]["facts"])
            continue
        facts[row.id] = Facts()
        # The game may have been deleted meanwhile, and a note that cannot be saved is made again.
        with suppress(Refusal, ConflictError):
            seat = await services.tables.seat(row.id, player)
            facts[row.id] = statistics.facts_of(seat.finished, seat.number)
            note = {"updated": row.updated, "facts": asdict(facts[row.id])}
            with suppress(StorageError):
                await services.database.run(reviews.save_notes, row.id, {key: note})
    return facts


async def _losses(
    services: Running, rows: list[GameRow], facts: dict[str, Facts]
) -> tuple[list[list[Loss]], list[tuple[str, int]]]:
    """The losses of each game's unaided decisions, and the deals that have no review yet."""
    ids = [row.id for row in rows]
    stored = await services.database.read(reviews.notes, ids, "losses")
    helped = await services.database.read(reviews.helps_at, ids)
    by_game: list[list[Loss]] = []
    ungraded = []
    for row in rows:
        by_game.append([])
        for deal in range(1, facts[row.id].deals + 1):
            graded = stored.get(reviews.note_key(row.id, "losses", row.seat, deal))
            if graded is None:
                ungraded.append((row.id, deal))
            for ply, stage, loss in graded or ():
                # Where the tutor stepped in, the move first chosen counts; after a hint, none does.
                own = helped.get((row.id, row.seat, deal, ply), loss)
                if own is not None:
                    by_game[-1].append((stage, own))
    return by_game, ungraded
