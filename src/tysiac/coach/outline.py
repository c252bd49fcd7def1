"""How each deal of a game ended, in a line."""

from dataclasses import dataclass

from tysiac.deal import Deal
from tysiac.scoring import Ending


@dataclass(frozen=True)
class DealRow:
    """`ending` is made, missed, conceded, redeal or unfinished."""

    bidder: int | None
    contract: int
    ending: str
    changes: tuple[int, ...]


def deal_row(deal: Deal) -> DealRow:
    ending, changes = "unfinished", (0,) * deal.rules.players
    if deal.result:
        outcome = deal.result.outcome
        played = "made" if outcome.made else "missed"
        ending = played if outcome.ending is Ending.PLAYED else outcome.ending
        changes = tuple(line.change for line in deal.result.lines)
    return DealRow(deal.bidder, deal.contract or deal.bid, ending, changes)
