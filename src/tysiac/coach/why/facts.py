"""What a seat knows for certain, by counting the cards that it has seen."""

from collections.abc import Collection, Iterable

from tysiac.cards import ACE_MARRIAGE, ACES, COUPLES, MARRIAGES, PACK, Card, Suit, married_suits
from tysiac.moves import Kind, Move
from tysiac.tricks import beats, has_ace_marriage, winning
from tysiac.view import View


class Facts:
    """A card is *out* while it is not played, held by the seat, or discarded by it."""

    def __init__(self, view: View) -> None:
        self.view, self.me, self.hand = view, view.seat, tuple(sorted(view.hand))
        self._tricks = [*(trick.plays for trick in view.tricks), view.trick]
        played = (card for trick in self._tricks for _, card in trick)
        discards = (c for _, move in view.history if move.kind is Kind.DISCARD for c in move.seen)
        gone = {*self.hand, *played, *discards}
        self.out = tuple(card for card in PACK if card not in gone)
        self.others = view.after(view.seat)
        self.defending = view.bidder not in (None, view.seat)
        self.need = 0 if view.bidder is None else view.needed - view.points[view.bidder]
        """The points that the bidder still lacks."""

    def above(self, card: Card) -> list[Card]:
        """The higher cards of its suit that are out. A card with none is *high*."""
        return [each for each in of_suit(self.out, card.suit) if each < card]

    def below(self, card: Card) -> list[Card]:
        return [each for each in of_suit(self.out, card.suit) if card < each]

    def winners(self, suit: Suit) -> list[Card]:
        """The seat's high cards, or all of its suit if those are enough to draw the rest."""
        held = of_suit(self.hand, suit)
        high = [card for card in held if not self.above(card)]
        return held if len(high) >= len(of_suit(self.out, suit)) else high

    def may_be_trumped(self, card: Card) -> bool:
        trumps = self.view.trumps
        return card.suit is not trumps and bool(of_suit(self.out, trumps))

    def are_equals(self, one: Move, other: Move) -> bool:
        """Whether two cards differ only in their points: none is out between them."""
        if one.kind is not other.kind or one.kind not in (Kind.CARD, Kind.MARRIAGE):
            return False
        left = [self.marriages([c for c in self.hand if c != m.card]) for m in (one, other)]
        alike = one.card.suit is other.card.suit and left[0] == left[1]
        return alike and self.above(one.card) == self.above(other.card)

    def has_shown_out(self, seat: int, suit: Suit) -> bool:
        return any(
            trick[0][1].suit is suit and player == seat and card.suit is not suit
            for trick in self._tricks
            for player, card in trick
        )

    def heads(self, card: Card) -> bool:
        """Whether a card would be winning the trick once it is played."""
        trick, trumps = self.view.trick, self.view.trumps
        return not trick or beats(card, winning(trick, trumps)[1], trumps)

    def marriages(self, hand: Collection[Card] | None = None) -> dict[Suit | None, int]:
        """What each marriage in the hand is worth, from the richest."""
        hand = self.hand if hand is None else hand
        aces = has_ace_marriage(self.view.rules, hand)
        found: dict[Suit | None, int] = {None: ACE_MARRIAGE} if aces else {}
        return found | {suit: MARRIAGES[suit] for suit in married_suits(hand)}


def of_suit(cards: Iterable[Card], suit: Suit | None) -> list[Card]:
    return [card for card in cards if card.suit is suit]


def halves(suit: Suit | None) -> tuple[Card, ...]:
    return COUPLES[suit] if suit else ACES
