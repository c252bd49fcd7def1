"""Which moves the solver tries first, and which are alike. This changes speed, never an answer."""

from __future__ import annotations

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.rules.bits import ACES, ALL, SUIT, highest, lowest, married, suit_cards
from tysiac.bots.kernels.rules.state import DECLARE, Record
from tysiac.bots.kernels.rules.tricks import beaters, card_of, declarable, playable
from tysiac.bots.kernels.solver.bounds import can_trump


@inner
def good_leads(search: Record, ply: Record) -> int:
    """Return the leads with which the leader's side looks like winning the trick."""
    ours = ply.turn == search.hero
    hero = search.hands[search.hero] & ply.live
    rivals = ply.live ^ hero if ours else hero
    one = search.hands[1 if ply.turn == 0 else 0] & ply.live if ours else hero
    trumps = suit_cards(ply.trumps)
    winners = 0
    for index in range(4):
        suit = suit_cards(index)
        if not can_trump(one, suit, trumps) and not can_trump(rivals ^ one, suit, trumps):
            held = rivals & suit
            tops = suit & (held & -held) - 1
            winners |= suit if not ours and tops & ply.live else tops
    return winners


@inner
def good_follows(search: Record, ply: Record) -> int:
    """Return the cards with which the follower's side looks like winning the trick."""
    heading, hero = beaters(ply.best, ply.trumps), search.hero
    threats = 0
    if ply.in_trick + 1 < search.seats:
        last = ply.turn + 1 if ply.turn < 2 else 0
        hand = search.hands[last] & ply.live
        threats = heading & playable(hand, ply, search)
    if not threats:
        return ALL if (ply.winning == hero) == (ply.turn == hero) else heading
    return ALL if ply.winning == hero else beaters(lowest(threats), ply.trumps)


@inner
def next_move(search: Record, ply: Record) -> int:
    """Return the move that did best before, a declaration, the richest winner or poorest loser."""
    moves = ply.moves
    if moves & ply.first:
        return lowest(ply.first)
    if not moves & moves - 1:
        return lowest(moves)
    if moves >> DECLARE:
        return lowest(moves & ~ALL)
    spare = moves & ~married(search.hands[ply.turn] & ply.live) or moves
    winners = spare & ply.favoured
    if winners:
        return lowest(winners & ACES << lowest(_ranks(winners)))
    return lowest(spare & ACES << highest(_ranks(spare)))


@inner
def _ranks(cards: int) -> int:
    return (cards | cards >> 6 | cards >> 12 | cards >> 18) & SUIT


@inner
def equivalents(search: Record, ply: Record) -> int:
    """Return the moves that differ only in points from the one tried: its run of touching ranks."""
    hand = search.hands[ply.turn] & ply.live
    card = card_of(ply.move)
    suit, kept = suit_cards(card // 6), declarable(hand, search)
    if kept >> card & 1:
        couple: int = (kept & suit & ~ACES if card % 6 else 0) << ply.move - card
        return couple
    breaks = (ply.live ^ hand | kept | (1 << ply.best if ply.in_trick else 0)) & suit
    above, below = breaks & (1 << card) - 1, breaks >> card << card
    run: int = suit & (below & -below) - 1
    return run & -2 << highest(above) if above else run
