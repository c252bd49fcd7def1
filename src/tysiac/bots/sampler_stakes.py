"""What a deal's endings are worth to the sampler: its score, less the mean of the others'."""

from __future__ import annotations

from collections.abc import Mapping

from tysiac.scoring import Ending, Outcome, settle
from tysiac.view import View

_GAME = 300  # What winning the game is worth on top of the points.
_FREE_BOMBA = 40  # What it is worth to keep the one free bomba for a worse deal.


def played_out(view: View, contract: int, chance: float, defenders: Mapping[int, int]) -> float:
    """Value a contract, made with this chance while the defenders take these points."""
    seats = range(view.rules.players)
    value = 0.0
    for taken, weight in ((contract, chance), (0, 1 - chance)):
        outcome = Outcome(
            bidder=view.bidder,
            contract=contract,
            cards=tuple(taken if seat == view.bidder else defenders.get(seat, 0) for seat in seats),
            marriages=(0,) * len(seats),
            tricks=(1,) * len(seats),
            sitter=view.sitter,
            dark=view.dark,
            golden=view.golden,
        )
        value += weight * _edge(view, outcome)
    return value


def conceded(view: View) -> float:
    """Value giving the deal up, as its bidder."""
    outcome = Outcome(
        ending=Ending.CONCEDED, bidder=view.seat, contract=view.bid, sitter=view.sitter
    )
    free = view.rules.concede == "bomba" and not view.bombs[view.seat]
    return _edge(view, outcome) - _FREE_BOMBA * free


def _edge(view: View, outcome: Outcome) -> float:
    result = settle(view.rules, view.standings, outcome)
    gains = [
        line.change + _GAME * (seat == result.winner) for seat, line in enumerate(result.lines)
    ]
    own = gains.pop(view.seat)
    return own - sum(gains) / len(gains)
