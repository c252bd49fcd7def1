"""Starting a deal, and what each action does to it. Actions are trusted to be legal."""

from __future__ import annotations

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.rules.bits import ACES, COUPLE, card_points
from tysiac.bots.kernels.rules.choices import next_bid
from tysiac.bots.kernels.rules.state import (
    AMOUNT,
    AUCTION,
    CONCEDE,
    CONCEDED,
    CONTRACT,
    DARK,
    DECLARE,
    FIRST_PARTING,
    HIDDEN,
    MUSIK,
    NO_TRUMPS,
    NOBODY,
    OTHER_MUSIK,
    OVER,
    PLAY,
    PLAYED,
    RAISE,
    REDEAL,
    REDEALT,
    SECOND_PARTING,
    STAY,
    TAKE,
    Ints,
    State,
)
from tysiac.bots.kernels.rules.tricks import advance, card_of, ruled_out


@inner
def after(state: State, place: int, steps: int) -> int:
    """Return the active place that many steps clockwise."""
    place += steps
    place -= state.seats if place >= state.seats else 0
    return place


@inner
def start(state: State, layout: Ints) -> None:
    """Deal a layout, keeping only the rules and standings."""
    close = False
    for place in range(3):
        state.hands[place] = layout[place]
        state.bids[place] = state.points[place] = state.won[place] = 0
        state.played[place] = state.lacks[place] = state.shown[place] = 0
        state.parted[place] = HIDDEN
    for place in range(state.players):
        close |= state.totals[place] >= state.barrel
    state.musik, state.other_musik = layout[MUSIK], layout[OTHER_MUSIK]
    state.turn = state.bid = state.passed = state.dark = state.contract = state.made = 0
    state.tricks = state.on_table = state.in_trick = state.pot = 0
    state.bidder = state.winner = NOBODY
    state.trumps = NO_TRUMPS
    state.golden = state.golden_round and state.number < state.players
    dark = state.dark_bid and state.totals[0] >= state.dark_from and not close
    state.phase = DARK if dark else AUCTION
    if state.golden:
        state.bid = state.bids[0] = 120
        state.bidder = 0
        _auction_won(state)


@inner
def _auction_won(state: State) -> None:
    state.turn = state.bidder
    state.phase = TAKE
    if state.seats == 3:
        _take(state)


@inner
def _take(state: State) -> None:
    state.hands[state.turn] |= state.musik
    state.phase = FIRST_PARTING


@inner
def _end(state: State, ending: int) -> None:
    state.phase, state.ending = OVER, ending


@inner
def _call(state: State, action: int) -> None:
    place, dark = state.turn, state.phase == DARK
    state.phase = AUCTION
    if action != STAY:
        named = next_bid(state) if action == RAISE else 100 + 5 * (action - AMOUNT)
        state.bid = state.bids[place] = 120 if dark else named
        state.bidder, state.dark = place, dark
    elif dark:
        return
    else:
        state.passed |= 1 << place
    still_in = ~state.passed & (1 << state.seats) - 1
    if not still_in:
        _end(state, REDEALT)
    elif state.bid and still_in == 1 << state.bidder:
        _auction_won(state)
    else:
        left = after(state, place, 1)
        state.turn = left if still_in >> left & 1 else after(state, place, 2)


@inner
def _part_with(state: State, card: int) -> None:
    second = state.phase == SECOND_PARTING
    state.phase += 1
    state.parted[int(second)] = card
    if card != HIDDEN:
        state.hands[state.turn] &= ~(1 << card)
        if state.seats == 3:
            state.hands[after(state, state.turn, 1 + second)] |= 1 << card


@inner
def _card(state: State, action: int) -> None:
    place, card = state.turn, card_of(action)
    if state.in_trick:
        state.lacks[place] |= ruled_out(card, state, state)
    elif action >= DECLARE:
        state.shown[place] |= COUPLE << card // 6 * 6 if card % 6 else ACES
    state.hands[place] &= ~(1 << card)
    state.played[place] |= 1 << card
    state.on_table |= 1 << card
    declared, taken = advance(state, state, state.seats, action)
    state.points[place] += declared
    if state.in_trick:
        return
    state.points[state.turn] += taken
    state.won[state.turn] += 1
    state.on_table = 0
    state.tricks += 1
    if state.tricks == (8 if state.seats == 3 else 10):
        played = state.played[0] | state.played[1] | state.played[2]
        state.points[state.turn] += 120 - card_points(played)
        _end(state, PLAYED)


@inner
def act(state: State, action: int) -> None:
    """Take an action for the player on turn."""
    if REDEAL <= action <= CONCEDE:
        _end(state, REDEALT if action == REDEAL else CONCEDED)
    elif state.phase == PLAY:
        _card(state, action)
    elif state.phase <= AUCTION:
        _call(state, action)
    elif state.phase == TAKE:
        _take(state)
    elif state.phase == CONTRACT:
        state.contract, state.phase = 100 + 5 * (action - AMOUNT), PLAY
    else:
        _part_with(state, action)
