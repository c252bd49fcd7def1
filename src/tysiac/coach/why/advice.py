"""What a friend would say first, and the lesson in it, once the cause of a gap is known."""

from typing import NamedTuple

from tysiac.cards import ACES, COUPLES, SUITS, Card, Rank, Suit, married_suits
from tysiac.coach.why.causes import declared
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.events import Happening, Topic, halves, opponents, partner, unseen
from tysiac.coach.why.phrases import listed, marriage
from tysiac.formats.themes import Theme
from tysiac.moves import Kind, Move
from tysiac.position import Phase
from tysiac.protocol.explanations import Phrase

LIKELY = 0.6


class Advice(NamedTuple):
    """Either part may be missing."""

    theme: Theme | None = None
    words: Phrase | None = None


def advise(pair: Comparison, events: list[Happening]) -> Advice:
    """For cards played, given or discarded, from the first event that suggests any words."""
    moves = _Moves(pair)
    by_topic = {
        Topic.OWN_MARRIAGE: moves.own_marriage,
        Topic.THEIR_MARRIAGE: moves.their_marriage,
        Topic.PARTNERS_MARRIAGE: moves.partners_marriage,
        Topic.TRUMPED: moves.trumped,
        Topic.LOST: moves.lost,
        Topic.WINS: moves.wins,
        Topic.CATCH: moves.catch,
        Topic.THIS_TRICK: moves.this_trick,
        Topic.LAST_TRICK: moves.last_trick,
    }
    found = [by_topic[event.topic](event) for event in events if event.topic in by_topic]
    # Whether to declare is the real question, unless that marriage is the cause in any case.
    declaring = Kind.MARRIAGE in (pair.better.kind, pair.other.kind)
    first = declaring and events[0].topic is not Topic.OWN_MARRIAGE
    found.insert(0 if first else len(found), moves.whatever_the_cause())
    return max(found, key=lambda advice: (advice.words is not None, advice.theme is not None))


def _suit_declared(move: Move) -> Suit | None:
    return None if move.card in ACES else move.card.suit


def _about(theme: Theme | None, key: str, *cards: Card, **details: int | str | Phrase) -> Advice:
    return Advice(theme, Phrase(key, {"cards": listed(cards), **details} if cards else {**details}))


