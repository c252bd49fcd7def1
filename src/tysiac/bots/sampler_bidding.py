"""The sampler before the first card: its bids, its gifts or discards, and its contract."""

from __future__ import annotations

from itertools import combinations

import numpy as np

from tysiac.auction import bid_limit
from tysiac.bots.beginner import spare_cards
from tysiac.bots.kernels.bits import cards_of
from tysiac.bots.open_cards import Ints, Question, first_lead
from tysiac.bots.sampler_stakes import conceded, played_out
from tysiac.bots.sampler_study import Study
from tysiac.cards import Card
from tysiac.moves import CONCEDE, PASS, REDEAL, Kind, Move
from tysiac.position import Phase
from tysiac.view import View

# The open-cards chance at which a bid is worth more than defending.
_NERVE, _NERVE_FOR_TWO = 0.56, 0.45
_LAST_STRETCH_NERVE = 0.15  # Less will do where defending scores nothing, or loses the game.
_SPARE_CARDS = 6  # Gifts are sought among the pairs of this many least useful cards.
_SURPRISE = 0.04  # Real play differs from open play, so no contract is certain or impossible.


def call(study: Study) -> Move:
    """Bid the least allowed, if that contract is likely enough with the musik to come."""
    view = study.view
    bid = next((move for move in view.legal_moves if move.kind is Kind.BID), None)
    ways_out = [move for move in (REDEAL, PASS) if move in view.legal_moves]
    if bid is None or not ways_out:
        return bid or ways_out[0]
    own = study.hands[:, study.place] | study.musiks
    spare = {hand: _bits(spare_cards(view.rules, cards_of(hand), 2)) for hand in set(own.tolist())}
    hands = study.hands.copy()
    hands[:, study.place] = own
    question = _after_parting(study, hands, np.array([[spare[hand]] for hand in own.tolist()]))
    chance = study.solver.reaches(question, bid.number, study.work).mean()
    return bid if chance >= _nerve(view) else ways_out[0]


def _nerve(view: View) -> float:
    rules, leader = view.rules, view.bids.index(view.bid)
    going_out = view.bid and view.scores[leader] + view.bid >= rules.target
    pressed = going_out or rules.on_barrel(view.scores[view.seat])
    return (_NERVE_FOR_TWO if rules.players == 2 else _NERVE) - _LAST_STRETCH_NERVE * bool(pressed)


def parting(study: Study) -> Move:
    """Find the contract that the hand is worth, and part with the cards that best make it."""
    view, solver = study.view, study.solver
    pairs = list(combinations(spare_cards(view.rules, view.hand, _SPARE_CARDS), 2))
    question = _after_parting(study, study.hands, np.array([[_bits(pair) for pair in pairs]]))
    limits = np.array([bid_limit(view.rules, set(view.hand) - set(pair)) for pair in pairs])
    # The aim is set a little above the safe contract, where gifts differ the most.
    points = solver.points(
        question.columns([0]), view.bid, max(limits[0], view.bid), study.work / 3
    )
    aim = int(np.quantile(points, 0.3, method="lower"))
    # Half of the pairs drop out at each stage, and those left get more layouts.
    left = np.flatnonzero((limits >= aim) | (aim == view.bid))
    for _ in range(3):
        chances = solver.reaches(question.columns(left), aim, study.work / 2).mean(axis=0)
        left = left[np.argsort(-chances, kind="stable")[: len(left) // 2 + 1]]
    move = Move(Kind.GIVE if view.phase is Phase.GIVE else Kind.DISCARD, pairs[left[0]])
    chance = _real(chances.max())
    values = {move: played_out(view, aim, chance, study.defenders_points(chance))}
    if CONCEDE in view.legal_moves:
        values[CONCEDE] = conceded(view)
    if REDEAL in view.legal_moves:
        values[REDEAL] = 0
    return max(values, key=values.__getitem__)


def contract(study: Study) -> Move:
    """Name the contract that is worth the most, given the spread of points over the layouts."""
    view = study.view
    contracts = [move for move in view.legal_moves if move.kind is Kind.CONTRACT]
    question = first_lead(view.rules, study.hands[:, None], study.place)
    points = study.solver.points(question, view.bid - 1, contracts[-1].number, study.work * 1.5)
    chances = {move: _real((points >= move.number).mean()) for move in contracts}
    defenders = study.defenders_points(chances[contracts[0]])
    values = {
        move: played_out(view, move.number, chance, defenders)
        for move, chance in chances.items()
        if move is contracts[0] or chance > 2 * _SURPRISE
    }
    if REDEAL in view.legal_moves:
        values[REDEAL] = 0
    return max(values, key=values.__getitem__)


def _real(chance: float) -> float:
    return _SURPRISE + (1 - 2 * _SURPRISE) * float(chance)


def _bits(cards: tuple[Card, ...]) -> list[int]:
    return [1 << card.index for card in cards]


def _after_parting(study: Study, hands: Ints, pairs: Ints) -> Question:
    """Ask about the first lead after parting with each pair, given by layout and choice."""
    rules, place = study.view.rules, study.place
    after = np.repeat(hands[:, None], pairs.shape[1], axis=1)
    after[:, :, place] ^= pairs.sum(axis=2)
    if rules.players > 2:
        after[:, :, [(place + 1) % 3, (place + 2) % 3]] |= pairs
    return first_lead(rules, after, place)
