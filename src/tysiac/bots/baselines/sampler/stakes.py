"""What a deal's endings are worth to the sampler: its score, less the mean of the others'."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from tysiac.scoring import (
    CONCESSIONS_TO_FINE,
    Ending,
    Result,
    concession_is_fined,
    concessions_left,
    points_needed,
    settle,
)
from tysiac.view import View, if_conceded

_GAME = 300  # What winning the game is worth on top of the points.
_FREE_BOMBA = 40  # What it is worth to keep the one free bomba for a worse deal.
_LAST_CONCESSION = 40  # Or the last concession that the limit allows.


def played_out(view: View, contract: int, chance: float, defenders: Mapping[int, int]) -> float:
    """Value a contract, made with this chance while the defenders take these points."""
    seats = range(view.rules.players)
    value = 0.0
    needed = points_needed(view.rules, contract)
    for taken, weight in ((needed, chance), (needed - 1, 1 - chance)):
        outcome = replace(
            view.outcome(Ending.PLAYED),
            contract=contract,
            cards=tuple(taken if seat == view.bidder else defenders.get(seat, 0) for seat in seats),
            marriages=(0,) * len(seats),
            tricks=(1,) * len(seats),
        )
        value += weight * _edge(view, settle(view.rules, view.standings, outcome))
    return value


def conceded(view: View) -> float:
    """Value giving the deal up, as its bidder, with what that uses up."""
    rules, standing = view.rules, view.standings[view.seat]
    value = _edge(view, if_conceded(view))
    if rules.concede == "bomba" and not standing.bombs:
        value -= _FREE_BOMBA
    elif left := concessions_left(rules, standing):
        value -= _LAST_CONCESSION / left
    if rules.concede_fine and not concession_is_fined(rules, standing):
        value -= rules.fine / CONCESSIONS_TO_FINE / 2  # The game may end before the fine is due.
    return value


def _edge(view: View, result: Result) -> float:
    gains = [
        line.change + _GAME * (seat == result.winner) for seat, line in enumerate(result.lines)
    ]
    own = gains.pop(view.seat)
    return own - sum(gains) / len(gains)
