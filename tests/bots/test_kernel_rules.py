"""The rules exist twice, readable and compiled. Random games hold the two together."""

import numpy as np
import pytest

from tests.support import positions
from tysiac import Rules
from tysiac.auction import bid_limit
from tysiac.bots.encoding import actions_of, history_of, layout_of, place_of, setting_of
from tysiac.bots.kernels import choices, scoring
from tysiac.bots.kernels.bits import mask_of
from tysiac.bots.kernels.jit import kernel
from tysiac.bots.kernels.layouts import replay
from tysiac.bots.kernels.state import ACTIONS, NOBODY, OVER, RAISE
from tysiac.moves import Kind
from tysiac.rules import PRESETS

TABLES = [Rules.preset(name, players=n) for name in PRESETS for n in (2, 3, 4)]


@kernel
def compiled_turn(states, actions):
    state = states[0]
    if state.phase == OVER:
        scoring.settle(state)
        return 0, 0
    return choices.choices(state, actions), choices.bid_limit(state, state.hands[state.turn])


def expected_actions(deal):
    """The first action of each legal move, less jump bids and contracts that cannot be made."""
    rules, moves = deal.rules, deal.legal_moves
    summed = Rules.from_options(rules.options() | {"bid_limit": "sum"})
    most = max(deal.bid, bid_limit(summed, deal.hands[deal.turn]))
    firsts = set()
    for move in moves:
        if move.kind is Kind.BID:
            firsts.add(RAISE)
        elif move.kind is Kind.DISCARD:
            firsts.update(actions_of(move))
        elif move.number <= most:
            firsts.add(actions_of(move)[0])
    return firsts


def check(deal):
    states, actions = setting_of(deal), np.zeros(ACTIONS, np.int64)
    replay(states, layout_of(deal), history_of(deal.history))
    number, limit = compiled_turn(states, actions)
    state = states[0]
    for seat in deal.active:
        place = place_of(deal, seat)
        assert state["hands"][place] == mask_of(deal.hands[seat])
        assert state["points"][place] == deal.points[seat]
        assert not state["lacks"][place] & state["hands"][place]
    if deal.result is None:
        assert state["turn"] == place_of(deal, deal.turn)
        assert set(actions[:number]) == expected_actions(deal)
        assert limit == bid_limit(deal.rules, deal.hands[deal.turn])
        return
    for seat, line in enumerate(deal.result.lines):
        fields = ("totals", "bolt_counts", "bombs", "attempts", "falls", "gains")
        found = tuple(state[name][place_of(deal, seat)] for name in fields)
        assert found == (*line.after, line.change)
    winner = deal.result.winner
    assert state["winner"] == (NOBODY if winner is None else place_of(deal, winner))
    assert state["made"] == deal.result.outcome.made


@pytest.mark.parametrize("rules", [*TABLES, None])
def test_kernel_agrees_with_library_at_every_move(rules):
    for seed in range(6 if rules else 150):
        for game in positions(seed, rules, deals=8):
            if game.deals:
                check(game.deals[-1])
