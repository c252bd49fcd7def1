"""A player with a few rules of thumb and a short memory, whom a newcomer can beat."""

from __future__ import annotations

import random
from collections.abc import Collection, Sequence

from tysiac.auction import UNMARRIED_LIMIT
from tysiac.bots.manners import bid_by_choice
from tysiac.bots.seeding import seed_for
from tysiac.cards import ACE_MARRIAGE, MARRIAGES, PACK, SUITS, Card, Rank, married_suits
from tysiac.moves import CONCEDE, DARK, LOOK, PASS, PLAYS, REDEAL, Kind, Move
from tysiac.position import Phase
from tysiac.rules import Rules
from tysiac.scoring import concession_is_fined, miss_is_free, points_needed
from tysiac.tricks import beats, declares, has_ace_marriage, marriage_points, winning
from tysiac.view import View

_MUSIK_HOPE = 30  # What the musik is expected to add to a hand.
_MISJUDGEMENT = 12  # The spread of its errors in valuing a hand.
_LAST_STRETCH_RISK = 30  # There only a contract scores, so it is worth a risk.
_RAISING_MARGIN = 25
_HOPELESS = 45  # How far short of the bid a hand must look to be given up.
_TRICKS_REMEMBERED = 2
_FAR_BEHIND = 400


class Beginner:
    """Counts roughly, forgets all but the aces and the last tricks, and plays for itself."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Move:
        """Return a move for the seat on turn."""
        if not view.legal_moves:
            raise ValueError(f"it is not seat {view.seat}'s turn")
        if view.phase is Phase.PLAY:
            return REDEAL if REDEAL in view.legal_moves else _card(view)
        rng = random.Random(seed_for(self.seed, view))
        if view.phase is Phase.DARK:
            behind = max(view.scores) - view.scores[view.seat] >= _FAR_BEHIND
            return DARK if behind and rng.random() < 0.2 else LOOK
        if view.phase is Phase.TAKE:
            return rng.choice(view.legal_moves)
        error = rng.gauss(0, _MISJUDGEMENT)
        if view.phase is Phase.AUCTION:
            return _call(view, _worth(view.rules, view.hand) + _MUSIK_HOPE + error)
        if view.phase is Phase.CONTRACT:
            return _contract(view, _worth(view.rules, view.hand) + error)
        return _parting(view, error)


def _worth(rules: Rules, hand: Collection[Card]) -> int:
    """Guess what a hand takes as bidder: its top cards, its long suits and its marriages."""
    winners = [card for suit in SUITS for card in _winners([c for c in hand if c.suit is suit])]
    # Two players hold nearly every card between them, and there are the leftovers to win.
    total = sum(card.points + 6 for card in winners) + (25 if rules.players == 2 else 5)
    marriages = [MARRIAGES[suit] for suit in married_suits(hand)]
    if has_ace_marriage(rules, hand):
        marriages.insert(0, ACE_MARRIAGE)
    leads = len(winners) + rules.first_lead_marriage
    for number, value in enumerate(marriages):
        total += value + 5 if number < leads else value // 2
    return total


def _winners(suit: list[Card]) -> list[Card]:
    """Return the cards of one suit that run down from its ace, or all if the run clears it."""
    run = [card for place, card in enumerate(sorted(suit)) if card.index % 6 == place]
    return suit if run and len(run) + len(suit) >= 6 else run


def _amounts(view: View, kind: Kind) -> list[Move]:
    """Return the bids or contracts on offer, but none past 120 by choice without a marriage."""
    moves = [move for move in view.legal_moves if move.kind is kind]
    if marriage_points(view.rules, view.hand):
        return moves
    return [move for move in moves if move.number <= UNMARRIED_LIMIT or move.number == view.bid]


def _call(view: View, hope: float) -> Move:
    rules, total, bids = view.rules, view.scores[view.seat], _amounts(view, Kind.BID)
    # Where only a contract uses an attempt, it can wait on the barrel for a good hand.
    if rules.on_barrel(total) and not (rules.barrel_attempts and rules.barrel_counts != "deals"):
        hope += _LAST_STRETCH_RISK * (2 if miss_is_free(rules, total) else 1)
    if bids and points_needed(rules, bids[0].number) <= hope:
        return bids[0]
    if REDEAL in view.legal_moves:
        return REDEAL
    return PASS if PASS in view.legal_moves else bids[0]


def spare_cards(rules: Rules, hand: Collection[Card], count: int) -> tuple[Card, ...]:
    """Return the cards that a bidder would miss least, the least useful first."""
    kept, spare = list(hand), []
    for _ in range(count):
        spare.append(min(kept, key=lambda card: _use(rules, kept, card)))
        kept.remove(spare[-1])
    return tuple(spare)


def _parting(view: View, error: float) -> Move:
    spare = spare_cards(view.rules, view.hand, 2)
    shortfall = view.needed - _worth(view.rules, set(view.hand) - set(spare)) - error
    if shortfall > 0 and REDEAL in view.legal_moves:
        return REDEAL
    hopeless = shortfall > _HOPELESS and not bid_by_choice(view)
    if hopeless and CONCEDE in view.legal_moves and _conceding_saves(view):
        return CONCEDE
    return Move(Kind.GIVE if view.phase is Phase.GIVE else Kind.DISCARD, spare)


def _conceding_saves(view: View) -> bool:
    rules, standing = view.rules, view.standings[view.seat]
    return not (concession_is_fined(rules, standing) or miss_is_free(rules, standing.total))


def _use(rules: Rules, hand: Sequence[Card], card: Card) -> int:
    """Rate how much a card is worth keeping."""
    suit = [other for other in hand if other.suit is card.suit]
    if card.rank is Rank.ACE or declares(rules, hand, card):
        return 100 + card.points
    if card in _winners(suit):
        return 50 + card.points
    # A bare ten only falls to the ace.
    return (card.points if len(suit) > 1 else min(card.points, 2)) + 3 * len(suit)


def _contract(view: View, hope: float) -> Move:
    contracts = _amounts(view, Kind.CONTRACT)
    if hope < view.needed and REDEAL in view.legal_moves:
        return REDEAL
    rules, total = view.rules, view.scores[view.seat]
    if rules.on_barrel(total):
        out = next((move for move in contracts if total + move.number >= rules.target), None)
        # On a barrel that holds, a smaller contract gains nothing at all.
        risk = _LAST_STRETCH_RISK if rules.barrel_holds else 0
        nothing_to_lose = rules.barrel_holds and miss_is_free(rules, total)
        if out and (nothing_to_lose or points_needed(rules, out.number) <= hope + risk):
            return out
    hope -= _RAISING_MARGIN
    safe = [move for move in contracts if points_needed(rules, move.number) <= hope]
    return safe[-1] if safe else contracts[0]


def _card(view: View) -> Move:
    if not view.trick:
        return _lead(view)
    cards = [move.card for move in view.legal_moves]
    best = winning(view.trick, view.trumps)[1]
    heading = [card for card in cards if beats(card, best, view.trumps)]
    if not heading:
        return PLAYS[_cheapest(view, cards)]
    if len(view.trick) + 1 < len(view.active) and (tops := _tops(view, heading)):
        return PLAYS[tops[0]]
    return PLAYS[_cheapest(view, heading)]


def _lead(view: View) -> Move:
    marriages = [move for move in view.legal_moves if move.kind is Kind.MARRIAGE]
    if marriages:
        # It cannot wait to declare, even with aces still to cash.
        return min(
            marriages, key=lambda m: (m.card.rank is not Rank.ACE, m.card.index // 6, m.card.points)
        )
    tops = [card for card in _tops(view, view.hand) if not declares(view.rules, view.hand, card)]
    if not tops and has_ace_marriage(view.rules, view.hand):
        tops = _tops(view, view.hand)
    if tops:
        return PLAYS[max(tops, key=lambda card: (card.suit is view.trumps, card.points))]
    return PLAYS[_cheapest(view, view.hand)]


def _tops(view: View, cards: Sequence[Card]) -> list[Card]:
    """Return the cards that it believes to be the highest left in their suits."""
    gone = {*view.hand, *(card for _, card in view.trick)}
    for age, trick in enumerate(reversed(view.tricks)):
        gone |= {c for _, c in trick.plays if age < _TRICKS_REMEMBERED or c.rank is Rank.ACE}
    return [card for card in cards if gone.issuperset(PACK[card.index // 6 * 6 : card.index])]


def _cheapest(view: View, cards: Sequence[Card]) -> Card:
    def cost(card: Card) -> tuple[bool, bool, int]:
        dear = card.suit is view.trumps
        return card.rank is Rank.ACE, declares(view.rules, view.hand, card), card.points + 5 * dear

    return min(cards, key=cost)
