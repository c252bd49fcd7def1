"""Models of the other seats: learnt from their deals, or shipped for our own opponents."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from tysiac.bots.bot import OPPONENTS
from tysiac.bots.kernels import (
    KNOWN,
    Fit,
    SeatModel,
    Watched,
    others_weights,
    seat_models,
    watched,
)
from tysiac.view import View

__all__ = [
    "REMEMBERED",
    "Acquaintance",
    "SeatModel",
    "Watched",
    "acquainted",
    "fitted",
    "known",
    "watched",
]

REMEMBERED = 200
"""How many of a seat's last deals are read, at a table of two and again at larger ones."""

_RECENT = 40  # deals, which tell whether the ones before them still hold
_CHANGED = 50  # times likelier for a stranger, at which a run of deals shows a change of style
_PASSES = 4
_Deal = TypeVar("_Deal", View, Watched)


def remembered(deals: Sequence[_Deal], players: int) -> list[_Deal]:
    """Return the deals that a model for such a table is fitted to."""
    return [deal for deal in deals if (deal.rules.players == 2) == (players == 2)][-REMEMBERED:]


def fitted(deals: Sequence[Watched], players: int) -> SeatModel:
    """Return a model of whoever played these deals, oldest first, for a table of so many."""
    deals, weights = remembered(deals, players), others_weights(players)
    if not deals:
        return SeatModel(weights)
    fit = Fit(deals, weights)
    if since := changed_at(fit, len(deals)):
        fit = Fit(deals[since:], weights)
    fit.learn(len(deals), _PASSES)
    return fit.model


def changed_at(fit: Fit, count: int) -> int:
    """Fit the earlier deals, and return the first of the recent ones that they misread, or 0."""
    earlier = count - min(_RECENT, count // 2)
    as_stranger = {deal: fit.likelihood(deal) for deal in reversed(range(earlier, count))}
    fit.learn(earlier, _PASSES)
    odds, highest, since = 1.0, float(_CHANGED), 0
    for deal, chance in as_stranger.items():
        odds *= chance / fit.likelihood(deal)
        if odds > highest:
            highest, since = odds, deal
    return since


@cache
def known(opponent: str) -> SeatModel:
    """Return the shipped model of one of our own opponents, for a table of three or four."""
    return seat_models(KNOWN)[OPPONENTS.index(opponent)]


@dataclass(frozen=True)
class Acquaintance:
    """What a bot knows of one seat, at a table of two and at a larger one."""

    for_two: SeatModel
    for_more: SeatModel
    deals: tuple[Watched, ...] = ()
    opponent: str | None = None

    @staticmethod
    def of(model: SeatModel | str) -> Acquaintance:
        """Return the seat that a model describes, or that one of our opponents holds."""
        two, more = (SeatModel(others_weights(players)) for players in (2, 3))
        if isinstance(model, str):
            return Acquaintance(two, known(model), opponent=model)
        return (
            Acquaintance(model, more) if model.weights == two.weights else Acquaintance(two, model)
        )

    def model(self, players: int) -> SeatModel:
        """Return the model for a table of so many."""
        return self.for_two if players == 2 else self.for_more

    def having_played(self, deals: Sequence[Watched]) -> Acquaintance:
        """Return the seat after some more of its deals."""
        two, more = (remembered((*self.deals, *deals), players) for players in (2, 3))
        for_more = known(self.opponent) if self.opponent else fitted(more, 3)
        return Acquaintance(fitted(two, 2), for_more, (*two, *more), self.opponent)


def acquainted(
    seats: Mapping[int, Acquaintance], views: Sequence[View], opponents: Mapping[int, str]
) -> dict[int, Acquaintance]:
    """Return the seats after some more deals, and with some of them known to be our opponents."""
    after = {**seats, **{seat: Acquaintance.of(name) for seat, name in opponents.items()}}
    for seat in {seat for view in views for seat in view.active}:
        before = after.get(seat) or Acquaintance.of(SeatModel(others_weights(3)))
        played = [view for view in views if seat in view.active]
        last = [*remembered(played, 2), *remembered(played, 3)]
        after[seat] = before.having_played([watched(view, seat) for view in last])
    return after
