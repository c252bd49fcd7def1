"""The rules exist twice, readable and compiled. Random games hold the two together."""

import random

import numpy as np
import pytest

from tests.support import positions, random_rules
from tysiac import Rules
from tysiac.auction import bid_limit
from tysiac.bots.kernels.backends import call, prepared
from tysiac.bots.kernels.bindings.arrays import repeated
from tysiac.bots.kernels.bindings.encoding import (
    actions_of,
    history_of,
    layout_of,
    mask_of,
    place_of,
    setting,
    setting_of,
)
from tysiac.bots.kernels.jit import kernel
from tysiac.bots.kernels.rules import choices, scoring
from tysiac.bots.kernels.rules.state import ACTIONS, CONCEDED, NOBODY, OVER, PLAYED, RAISE, STANDING
from tysiac.cards import PACK
from tysiac.moves import Kind
from tysiac.rules import PRESETS
from tysiac.scoring import (
    Cause,
    Ending,
    Outcome,
    Standing,
    is_golden,
    is_last_golden,
    settle,
    sitter_points,
)

TABLES = [Rules.preset(name, players=n) for name in PRESETS for n in (2, 3, 4)]


@kernel
def compiled_turn(states, actions):
    state = states[0]
    if state.phase == OVER:
        scoring.settle(state)
        return 0, 0
    return choices.choices(state, actions), choices.bid_limit(state, state.hands[state.turn])


def expected_actions(deal):
    """The first action of each legal move, less those that `choices` says it leaves out."""
    rules, moves = deal.rules, deal.legal_moves
    summed = Rules.from_options(rules.options() | {"bid_limit": "sum"})
    most = max(deal.bid, bid_limit(summed, deal.hands[deal.turn]))
    firsts = set()
    for move in moves:
        if move.kind is Kind.BID:
            firsts.add(RAISE)
        elif move.kind is Kind.DISCARD:
            firsts.update(actions_of(move))
        elif move.kind is Kind.CONCEDE and deal.phase == "contract":
            continue
        elif move.number <= most:
            firsts.add(actions_of(move)[0])
    return firsts


def check(deal):
    states, actions = prepared(setting_of(deal)), np.zeros(ACTIONS, np.int64)
    call("replay", states, layout_of(deal), history_of(deal.history))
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
        found = tuple(state[name][place_of(deal, seat)] for name in (*STANDING, "gains"))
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


def random_standing(rng, rules):
    """Any standing, and often one that a single deal takes to a limit of the rules."""
    barrel = rules.barrel or rules.target - 100
    total = rng.choice((0, -435, -455, 455, 495, barrel - 60, barrel, barrel, rules.target - 20))
    trying = rules.barrel_attempts and rules.on_barrel(total)
    return Standing(
        total=min(total, rules.target - 10),
        bolts=rng.randrange(3) * (rules.bolts != "no"),
        bombs=rng.randrange(2),
        attempts=rng.randrange(rules.barrel_attempts) if trying else 0,
        falls=rng.randrange(3) * rules.barrel_resets,
        concessions=rng.randrange(6),
        golden_made=int(rng.random() < 0.1),
    )


def test_kernel_scores_any_ending_from_any_standings():
    """Random play seldom ends on a third fine, a last attempt or within rounding of a contract."""
    rng, causes = random.Random(1), set()
    for _ in range(4000):
        rules = random_rules(rng)
        seats, active, number = range(rules.players), min(rules.players, 3), rng.randrange(6)
        standings = tuple(random_standing(rng, rules) for _ in seats)
        golden, musik = is_golden(rules, number), rng.sample(PACK[:9], 3)
        dark = not golden and rng.random() < 0.2
        conceded = rules.concede != "no" and not (golden or dark) and rng.random() < 0.4
        bidder, contract = rng.randrange(active), 100 + rules.bid_step * rng.randrange(4)
        takings = (0, 0, 4, 5, 60, *[contract + rng.randrange(-6, 3)] * 3)
        points = [rng.choice(takings) for _ in range(active)]
        tricks = [int(rng.random() < (0.9 if taken else 0.3)) for taken in points]
        outcome = Outcome(
            ending=Ending.CONCEDED if conceded else Ending.PLAYED,
            bidder=bidder,
            contract=contract,
            cards=(*points, sum(sitter_points(rules, musik))),
            marriages=(0,) * 4,
            tricks=(*tricks, 0),
            sitter=3 if rules.players == 4 else None,
            dark=dark,
            golden=golden,
            last_golden=is_last_golden(rules, number),
        )
        result = settle(rules, standings, outcome)
        causes |= {event.cause for line in result.lines for event in line.events}

        states = prepared(repeated(setting(rules, standings, rules.players - 1, number), 1))
        state = states[0]
        state["phase"], state["ending"] = OVER, CONCEDED if conceded else PLAYED
        state["bidder"], state["bid"], state["contract"] = bidder, contract, contract
        state["dark"], state["golden"], state["musik"] = dark, golden, mask_of(musik)
        state["points"][:active], state["won"][:active] = points, tricks
        compiled_turn(states, np.zeros(ACTIONS, np.int64))
        found = [tuple(state[name][seat] for name in (*STANDING, "gains")) for seat in seats]
        assert found == [(*line.after, line.change) for line in result.lines], (rules, result)
        assert state["winner"] == (NOBODY if result.winner is None else result.winner)
    assert causes == set(Cause)
