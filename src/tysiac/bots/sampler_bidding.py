"""The sampler before the first card: its bids, its gifts or discards, and its contract."""

from __future__ import annotations

from itertools import combinations

import numpy as np

from tysiac.auction import contracts
from tysiac.bots.beginner import spare_cards
from tysiac.bots.kernels.bits import cards_of
from tysiac.bots.open_cards import Ints, Question, first_lead
from tysiac.bots.sampler_stakes import conceded, played_out
from tysiac.bots.sampler_study import Study
from tysiac.cards import Card
from tysiac.moves import CONCEDE, PASS, REDEAL, Kind, Move
from tysiac.position import Phase
from tysiac.tricks import declares
from tysiac.view import View

# The open-cards chance at which a bid is worth more than defending.
_NERVE, _NERVE_FOR_TWO = 0.6, 0.5
_LAST_STRETCH_NERVE = 0.15  # Less will do where defending scores nothing, or loses the game.
_SPARE_CARDS = 7  # Gifts are sought among the pairs of this many least useful cards.
_NEAR_MISS = 20
_TARGETS = (5, 25, -10, 45, 1, 15, -20, 35)  # Around what the leading pair usually takes.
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
    """Part with the cards that leave the best contract, unless stopping here is worth more."""
    view = study.view
    spare = spare_cards(view.rules, view.hand, _SPARE_CARDS)
    # Open cards undervalue a marriage in a weak hand: real defenders do let its holder in.
    single = [card for card in spare if not declares(view.rules, view.hand, card)]
    pairs = list(combinations(single if len(single) > 3 else spare, 2))
    question = _after_parting(study, study.hands, np.array([[_bits(pair) for pair in pairs]]))
    amounts = [contracts(view.rules, set(view.hand) - set(pair), view.bid) for pair in pairs]
    limits = np.array([each[-1] for each in amounts])
    left = _finalists(study, question, limits)
    points = study.solver.points(
        question.columns(left), view.bid - _NEAR_MISS, limits[left] + _NEAR_MISS, study.work
    )
    kind = Kind.GIVE if view.phase is Phase.GIVE else Kind.DISCARD
    values = {
        # Points in hand, or a near miss, tell apart two gifts that open cards rate alike.
        Move(kind, pairs[pair]): _best_contract(study, amounts[pair], taken)[0]
        + (taken.mean() - points.mean())
        for pair, taken in zip(left, points.T, strict=True)
    }
    if CONCEDE in view.legal_moves:
        values[CONCEDE] = conceded(view)
    if REDEAL in view.legal_moves:
        values[REDEAL] = 0
    return max(values, key=values.__getitem__)


def _finalists(study: Study, question: Question, limits: Ints) -> Ints:
    """Thin the pairs out with yes-or-no questions, whose targets vary to rank them by points."""
    solver, left = study.solver, np.arange(len(limits))
    for kept in (8, 5, 3):
        leader = question.columns(left[:1])
        usual = np.median(solver.points(leader, high=limits[left[0]], work=study.work / 10))
        targets = int(usual) + np.resize(_TARGETS, (len(study.hands), 1))
        reached = solver.reaches(question.columns(left), targets, study.work / 2)
        reached &= targets[: len(reached)] <= limits[left] + _NEAR_MISS
        left = left[np.argsort(-reached.sum(axis=0), kind="stable")[:kept]]
    return left


def contract(study: Study) -> Move:
    """Name the contract that is worth the most, given the spread of points over the layouts."""
    view = study.view
    amounts = contracts(view.rules, view.hand, view.bid)
    question = first_lead(view.rules, study.hands[:, None], study.place)
    points = study.solver.points(question, view.bid - 1, amounts[-1], study.work * 1.5)
    value, amount = _best_contract(study, amounts, points)
    return (
        REDEAL if value < 0 and REDEAL in view.legal_moves else Move(Kind.CONTRACT, number=amount)
    )


def _best_contract(study: Study, amounts: range, points: Ints) -> tuple[float, int]:
    """Return the best contract's value and amount."""
    within_reach = [amount for amount in amounts if amount <= max(points.max(), amounts[0])]
    chances = [_real((points >= amount).mean()) for amount in within_reach]
    defenders = study.defenders_points(chances[0])
    return max(
        (played_out(study.view, amount, chance, defenders), amount)
        for amount, chance in zip(within_reach, chances, strict=True)
    )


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
