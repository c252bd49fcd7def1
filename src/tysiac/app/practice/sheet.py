"""Finding a five, and what is shown of it. Nothing is told of a deal before it is over."""

from tysiac.app.practice import progress
from tysiac.app.practice.family import rivals_on, senders_of
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import TableRow
from tysiac.bots.version import ENGINE_VERSION
from tysiac.formats.challenge_link import is_plain
from tysiac.formats.progress import DEALS_IN_FIVE, Five, Rival
from tysiac.practice import family, fives
from tysiac.practice.daily import daily
from tysiac.protocol.fives import FiveSheet
from tysiac.refusals import Refusal
from tysiac.rules import Rules


def find(db: Transaction, player: str, five_id: str, now: float) -> Five:
    """Every player has each day's five, whether or not it is stored."""
    if is_plain(five_id) and (five := progress.five_of(db, player, five_id)):
        return five
    if progress.kind_of_five(five_id) == progress.DAILY:
        return daily(five_id, now)
    is_rung = progress.kind_of_five(five_id) == progress.RUNG
    raise Refusal("ladder.no_match" if is_rung else "challenge.unknown")


def challengers(five: Five) -> list[Rival]:
    """A device may have opened the player's own link before it was joined to theirs."""
    return [rival for rival in five.rivals if rival.sender != five.sender]


def sheet_of(db: Transaction, player: str, five: Five) -> FiveSheet:
    done, rivals = len(five.deals), challengers(five)
    received = bool(rivals) and not five.own
    if five.day:
        people = family.people(senders_of(db, player))
        rivals = rivals_on(db, player, people, five.day).get(five.seed, [])
    return {
        "id": progress.five_id(five),
        "day": five.day,
        "preset": five.seed.partition(".")[2] if five.day else None,
        "opponent": five.opponent,
        "others": five.others,
        "rules": Rules.from_options(five.rules).options(),
        "length": DEALS_IN_FIVE,
        "received": received,
        "rows": [
            {
                "own": deal.own.score,
                "master": deal.master.score if deal.master else None,
                "parting": fives.parting(five, number, deal),
                "lost": deal.lost,
            }
            for number, deal in enumerate(five.deals, 1)
        ],
        "in_play": db.first(TableRow, id=progress.table_of(five, done + 1)) is not None,
        "rivals": [
            {
                "sender": rival.sender,
                "name": rival.name,
                "total": fives.total(rival.scores[:done] if five.day else rival.scores),
                "played": len(rival.scores),
                "scores": rival.scores[:done],
                "other_engine": rival.engine != (five.engine if done else ENGINE_VERSION),
            }
            for rival in rivals
        ],
    }
