"""What the networks say of a position, with no search."""

from __future__ import annotations

from collections.abc import Sequence

from tysiac.bots.kernels.backends import call
from tysiac.bots.kernels.bindings.arrays import repeated
from tysiac.bots.kernels.bindings.encoding import Plan, moves_by_plan, setting
from tysiac.bots.kernels.bindings.engine import engine_of, weights_for
from tysiac.bots.kernels.bindings.knowledge import Knowledge
from tysiac.bots.kernels.rules.state import DECLARE, HIDDEN
from tysiac.moves import Move
from tysiac.position import Phase
from tysiac.rules import Rules
from tysiac.scoring import Standing


def policy_losses(knowledge: Knowledge, first_cards: int) -> dict[Move, float]:
    """Return the sensible moves, best first, with the points that the policy expects each to lose.

    Of gifts and discards, only those that start with one of the best ``first_cards`` are listed.
    """
    view, plans = knowledge.view, _losses(knowledge)
    if view.phase in (Phase.GIVE, Phase.DISCARD):
        firsts = sorted((loss, plan) for loss, plan in plans if plan[0] < DECLARE)
        plans = [(loss, plan) for loss, plan in plans if plan[0] >= DECLARE]
        for loss, (first,) in firsts[:first_cards]:
            for more, (then,) in _losses(knowledge, first):
                swapped = view.phase is Phase.DISCARD and then < first
                plans.append((loss + more, (then, first) if swapped else (first, then)))
    moves, losses = moves_by_plan(view), dict[Move, float]()
    for loss, plan in sorted(plans):
        losses.setdefault(moves[plan], loss)
    return losses


def _losses(knowledge: Knowledge, after: int = HIDDEN) -> list[tuple[float, Plan]]:
    engine = knowledge.engine
    number = call("value_actions", repeated(knowledge.states, 1), engine, after)
    values, actions = [*map(float, engine.values[:number])], map(int, engine.actions[:number])
    best = max(values)
    return [(best - value, (action,)) for value, action in zip(values, actions, strict=True)]


def win_chances(rules: Rules, standings: Sequence[Standing], dealer: int) -> tuple[float, ...]:
    """Return each seat's chance of winning among equal players, before a deal by ``dealer``."""
    engine, seats = engine_of(weights_for(rules.players)), range(rules.players)
    call("standing_odds", setting(rules, tuple(standings), dealer, rules.players), engine)
    return tuple(float(engine.values[(seat - dealer - 1) % rules.players]) for seat in seats)
