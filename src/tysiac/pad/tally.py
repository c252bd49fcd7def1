"""Runs a pad's rows through the scoring that every game uses."""

from dataclasses import dataclass, replace

from tysiac.cards import Suit
from tysiac.formats.pads import ACES, Pad, PadDeal
from tysiac.pad.warnings import row_warnings
from tysiac.protocol.pads import PadWarning
from tysiac.rules import Rules
from tysiac.scoring import Ending, Outcome, Result, Standing, is_golden, is_last_golden, settle
from tysiac.tricks import Marriage


@dataclass(frozen=True)
class Scored:
    """A row's result, and the warnings about it."""

    result: Result
    warnings: tuple[PadWarning, ...]


def standings_after(pad: Pad, scored: list[Scored]) -> tuple[Standing, ...]:
    return scored[-1].result.standings if scored else pad.opening


def tally(pad: Pad) -> list[Scored]:
    """Score every row. A correction may leave rows after the end: they stay, and score nothing."""
    rules, scored = pad.house_rules, list[Scored]()
    standings, over = pad.opening, False
    for number, row in enumerate(pad.rows, start=pad.deals_before):
        outcome = _outcome(rules, row, number)
        found = [PadWarning("after_end")] if over else row_warnings(rules, standings, row, outcome)
        void = over or (row.conceded and rules.concede == "no")
        result = settle(
            rules, standings, replace(outcome, ending=Ending.REDEAL) if void else outcome
        )
        scored.append(Scored(result, tuple(found)))
        standings, over = result.standings, over or result.winner is not None
    return scored


def _outcome(rules: Rules, row: PadDeal, number: int) -> Outcome:
    seats, sitter = range(rules.players), row.dealer if rules.players == 4 else None
    cards = tuple(0 if row.conceded else points for points in row.cards)
    declared = [
        Marriage(seat, None if name == ACES else Suit(name))
        for name, seat in row.marriages.items()
        if not row.conceded
    ]
    return Outcome(
        ending=Ending.CONCEDED if row.conceded else Ending.PLAYED,
        bidder=row.bidder,
        contract=row.contract,
        cards=cards,
        marriages=tuple(sum(m.points for m in declared if m.seat == seat) for seat in seats),
        # Scoring asks only whether a seat took a trick at all.
        tricks=tuple(int(cards[seat] > 0 or seat == row.nines) for seat in seats),
        sitter=sitter,
        dark=row.dark,
        golden=is_golden(rules, number),
        last_golden=rules.golden_wipe and is_last_golden(rules, number),
    )
