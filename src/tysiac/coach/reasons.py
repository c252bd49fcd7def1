"""Why a move is good, as facts about the position that the seat can be sure of.

A reason is a code and its details. The words are in the catalogues, under `coach.reason`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tysiac.auction import UNMARRIED_LIMIT
from tysiac.cards import ACES, MARRIAGES, SUITS, Card, Rank, card_points, married_suits
from tysiac.moves import Kind, Move
from tysiac.view import View


@dataclass(frozen=True)
class Reason:
    """One true statement. Among the details, `seat`, `suit` and `marriage` are to be named."""

    code: str
    details: dict[str, int | str] = field(default_factory=dict)


def call_reasons(view: View, move: Move) -> Iterator[Reason]:
    """Reasons for a bid or a pass."""
    aces = sum(card in ACES for card in view.hand)
    married = married_suits(view.hand)
    if move.kind is Kind.PASS:
        if not married and aces < 2:
            yield Reason("weak_hand" if aces else "bare_hand")
        elif not married:
            yield Reason("no_marriage")
        return
    rival = view.bids.index(view.bid)
    if view.bid and rival != view.seat and _would_go_out(view, rival, view.bid):
        yield Reason("outbids_winner", {"seat": rival})
    if view.rules.on_barrel(view.scores[view.seat]):
        yield Reason("only_as_bidder")
    if not view.bid and view.rules.forced_opening and move == view.legal_moves[0]:
        yield Reason("lowest_opening")
    if married:
        yield Reason("holds_marriage", {"marriage": married[0], "points": MARRIAGES[married[0]]})
    if aces >= 2:
        yield Reason("holds_aces", {"count": aces})


def gift_reasons(view: View, move: Move) -> Iterator[Reason]:
    """Reasons for the two cards given or discarded."""
    parted = move.seen
    kept = [card for card in view.hand if card not in parted]
    for suit in married_suits(kept)[:1]:
        yield Reason("keeps_marriage", {"marriage": suit})
    for suit in SUITS:
        if any(card.suit is suit for card in parted) and all(c.suit is not suit for c in kept):
            yield Reason("empties_suit", {"suit": suit})
            break
    if move.kind is Kind.GIVE and _half_marriages(view) and not _half_marriages(view) & {*parted}:
        yield Reason("no_marriage_given")
    if card_points(parted) == sum(sorted(card.points for card in view.hand)[:2]):
        yield Reason("cheapest_cards")
    elif any(card in ACES for card in kept) and not any(card in ACES for card in parted):
        yield Reason("keeps_aces")


def contract_reasons(view: View, move: Move) -> Iterator[Reason]:
    """Reasons for the contract named."""
    if _would_go_out(view, view.seat, move.number):
        yield Reason("wins_game")
    married = married_suits(view.hand)
    if married and move.number > min(view.bid, UNMARRIED_LIMIT):
        yield Reason("holds_marriage", {"marriage": married[0], "points": MARRIAGES[married[0]]})


def _would_go_out(view: View, seat: int, contract: int) -> bool:
    total = view.scores[seat]
    held_back = view.rules.barrel_holds and view.rules.barrel and not view.rules.on_barrel(total)
    return not held_back and total + contract >= view.rules.target


def _half_marriages(view: View) -> set[Card]:
    """The kings and queens whose partners someone else holds."""
    married = married_suits(view.hand)
    return {
        card
        for card in view.hand
        if card.rank in (Rank.KING, Rank.QUEEN) and card.suit not in married
    }