class _Moves:
    """Each method takes the event that tells the moves apart."""

    def __init__(self, pair: Comparison) -> None:
        self.pair, self.view, self.better, self.other = pair, pair.view, pair.better, pair.other
        self.playing = self.view.phase is Phase.PLAY
        self.leading = self.playing and not self.view.trick
        self.saved = [card for card in self.other.seen if card not in self.better.cards]
        """The cards that only the better move keeps."""

    def takes(self, move: Move, *seats: int | None) -> float:
        """How often one of the seats takes this trick."""
        traces = self.pair.traces[move]
        taken = sum(traces.takes_next(seat).bit_count() for seat in seats if seat is not None)
        return taken / traces.count

    @property
    def keeping(self) -> Theme:
        """The lesson of a card that is kept: another is thrown, or else it is not yet cashed."""
        cashed = self.playing and self.takes(self.other, self.view.seat) >= 1 - LIKELY
        return Theme.KEEP_WINNER if cashed or self.leading else Theme.GIVE_CHEAPLY

    def wins_later(self, card: Card) -> bool:
        seat = self.view.seat
        return self.pair.frequency(self.better, lambda each: each.wins(seat, card)) > 1 - LIKELY

    def wins_now(self) -> bool:
        """Whether the better move mostly takes this trick, and the other clearly less often."""
        better, other = (self.takes(move, self.view.seat) for move in (self.better, self.other))
        return self.playing and better >= LIKELY and better - other > 0.2

    def own_marriage(self, event: Happening) -> Advice:
        named = marriage(event.suit)
        if declared(self.better, event):
            return self.whatever_the_cause()
        if broken := [card for card in self.other.seen if card in halves(event.suit)]:
            return _about(Theme.KEEP_MARRIAGE, "why.do.keep_marriage", *broken, marriage=named)
        if self.better.kind is Kind.MARRIAGE:
            first = marriage(_suit_declared(self.better))
            return _about(Theme.MARRIAGE_ORDER, "why.do.order", first=first, second=named)
        theme = Theme.WIN_BEFORE_DECLARING
        if self.wins_now():
            return _about(theme, "why.do.win_to_declare", self.better.card, marriage=named)
        if entries := [card for card in self.saved if self.wins_later(card)]:
            return _about(theme, "why.do.keep_entry", *entries, marriage=named)
        return _about(theme, "why.do.need_lead", marriage=named)

    def their_marriage(self, event: Happening) -> Advice:
        couples = COUPLES[event.suit] if event.suit else sum(COUPLES.values(), ())
        if self.other.kind is Kind.GIVE:
            gifts = zip(self.other.seen, self.better.seen, strict=True)
            if given := [card for card, instead in gifts if card in couples and card != instead]:
                return _about(Theme.HALF_MARRIAGE, "why.do.half_marriage", given[0])
        lead = self.better.card
        if self.leading and lead.suit is event.suit and self.other.card.suit is not event.suit:
            return _about(Theme.KEEP_LEAD, "why.do.split", lead, marriage=marriage(event.suit))
        if self.wins_now():
            return _about(Theme.KEEP_LEAD, "why.do.win_to_stop", lead)
        if stoppers := [card for card in self.saved if self.wins_later(card)]:
            return _about(Theme.KEEP_LEAD, "why.do.keep_stopper", *stoppers)
        return _about(Theme.KEEP_LEAD, "why.do.mind_marriage", *self.better.seen)

    def partners_marriage(self, _: Happening) -> Advice:
        return _about(Theme.FEED_PARTNER, "why.do.partner_in")

    def trumped(self, event: Happening) -> Advice:
        lead = self.better.card
        if not self.leading:
            return self.lost(event) if event.card else Advice()
        if lead == event.card:
            return _about(Theme.CASH_ACES, "why.do.cash", lead)
        if self.better.kind is Kind.CARD and lead.suit is self.view.trumps:
            return _about(Theme.DRAW_TRUMPS, "why.do.draw_trumps", lead)
        if self.other.card == event.card:
            drawing = self.view.bidder == self.view.seat and self.view.trumps
            theme = Theme.DRAW_TRUMPS if drawing else Theme.KEEP_WINNER
            return _about(theme, "why.do.hold_back", self.other.card)
        return Advice()

    def lost(self, event: Happening) -> Advice:
        card = event.card
        assert card is not None
        if self.playing and card in self.better.cards:
            return self.spent(card)
        exposed = card.rank is Rank.TEN and Card(Rank.ACE, card.suit) in unseen(self.view)
        if self.playing and card in self.saved:
            if self.leading and exposed:
                return _about(Theme.GUARD_TEN, "why.do.ace_is_out", card)
            if not self.leading and self.takes(self.other, *opponents(self.view)) >= LIKELY:
                return _about(Theme.GIVE_CHEAPLY, "why.do.not_on_theirs", card)
            return _about(Theme.KEEP_WINNER, "why.do.too_risky", card)
        guards = [each for each in self.saved if each.suit is card.suit and card < each]
        left = [c for c in self.view.hand if c.suit is card.suit and c not in self.other.cards]
        if exposed and guards and self.leading:
            return _about(Theme.GUARD_TEN, "why.do.leave_suit", *guards, card=str(card))
        if exposed and guards and len(left) <= 2:
            return _about(Theme.GUARD_TEN, "why.do.guard", *guards, card=str(card))
        return Advice(Theme.GUARD_TEN if exposed and event.topic is Topic.LOST else None)

    def spent(self, card: Card) -> Advice:
        """The better move plays a card that would be lost later."""
        if self.takes(self.better, partner(self.view)) >= LIKELY:
            return _about(Theme.FEED_PARTNER, "why.do.feed", card)
        if self.takes(self.better, self.view.seat) >= LIKELY:
            return _about(Theme.CASH_ACES, "why.do.win_now", card)
        return Advice() if self.leading else _about(Theme.GIVE_CHEAPLY, "why.do.let_go", card)

    def wins(self, event: Happening) -> Advice:
        if event.card in self.saved:
            return _about(self.keeping, "why.do.keep_winner", event.card)
        return Advice()

    def catch(self, event: Happening) -> Advice:
        ten = event.card
        if aces := [card for card in self.saved if ten and card.suit is ten.suit and card < ten]:
            return _about(Theme.KEEP_WINNER, "why.do.wait_for_ten", *aces, card=str(ten))
        return Advice()

    def last_trick(self, _: Happening) -> Advice:
        winners = [card for card in self.saved if self.wins_later(card)]
        return _about(Theme.KEEP_WINNER, "why.do.keep_for_last", *(winners or self.saved))

    def this_trick(self, event: Happening) -> Advice:
        if not event.single:
            return _about(Theme.KEEP_LEAD, "why.do.bidder_out", self.better.card)
        key = "why.do.keep_lead" if self.leading else "why.do.take_trick"
        return _about(Theme.KEEP_LEAD, key, self.better.card)

    def whatever_the_cause(self) -> Advice:
        """What the two moves say by themselves."""
        better, other = self.better, self.other
        declaring = [move for move in (better, other) if move.kind is Kind.MARRIAGE]
        named = [marriage(_suit_declared(move)) for move in declaring]
        if len(named) == 2 and named[0] != named[1]:
            return _about(Theme.MARRIAGE_ORDER, "why.do.order", first=named[0], second=named[1])
        if declaring == [better]:
            return _about(Theme.DECLARE_IN_TIME, "why.do.declare_now", marriage=named[0])
        if declaring == [other]:
            if self.takes(better, self.view.seat) >= LIKELY:
                return _about(Theme.CASH_ACES, "why.do.cash_first", better.card, marriage=named[0])
            second = any(seat == self.view.seat for seat, _ in self.view.marriages)
            theme = Theme.MARRIAGE_ORDER if second else Theme.WIN_BEFORE_DECLARING
            return _about(theme, "why.do.not_yet", better.card, marriage=named[0])
        if declaring:
            return Advice()
        return self.plain_cards() if self.playing else self.parted_cards()

    def parted_cards(self) -> Advice:
        view, better, other = self.view, self.better, self.other
        if not self.saved:
            return _about(None, "why.do.who_gets", better.card, seat=view.after(view.seat)[0])
        suits, instead = (
            {card.suit for card in view.hand if card not in move.cards} for move in (better, other)
        )
        voids = [suit for suit in SUITS if suit in instead - suits]
        if voids and married_suits([card for card in view.hand if card not in better.cards]):
            lacking = Phrase(f"why.of_suit.{voids[0]}")
            return _about(Theme.GIVE_CHEAPLY, "why.do.void", *better.seen, suit=lacking)
        return Advice()

    def plain_cards(self) -> Advice:
        view, better, other = self.view, self.better.card, self.other.card
        if self.leading and view.bidder == view.seat and better.suit is view.trumps != other.suit:
            return _about(Theme.DRAW_TRUMPS, "why.do.lead_trumps", better)
        if self.wins_now():
            key = "why.do.keep_lead" if self.leading else "why.do.take_trick"
            return _about(Theme.KEEP_LEAD, key, better)
        cheaper = better.points < other.points
        if cheaper and not self.leading and self.takes(self.better, view.seat) >= LIKELY:
            return _about(Theme.KEEP_WINNER, "why.do.cheapest", other, card=str(better))
        if cheaper and self.wins_later(other):
            return _about(self.keeping, "why.do.save", other, card=str(better))
        return Advice()
