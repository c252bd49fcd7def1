"""What the better card or gift wins, from the largest: a marriage, a trick, or a high card."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from math import fsum
from typing import NamedTuple

from tysiac.bots.kernels import Traces
from tysiac.cards import COUPLES, MARRIAGES, SUITS, Card, Rank, Suit
from tysiac.coach.why.comparison import Change, Comparison, union
from tysiac.coach.why.facts import halves, of_suit
from tysiac.position import Phase

TRICK, NEW_TRUMPS, BOLT = 12, 20, 40
"""Roughly, in points: what falls to a winning card, a change of trumps, and a third of a fine."""


class Prize(Enum):
    """What goes better after the better move."""

    OWN_MARRIAGE = auto()
    """The seat declares it."""
    THEIR_MARRIAGE = auto()
    """`seat` does not declare it."""
    PARTNERS_MARRIAGE = auto()
    WINNER = auto()
    """One more trick in a suit, which `card` wins."""
    PARTNERS_TRICK = auto()
    HIGH_CARD = auto()
    """`card`, an ace or a ten, is captured or is saved from a rival."""
    THIS_TRICK = auto()
    """The other side gets fewer points from the card that the seat plays now."""
    LAST_TRICK = auto()
    BOLT = auto()
    """`seat` gets one, or if that is the seat itself, is spared one."""
    POINTS = auto()
    """The gain lies in no one place, so only what the move does to this trick can be told."""


class Cause(NamedTuple):
    """`points` is roughly what the prize is worth, and only ranks it among the others."""

    prize: Prize
    points: float
    change: Change
    card: Card | None = None
    suit: Suit | None = None
    seat: int | None = None


def causes(pair: Comparison) -> list[Cause]:
    """Those that account for the gap, from the largest."""
    found = (*_marriages(pair), *_winners(pair), *_cards(pair), *_tricks(pair))
    sizes = {c: c.points * pair.weight(c.change) for c in found if pair.accounts(c.change)}
    ranked = sorted((cause for cause in sizes if sizes[cause] > 0), key=lambda c: -sizes[c])
    return [*ranked, Cause(Prize.POINTS, 0, Change(pair.gaining))]


def _change(pair: Comparison, tally: Callable[[Traces], int]) -> Change:
    return pair.change(tally(pair.good), tally(pair.bad))


def _on_balance(pair: Comparison, alike: list[Cause]) -> list[Cause]:
    """Saving one ten at the price of the other explains little, so each keeps its net share."""
    sizes = [cause.points * pair.weight(cause.change) for cause in alike]
    whole = fsum(sizes)
    return [
        cause._replace(points=cause.points * min(whole / size, 1))
        for cause, size in zip(alike, sizes, strict=True)
        if size > 0 and whole > 0
    ]


def _marriages(pair: Comparison) -> Iterator[Cause]:
    facts, good, bad = pair.facts, pair.good, pair.bad
    own, theirs = [], []
    for suit, points in facts.marriages().items():
        change = pair.change(*(each.declares(facts.me, halves(suit)) for each in (good, bad)))
        own.append(Cause(Prize.OWN_MARRIAGE, points, change, suit=suit))
    for suit, points in MARRIAGES.items():
        if not any(card in facts.out for card in COUPLES[suit]) and pair.view.phase is Phase.PLAY:
            continue
        if pair.partner is not None:
            change = pair.change(*(t.declares(pair.partner, COUPLES[suit]) for t in (good, bad)))
            yield Cause(Prize.PARTNERS_MARRIAGE, NEW_TRUMPS, change, None, suit, pair.partner)
        after = [[t.declares(seat, COUPLES[suit]) for seat in pair.rivals] for t in (good, bad)]
        change = pair.change(union(after[1]), union(after[0]))
        # Name the player only if it is nearly always the same one.
        declarers = zip(pair.rivals, after[1], strict=True)
        seat = next((s for s, each in declarers if pair.mostly(each, change.helped, 0.8)), None)
        # A defender's marriage takes nothing from the contract: it only changes trumps.
        worth = NEW_TRUMPS + points / 4 if pair.for_the_contract and not facts.defending else points
        theirs.append(Cause(Prize.THEIR_MARRIAGE, worth, change, None, suit, seat))
    yield from _on_balance(pair, own)
    yield from _on_balance(pair, theirs)


def _winners(pair: Comparison) -> list[Cause]:
    """Counted by the suit, since a card that wins in place of its neighbour gains nothing."""
    me, found = pair.facts.me, []
    for suit in SUITS:
        if held := of_suit(pair.facts.hand, suit):
            good, bad = ([each.wins(me, card) for card in held] for each in (pair.good, pair.bad))
            change = pair.change(sum(good), sum(bad))
            gains = [(g & ~b & change.helped).bit_count() for g, b in zip(good, bad, strict=True)]
            # Of cards that take turns to win, players think of the highest.
            card = next(c for c, gain in zip(held, gains, strict=True) if gain >= 0.7 * max(gains))
            found.append(Cause(Prize.WINNER, TRICK + card.points, change, card, suit))
    return _on_balance(pair, found)


def _haul(pair: Comparison, card: Card, traces: Traces) -> int:
    """Tally who takes a card: 2 for the seat, 0 for a rival, and 1 for the third player."""
    lost = union(traces.taken(seat, card) for seat in pair.rivals)
    return (pair.every & ~lost) + traces.taken(pair.facts.me, card)


def _cards(pair: Comparison) -> list[Cause]:
    facts, found = pair.facts, []
    for card in (*facts.hand, *facts.out):
        if card.rank in (Rank.ACE, Rank.TEN):
            change = _change(pair, partial(_haul, pair, card))
            found.append(Cause(Prize.HIGH_CARD, card.points, change, card, card.suit))
    # Their card of another suit is only thrown on a trick that is won for some other reason.
    moved = {card.suit for card in (*pair.better.seen, *pair.other.seen)}
    return [cause for cause in _on_balance(pair, found) if cause.suit in moved]


def _tricks(pair: Comparison) -> Iterator[Cause]:
    facts, partner = pair.facts, pair.partner
    if partner is not None:
        change = _change(pair, lambda t: sum(t.wins(partner, card) for card in facts.out))
        yield Cause(Prize.PARTNERS_TRICK, TRICK / 2, change, seat=partner)
    if pair.view.rules.players == 2:
        yield Cause(Prize.LAST_TRICK, TRICK, _change(pair, lambda t: t.takes_last(facts.me)))
    if pair.view.rules.bolts != "no":
        for seat in pair.view.active:
            good, bad = pair.good.bolt(seat), pair.bad.bolt(seat)
            change = pair.change(bad, good) if seat == facts.me else pair.change(good, bad)
            yield Cause(Prize.BOLT, BOLT if seat == facts.me else BOLT / 2, change, seat=seat)
    if pair.view.phase is Phase.PLAY:
        cards = {pair.better.card, pair.other.card}
        change = _change(pair, lambda t: sum(c.points * _haul(pair, c, t) for c in cards))
        stake = abs(pair.better.card.points - pair.other.card.points)
        yield Cause(Prize.THIS_TRICK, stake, change)
