"""The sampler before the first card: its bids, its gifts or discards, and its contract."""

from __future__ import annotations

from collections.abc import Collection
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from tysiac.auction import contracts
from tysiac.bots.baselines.sampler.questions import first_lead
from tysiac.bots.baselines.sampler.stakes import conceded, played_out
from tysiac.bots.baselines.sampler.workspace import Ints, Workspace
from tysiac.bots.beginner import spare_cards
from tysiac.bots.kernels import cards_of
from tysiac.cards import Card
from tysiac.moves import CONCEDE, PASS, REDEAL, Kind, Move
from tysiac.position import Phase
from tysiac.scoring import miss_is_free, points_needed
from tysiac.tricks import declares
from tysiac.view import View

# The open-cards chance at which a bid is worth more than defending.
_BID_CHANCE, _BID_CHANCE_FOR_TWO = 0.6, 0.5
_LAST_STRETCH_RISK = 0.15  # Less will do where defending scores nothing, or loses the game.
_SPARE_CARDS = 7  # Gifts are sought among the pairs of this many least useful cards.
_NEAR_MISS = 20
_TARGETS = (5, 25, -10, 45, 1, 15, -20, 35)  # Around what the leading pair usually takes.
_SURPRISE = 0.04  # Real play differs from open play, so no contract is certain or impossible.


def call(space: Workspace) -> Move:
    """Bid the least allowed, if that contract is likely enough with the musik to come."""
    view = space.view
    bid = next((move for move in view.legal_moves if move.kind is Kind.BID), None)
    ways_out = [move for move in (REDEAL, PASS) if move in view.legal_moves]
    if bid is None or not ways_out:
        return bid or ways_out[0]
    own = space.hands[:, space.place] | space.musiks
    spare = {hand: _bits(spare_cards(view.rules, cards_of(hand), 2)) for hand in set(own.tolist())}
    hands = space.hands.copy()
    hands[:, space.place] = own
    question = _after_parting(space, hands, np.array([[spare[hand]] for hand in own.tolist()]))
    needed = points_needed(view.rules, bid.number)
    chance = space.solver.reaches(question, needed, space.work).mean()
    return bid if chance >= _chance_needed(view) else ways_out[0]


def _chance_needed(view: View) -> float:
    rules, leader = view.rules, view.bids.index(view.bid)
    going_out = view.bid and view.scores[leader] + view.bid >= rules.target
    total = view.scores[view.seat]
    # Where only a contract uses an attempt, it can wait on the barrel for a good hand.
    hurried = not (rules.barrel_attempts and rules.barrel_counts == "contracts")
    pressed = going_out or (hurried and rules.on_barrel(total))
    usual = _BID_CHANCE_FOR_TWO if rules.players == 2 else _BID_CHANCE
    return usual - _LAST_STRETCH_RISK * bool(pressed) * (3 if miss_is_free(rules, total) else 1)


def parting(space: Workspace) -> Move:
    """Part with the cards that leave the best contract, unless stopping here is worth more."""
    view = space.view
    spare = spare_cards(view.rules, view.hand, _SPARE_CARDS)
    # Open cards undervalue a marriage in a weak hand: real defenders do let its holder in.
    single = [card for card in spare if not declares(view.rules, view.hand, card)]
    pairs = list(combinations(single if len(single) > 3 else spare, 2))
    question = _after_parting(space, space.hands, np.array([[_bits(pair) for pair in pairs]]))
    amounts = [_contracts(view, set(view.hand) - set(pair)) for pair in pairs]
    limits = np.array([each[-1] for each in amounts])
    left = _finalists(space, question, limits)
    points = space.solver.points(
        question[:, left], view.needed - _NEAR_MISS, limits[left] + _NEAR_MISS, space.work
    )
    kind = Kind.GIVE if view.phase is Phase.GIVE else Kind.DISCARD
    values = {
        # Points in hand, or a near miss, tell apart two gifts that open cards rate alike.
        Move(kind, pairs[pair]): _best_contract(space, amounts[pair], taken)[0]
        + (taken.mean() - points.mean())
        for pair, taken in zip(left, points.T, strict=True)
    }
    return _best(view, values)


def _best(view: View, values: dict[Move, float]) -> Move:
    """Return the best of these ways to play on, unless stopping here is worth more."""
    if CONCEDE in view.legal_moves:
        values[CONCEDE] = conceded(view)
    if REDEAL in view.legal_moves:
        values[REDEAL] = 0
    return max(values, key=values.__getitem__)


def _finalists(space: Workspace, question: NDArray[np.void], limits: Ints) -> Ints:
    """Thin the pairs out with yes-or-no questions, whose targets vary to rank them by points."""
    solver, left = space.solver, np.arange(len(limits))
    for kept in (8, 5, 3):
        leader = question[:, left[:1]]
        usual = np.median(solver.points(leader, high=limits[left[0]], work=space.work / 10))
        targets = int(usual) + np.resize(_TARGETS, (len(space.hands), 1))
        reached = solver.reaches(question[:, left], targets, space.work / 2)
        reached &= targets[: len(reached)] <= limits[left] + _NEAR_MISS
        left = left[np.argsort(-reached.sum(axis=0), kind="stable")[:kept]]
    return left


def contract(space: Workspace) -> Move:
    """Name the contract that is worth the most, given the spread of points over the layouts."""
    view = space.view
    amounts = _contracts(view, view.hand)
    question = first_lead(view.rules, space.hands[:, None], space.place)
    most = points_needed(view.rules, amounts[-1])
    points = space.solver.points(question, view.needed - 1, most, space.work * 1.5)
    value, amount = _best_contract(space, amounts, points)
    return _best(view, {Move(Kind.CONTRACT, number=amount): value})


def _contracts(view: View, hand: Collection[Card]) -> range:
    return contracts(view.rules, hand, view.bid, golden=view.golden)


def _best_contract(space: Workspace, amounts: range, points: Ints) -> tuple[float, int]:
    """Return the best contract's value and amount."""
    needs = {amount: points_needed(space.view.rules, amount) for amount in amounts}
    within_reach = [amounts[0], *(each for each in amounts[1:] if needs[each] <= points.max())]
    chances = [_real((points >= needs[amount]).mean()) for amount in within_reach]
    defenders = space.defenders_points(chances[0])
    return max(
        (played_out(space.view, amount, chance, defenders), amount)
        for amount, chance in zip(within_reach, chances, strict=True)
    )


def _real(chance: float) -> float:
    return _SURPRISE + (1 - 2 * _SURPRISE) * float(chance)


def _bits(cards: tuple[Card, ...]) -> list[int]:
    return [1 << card.index for card in cards]


def _after_parting(space: Workspace, hands: Ints, pairs: Ints) -> NDArray[np.void]:
    """Ask about the first lead after parting with each pair, given by layout and choice."""
    rules, place = space.view.rules, space.place
    after = np.repeat(hands[:, None], pairs.shape[1], axis=1)
    after[:, :, place] ^= pairs.sum(axis=2)
    if rules.players > 2:
        after[:, :, [(place + 1) % 3, (place + 2) % 3]] |= pairs
    return first_lead(rules, after, place)
