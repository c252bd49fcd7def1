"""How each deal of a game ended, in a line."""

from tysiac.deal import Deal
from tysiac.protocol.coach import DealRow
from tysiac.scoring import Ending


def deal_row(deal: Deal) -> DealRow:
    ending, changes = "unfinished", (0,) * deal.rules.players
    if deal.result:
        outcome = deal.result.outcome
        played = "made" if outcome.made else "missed"
        ending = played if outcome.ending is Ending.PLAYED else outcome.ending
        changes = tuple(line.change for line in deal.result.lines)
    return DealRow(deal.bidder, deal.contract or deal.bid, ending, changes)
