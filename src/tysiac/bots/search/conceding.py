"""Concessions that the networks misjudge."""

from __future__ import annotations

from tysiac.bots.kernels import Knowledge, policy_losses
from tysiac.moves import CONCEDE, Move
from tysiac.scoring import BOMBAS, concession_is_fined, concessions_left, miss_is_free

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
    early = rules.target - max(view.scores) > _LONG_WAY
    return {CONCEDE} if scarce and early and saves_less(knowledge, _SCARCE_MUST_SAVE) else set()


def saves_less(knowledge: Knowledge, points: float) -> bool:
    """Tell whether the seat may concede, and the policy expects that to save under some points."""
    if CONCEDE not in knowledge.view.legal_moves:
        return False
    losses = policy_losses(knowledge, first_cards=1)
    return min(loss for move, loss in losses.items() if move != CONCEDE) < points
