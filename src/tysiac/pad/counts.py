"""What a scorer marks beside the totals: bolts, concessions, the barrel, and who may not bid."""

from collections.abc import Iterable, Iterator

from tysiac.auction import silenced
from tysiac.formats.pads import Pad
from tysiac.pad.questions import conceding
from tysiac.pad.tally import Scored, standings_after
from tysiac.protocol.pads import MarkKind, Marks
from tysiac.scoring import BOLTS_TO_FINE, FALLS_TO_RESET, Ending


def counts(pad: Pad, scored: list[Scored]) -> Iterator[Marks]:
    """Yield each count that the pad's rules keep, as it stands after the last row."""
    rules, standings = pad.house_rules, standings_after(pad, scored)
    if rules.bolts != "no":
        yield _count("bolts", (each.bolts for each in standings), BOLTS_TO_FINE)
    if kind := conceding(rules):
        yield _count(kind, _concessions(pad, scored), rules.concede_limit or None)
    on_barrel = [
        (seat, each.attempts) for seat, each in enumerate(standings) if rules.on_barrel(each.total)
    ]
    if on_barrel:
        limit = rules.barrel_attempts or None
        yield {"kind": "attempts" if limit else "barrel", "limit": limit, "seats": on_barrel}
    if rules.barrel_resets and rules.barrel is not None:
        yield _count("falls", (each.falls for each in standings), FALLS_TO_RESET)
    if any(silent := [silenced(rules, each.total) for each in standings]):
        yield _count("silenced", map(int, silent))


def _count(kind: MarkKind, by_seat: Iterable[int], limit: int | None = None) -> Marks:
    seats = [(seat, count) for seat, count in enumerate(by_seat) if count]
    return {"kind": kind, "limit": limit, "seats": seats}


def _concessions(pad: Pad, scored: list[Scored]) -> list[int]:
    outcomes = [each.result.outcome for each in scored]
    bidders = [outcome.bidder for outcome in outcomes if outcome.ending is Ending.CONCEDED]
    return [start.concessions + bidders.count(seat) for seat, start in enumerate(pad.starts)]
