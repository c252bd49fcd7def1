"""What another player's move shows of their hand. The rules are asked about made-up hands."""

from itertools import combinations

from tysiac.cards import ACES, COUPLES, PACK, Card
from tysiac.choices import Choices
from tysiac.coach.asking.clues import Clue, Clues, Group, Holding
from tysiac.deal import Deal
from tysiac.moves import PLAYS, Kind, Move
from tysiac.position import Cards
from tysiac.protocol.ask import ME
from tysiac.refusals import Refusal

_MARRIAGES = (*COUPLES.values(), ACES)


def choices(deal: Deal, hand: Cards) -> Choices:
    """The turn of the seat on turn, if it held this hand."""
    assert deal.turn is not None
    return Choices(deal, deal.turn, hand, deal.musik)


def _played(deal: Deal) -> set[Card]:
    tricks = (*(trick.plays for trick in deal.tricks), deal.trick)
    return {card for plays in tricks for _, card in plays}


def after_move(clues: Clues, deal: Deal, move: Move) -> Clues:
    """Add what a move shows, or raise if it is out of the question whatever the unseen cards."""
    seat = deal.turn
    assert seat is not None
    if move.kind is Kind.REDEAL:  # It scores nothing, so the player just starts again.
        raise Refusal("not_now")
    if move.kind in (Kind.CARD, Kind.MARRIAGE):
        return clues.plus(_card_clues(deal, seat, move))
    if broken := choices(deal, PACK).refusal(move):
        raise Refusal.of(broken)
    if move.kind not in (Kind.BID, Kind.CONTRACT):
        return clues
    holding = Holding("dealt" if move.kind is Kind.BID else "kept", seat)
    why = Refusal("ask.against_bids")
    groups = [
        tuple(Clue(card, holding, why) for card in hand) for hand in _least_hands(deal, move, PACK)
    ]
    return Clues(clues.sure, clues.either | {(seat, move.kind): groups})


def objection(clues: Clues, deal: Deal, move: Move) -> Refusal:
    """Say why no layout allows a move that `after_move` has let through."""
    if move.kind is Kind.CARD:
        return clues.objection(deal, after_move(Clues(), deal, move).sure)
    if move.kind is Kind.MARRIAGE:
        return Refusal("ask.no_marriage", seat=deal.turn)
    return Refusal("ask.too_high", seat=deal.turn, number=move.number)


def _card_clues(deal: Deal, seat: int, move: Move) -> Group:
    card, kept, gone = move.card, Holding("kept", seat), _played(deal)
    if broken := choices(deal, (card,)).refusal(PLAYS[card]):
        raise Refusal.of(broken)
    if card in gone:
        raise Refusal("ask.played")
    if card in deal.hands[ME]:
        raise Refusal("ask.yours")
    unseen = tuple(other for other in PACK if other not in gone and other not in deal.hands[ME])
    if move.kind is Kind.MARRIAGE:
        if not (hands := _least_hands(deal, move, unseen)):
            raise Refusal("ask.no_marriage", seat=seat)
        return tuple(Clue(half, kept, Refusal("ask.declared", seat=seat)) for half in hands[0])
    clues = [Clue(card, kept, Refusal("ask.played"))]
    for other in unseen if deal.trick else ():
        if broken := choices(deal, (card, other)).refusal(move):
            details = {"seat": seat, "suit": other.suit.value, "trick": len(deal.tricks) + 1}
            why = Refusal(f"ask.showed.{broken.reason}", **details)
            clues.append(Clue(other, kept, why, there=False))
    return tuple(clues)


def _least_hands(deal: Deal, move: Move, cards: Cards) -> list[Cards]:
    """Each set of marriages among the cards that allows a move, with none to spare."""
    marriages = [marriage for marriage in _MARRIAGES if set(marriage).issubset(cards)]
    found: list[Cards] = []
    for size in range(len(marriages) + 1):
        for some in combinations(marriages, size):
            hand = tuple(card for marriage in some for card in marriage)
            spare = any(map(set(hand).issuperset, found))
            if not spare and not choices(deal, hand).refusal(move):
                found.append(hand)
    return found
