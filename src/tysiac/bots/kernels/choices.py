"""The actions open to the player on turn."""

from __future__ import annotations

from tysiac.bots.kernels.bits import ACES, NINES, card_points, lowest, marriage_points, married
from tysiac.bots.kernels.follow import playable
from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.state import (
    AFTER_GIFTS,
    AMOUNT,
    AUCTION,
    CONCEDE,
    CONTRACT,
    DARK,
    DECLARE,
    FIRST_PARTING,
    PLAY,
    RAISE,
    REDEAL,
    STAY,
    SUM,
    TAKE,
    Ints,
    State,
)


@inner
def married_limit(state: State, hand: int) -> int:
    """Return the most that a hand could score with its own marriages."""
    aces = 200 if state.ace_marriage and hand & ACES == ACES else 0
    return min(120 + marriage_points(hand) + aces, 400)


@inner
def bid_limit(state: State, hand: int) -> int:
    """Return the most that the rules let a hand bid."""
    limit = married_limit(state, hand)
    return limit if state.bid_limit == SUM or limit == 120 else 400


@inner
def next_bid(state: State) -> int:
    """Return the lowest bid still open."""
    bid: int = state.bid + state.bid_step if state.bid else 100
    return bid


@inner
def _may_redeal(state: State, hand: int) -> bool:
    if state.tricks or state.golden or (state.dark and state.turn == state.bidder):
        return False
    nines = hand & NINES == NINES
    if state.phase == AUCTION:
        poor = card_points(hand) < state.weak_hand or (nines and state.four_nines > 0)
        return bool(poor and state.bids[state.turn] == 0)
    if state.phase == FIRST_PARTING:
        return bool(card_points(state.musik) < state.poor_musik)
    after_gifts = state.phase == CONTRACT or state.in_trick > 0
    return bool(after_gifts and nines and state.four_nines == AFTER_GIFTS)


@inner
def _may_concede(state: State) -> bool:
    if state.phase != FIRST_PARTING or not state.concede or state.golden or state.dark:
        return False
    return not (state.barrel_attempts and state.totals[state.turn] >= state.barrel)


@inner
def _as_bits(state: State, hand: int) -> int:
    """Return the actions below ``AMOUNT``, as bits."""
    if state.phase == PLAY:
        if state.in_trick:
            return playable(
                hand, state.led, state.best, state.trumps, state.head_trick, state.trumping
            )
        if not (state.tricks or state.first_lead_marriage):
            return hand
        aces = ACES if state.ace_marriage and hand & ACES == ACES else 0
        return hand | (married(hand) | aces) << DECLARE
    if state.phase == AUCTION:
        may_pass = state.bid > 0 or not state.forced_opening
        return may_pass << STAY | (next_bid(state) <= bid_limit(state, hand)) << RAISE
    if state.phase == DARK:
        return 1 << STAY | 1 << RAISE
    if state.phase == TAKE:
        return 1 << STAY
    return 0 if state.phase == CONTRACT else hand


@inner
def choices(state: State, actions: Ints) -> int:
    """Fill in the sensible actions, and return how many there are.

    These are all the legal ones but jump bids, and contracts beyond the hand's own marriages.
    """
    hand = state.hands[state.turn]
    bits = _as_bits(state, hand)
    bits |= _may_redeal(state, hand) << REDEAL | _may_concede(state) << CONCEDE
    number = 0
    while bits:
        actions[number] = lowest(bits)
        bits &= bits - 1
        number += 1
    if state.phase == CONTRACT:
        contract, limit = state.bid, max(state.bid, married_limit(state, hand))
        while contract <= limit:
            actions[number] = AMOUNT + (contract - 100) // 5
            contract += state.bid_step
            number += 1
    return number
