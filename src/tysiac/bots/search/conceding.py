"""Concessions that the networks misjudge, and bids that are made only to be conceded."""

from __future__ import annotations

from pathlib import Path

from tysiac.auction import UNMARRIED_LIMIT
from tysiac.bots.kernels import Knowledge, policy_losses
from tysiac.cards import ACES, married_suits
from tysiac.moves import CONCEDE, PASS, Kind, Move
from tysiac.scoring import BOMBAS, concession_is_fined, concessions_left, miss_is_free
from tysiac.view import View

_SCARCE_MUST_SAVE = 50  # points; a hopeless hand saves about 85
_LONG_WAY = 300  # points for the leader to go, in which such a hand will probably come


def needless_concession(knowledge: Knowledge) -> set[Move]:
    """Return conceding, if it costs points where a miss costs none, or wastes a scarce one."""
    view = knowledge.view
    if CONCEDE not in view.legal_moves:
        return set()
    rules, standing = view.rules, view.standings[view.seat]
    costs = rules.concede not in BOMBAS or concession_is_fined(rules, standing)
    if costs and miss_is_free(rules, standing.total):
        return {CONCEDE}
    scarce = rules.concede_fine or concessions_left(rules, standing) == 1
    if scarce and rules.target - max(view.scores) > _LONG_WAY:
        losses = policy_losses(knowledge, first_cards=1)
        if min(loss for move, loss in losses.items() if move != CONCEDE) < _SCARCE_MUST_SAVE:
            return {CONCEDE}
    return set()


def saves_less(knowledge: Knowledge, points: float) -> bool:
    """Tell whether the seat may concede, and the policy expects that to save under some points."""
    if CONCEDE not in knowledge.view.legal_moves:
        return False
    losses = policy_losses(knowledge, first_cards=1)
    return min(loss for move, loss in losses.items() if move != CONCEDE) < points


def may_pass_with_nothing(view: View) -> bool:
    """Tell whether the seat is free to pass, and holds no marriage and at most one ace."""
    aces = sum(card in ACES for card in view.hand)
    return PASS in view.legal_moves and not married_suits(view.hand) and aces <= 1


def bids_to_concede(view: View, weights: Path | None) -> set[Move]:
    """Return the bids, if the hand is nothing and the policy would pass but for the bomba.

    They spoil the deal for the others, and are worth that only to stop a player going out.
    """
    rules = view.rules
    if rules.concede not in BOMBAS or not may_pass_with_nothing(view):
        return set()
    rival = max(total for seat, total in enumerate(view.scores) if seat != view.seat)
    if rules.on_barrel(rival) or rival + UNMARRIED_LIMIT >= rules.target:
        return set()
    knowledge = Knowledge(view, weights)
    knowledge.ignore_conceding()
    if next(iter(policy_losses(knowledge, first_cards=1))).kind is Kind.BID:
        return set()
    return {move for move in view.legal_moves if move.kind is Kind.BID}
