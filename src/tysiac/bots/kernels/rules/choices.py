"""The actions open to the player on turn."""

from __future__ import annotations

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.rules.bits import ACES, NINES, card_points, count, lowest, marriage_points
from tysiac.bots.kernels.rules.state import (
    AFTER_GIFTS,
    AMOUNT,
    AUCTION,
    CONCEDE,
    CONTRACT,
    DARK,
    DECLARE,
    FIRST_PARTING,
    NO_LIMIT,
    PLAY,
    RAISE,
    REDEAL,
    STAY,
    SUM,
    TAKE,
    Ints,
    State,
)
from tysiac.bots.kernels.rules.tricks import declarable, playable

UNLIMITED = 1000
_JACKS = NINES >> 1


@inner
def married_limit(state: State, hand: int) -> int:
    """Return the most that a hand could score with its own marriages."""
    aces = 200 if state.ace_marriage and hand & ACES == ACES else 0
    return min(120 + marriage_points(hand) + aces, 400)


@inner
def bid_limit(state: State, hand: int) -> int:
    """Return the most that the rules let a hand bid."""
    if state.bid_limit == NO_LIMIT:
        return 400
    limit = married_limit(state, hand)
    return limit if state.bid_limit == SUM or limit == 120 else 400


@inner
def next_bid(state: State) -> int:
    """Return the lowest bid still open."""
    bid: int = state.bid + state.bid_step if state.bid else 100
    return bid


@inner
def silenced(state: State, place: int) -> bool:
    """Tell whether a place may make no bid but a forced 100."""
    return bool(state.silence and state.totals[place] <= -120)


@inner
def _unopposed(state: State) -> bool:
    if not (state.barrel_unopposed and state.bids[0]):
        return False
    close = 0
    for place in range(state.players):
        close |= (state.totals[place] >= state.barrel) << place
    return close == 1


@inner
def _may_bid(state: State, hand: int) -> bool:
    if silenced(state, state.turn) or _unopposed(state):
        return bool(state.forced_opening and not state.bid)
    return next_bid(state) <= bid_limit(state, hand)


@inner
def concessions_left(state: State, place: int) -> int:
    """Return how many more times the limit lets a place concede, or ``UNLIMITED``."""
    left: int = max(state.concede_limit - state.concessions[place], 0)
    return left if state.concede_limit else UNLIMITED


@inner
def _may_redeal(state: State, hand: int) -> bool:
    if state.tricks or state.golden or (state.dark and state.turn == state.bidder):
        return False
    nines = hand & NINES == NINES
    if state.phase == AUCTION:
        poor = card_points(hand) < state.weak_hand or (nines and state.four_nines > 0)
        jacks = state.four_jacks > 0 and hand & _JACKS == _JACKS
        return bool((poor or jacks) and state.bids[state.turn] == 0)
    if state.phase == FIRST_PARTING:
        two_nines = state.musik_two_nines > 0 and count(state.musik & NINES) >= 2
        poor = two_nines or card_points(state.musik) < state.poor_musik
        return bool(poor and (state.bid == 100 or not state.musik_redeal_at_100))
    after_gifts = state.phase == CONTRACT or state.in_trick > 0
    return bool(after_gifts and nines and state.four_nines == AFTER_GIFTS)


@inner
def _may_concede(state: State) -> bool:
    if state.phase != FIRST_PARTING or not state.concede or state.golden or state.dark:
        return False
    limited = state.barrel_attempts > 0 and state.totals[state.turn] >= state.barrel
    if limited and not state.concede_on_barrel:
        return False
    return concessions_left(state, state.turn) > 0


@inner
def _as_bits(state: State, hand: int) -> int:
    """Return the actions below ``AMOUNT``, as bits."""
    if state.phase == PLAY:
        if state.in_trick:
            return playable(hand, state, state)
        if not (state.tricks or state.first_lead_marriage):
            return hand
        return hand | declarable(hand, state) << DECLARE
    if state.phase == AUCTION:
        may_pass = state.bid > 0 or not state.forced_opening
        return may_pass << STAY | _may_bid(state, hand) << RAISE
    if state.phase == DARK:
        return 1 << STAY | 1 << RAISE
    if state.phase == TAKE:
        return 1 << STAY
    return 0 if state.phase == CONTRACT else hand


@inner
def as_listed(state: State, action: int) -> int:
    """Return an action that was taken as `choices` names it: any bid is the next bid."""
    return RAISE if state.phase == AUCTION and action >= AMOUNT else action


@inner
def choices(state: State, actions: Ints) -> int:
    """Fill in the sensible actions, and return how many there are.

    These are all the legal ones but jump bids, contracts beyond the hand's own marriages, and
    conceding after the gifts, which could as well have been done before them.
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
        if state.golden and not state.golden_raise:
            limit = state.bid
        while contract <= limit:
            actions[number] = AMOUNT + (contract - 100) // 5
            contract += state.bid_step
            number += 1
    return number
