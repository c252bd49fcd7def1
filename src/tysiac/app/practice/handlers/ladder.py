"""The ladder: the player's record on each rung, and a new rung."""

from tysiac.app.context import Context, handles
from tysiac.app.players.rule_sets import checked_rules
from tysiac.app.practice import ladder, progress, rungs
from tysiac.app.practice.rungs import Rung
from tysiac.app.practice.sheet import find, sheet_of
from tysiac.app.store.port import Transaction
from tysiac.app.tokens import new_id
from tysiac.bots import OPPONENTS
from tysiac.bots.ratings import RATINGS
from tysiac.bots.version import ENGINE_VERSION
from tysiac.formats.progress import Five
from tysiac.practice import fives
from tysiac.protocol.fives import FiveSheet
from tysiac.protocol.ladder import GetLadder, Match, RungRecord, StartRung
from tysiac.refusals import Refusal


@handles(GetLadder)
async def get_ladder(context: Context, _: GetLadder) -> list[RungRecord]:
    played = await ladder.settled(context)
    return [_record(opponent, played) for opponent in OPPONENTS]


@handles(StartRung)
async def start(context: Context, request: StartRung) -> FiveSheet:
    if request.opponent not in OPPONENTS:
        raise Refusal("ladder.unknown")
    rules = fives.rules_to_practise(checked_rules(request.rules))
    context.limit_rate()
    player, now = await context.register(), context.ports.clock.time()
    fresh = Five(
        new_id(),
        rules.changed_options(),
        ENGINE_VERSION,
        now,
        tables=new_id(),
        opponent=request.opponent,
        others=fives.neighbours(request.opponent)[: rules.players - 1],
    )

    def store(db: Transaction) -> FiveSheet:
        progress.lock(db, player)
        if begun := _unfinished(request.opponent, rungs.of_player(db, player)):
            return sheet_of(db, player, find(db, player, begun, now))
        progress.put(db, player, fresh)
        progress.trim_rungs(db, player)
        return sheet_of(db, player, fresh)

    return await context.store.run(store)


def _unfinished(opponent: str, played: list[Rung]) -> str | None:
    """Two devices may each have begun one. The older is played out first."""
    return next((r.five for r in played if r.opponent == opponent and not r.finished), None)


def _record(opponent: str, played: list[Rung]) -> RungRecord:
    own = [rung for rung in played if rung.opponent == opponent]
    matches: list[Match] = [{"five": r.five, "lead": r.lead} for r in own if r.lead is not None]
    return {
        "opponent": opponent,
        "rating": RATINGS[opponent].value,
        "neighbours": fives.neighbours(opponent),
        "played": len(matches),
        "won": sum(rung.won for rung in own),
        "latest": matches[-1] if matches else None,
        "unfinished": _unfinished(opponent, own),
    }
