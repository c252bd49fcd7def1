"""The network's opinion of a position, with no search."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from tysiac.bots.encoding import repeated
from tysiac.bots.kernels.network import Mind
from tysiac.bots.kernels.search import first_thought
from tysiac.bots.kernels.state import AMOUNT, CONTRACT, DECLARE, FIRST_PARTING, HIDDEN, States

Plan = tuple[int, ...]
"""The one or two actions of a move."""


def _losses(states: States, mind: Mind, after: int = HIDDEN) -> list[tuple[float, int]]:
    number = first_thought(repeated(states, 1), mind, after)
    values = mind.values[:number].tolist()
    best = max(values)
    return sorted(zip([best - v for v in values], mind.actions[:number].tolist(), strict=True))


def instincts(states: States, mind: Mind, first_cards: int) -> dict[Plan, float]:
    """Return plans, best first, with the points that the network expects each to lose.

    Of gifts and discards, only those that start with one of the best ``first_cards`` are listed.
    """
    losses = _losses(states, mind)
    if states["phase"][0] != FIRST_PARTING:
        return {(action,): loss for loss, action in losses}
    plans: list[tuple[float, Plan]] = [
        (loss, (action,)) for loss, action in losses if action >= DECLARE
    ]
    cards = [(loss, card) for loss, card in losses if card < DECLARE]
    arrange: Callable[[Plan], Plan] = _unordered if states["seats"][0] == 2 else tuple
    for loss, first in cards[:first_cards]:
        plans += [
            (loss + more, arrange((first, then))) for more, then in _losses(states, mind, first)
        ]
    ranked: dict[Plan, float] = {}
    for loss, plan in sorted(plans):
        ranked.setdefault(plan, loss)
    return ranked


def shortlist(states: States, mind: Mind, most: int, margin: float) -> dict[Plan, float]:
    """Return the plans worth playing out: the best few that lose no more than ``margin``.

    The network has met few very strong hands, so every higher round contract is tried as well.
    """
    ranked = instincts(states, mind, first_cards=4)
    listed = {plan: loss for plan, loss in list(ranked.items())[:most] if loss <= margin}
    if states["phase"][0] == CONTRACT:
        floor = max(*max(listed), AMOUNT)
        higher = [plan for plan in ranked if plan[0] > floor and (plan[0] - AMOUNT) % 2 == 0]
        listed |= {plan: min(ranked[plan], margin) for plan in higher}
    return listed


def _unordered(plan: Plan) -> Plan:
    return tuple(sorted(plan))


def as_rows(plans: list[Plan]) -> np.ndarray:
    """Return plans as the kernels take them."""
    return np.array([(*plan, HIDDEN)[:2] for plan in plans], np.int64)
