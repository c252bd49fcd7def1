"""Concessions that the networks misjudge, because their rules are rare or tell only much later."""

from __future__ import annotations

from tysiac.bots.kernels import Knowledge, policy_losses
from tysiac.moves import CONCEDE, Move
from tysiac.scoring import BOMBAS, concession_is_fined, concessions_left, miss_is_free

_LAST_MUST_SAVE = 50  # points; a hopeless hand saves about 85
_LONG_WAY = 300  # points for the leader to go, in which such a hand will probably come


def needless_concession(knowledge: Knowledge) -> set[Move]:
    """Return conceding, if it costs points where a miss costs none, or wastes the last one."""
    view = knowledge.view
    if CONCEDE not in view.legal_moves:
        return set()
    rules, standing = view.rules, view.standings[view.seat]
    costs = rules.concede not in BOMBAS or concession_is_fined(rules, standing)
    if costs and miss_is_free(rules, standing.total):
        return {CONCEDE}
    if concessions_left(rules, standing) == 1 and rules.target - max(view.scores) > _LONG_WAY:
        losses = policy_losses(knowledge, first_cards=1)
        if min(loss for move, loss in losses.items() if move != CONCEDE) < _LAST_MUST_SAVE:
            return {CONCEDE}
    return set()
