"""One cause to be told: what the plan is for, and how a line that serves it is put together."""

from collections.abc import Iterator

from tysiac.bots.kernels import Traces
from tysiac.cards import COUPLES, Card, Suit
from tysiac.coach.why.causes import Cause, Prize
from tysiac.coach.why.comparison import Comparison, Line, union
from tysiac.coach.why.facts import halves, of_suit
from tysiac.coach.why.phrases import marriage, say
from tysiac.formats.themes import Theme
from tysiac.moves import Kind, Move
from tysiac.position import Phase
from tysiac.protocol.explanations import Phrase


class Story:
    """An idea offers lines, and only those that the playouts bear out come back."""

    def __init__(self, pair: Comparison, cause: Cause) -> None:
        self.pair, self.cause, self.prize = pair, cause, cause.prize
        self.view, self.facts, self.me = pair.view, pair.facts, pair.view.seat
        self.good, self.bad, self.helped = pair.good, pair.bad, cause.change.helped
        self.better, self.other = better, other = pair.better, pair.other
        self.playing = self.view.phase is Phase.PLAY
        self.leading = self.playing and not self.view.trick
        self.spent = sorted(card for card in better.seen if card not in other.cards)
        self.kept = sorted(card for card in other.seen if card not in better.cards)
        if other.kind is Kind.MARRIAGE and better.card not in COUPLES[other.card.suit]:
            self.kept = []  # It is the declaration that waits, and not the card.
        self.left = [card for card in self.facts.hand if card not in better.cards]
        """The hand after the better move."""
        self.left_by_other = [card for card in self.facts.hand if card not in other.cards]
        self.own = cause.card if cause.card in self.facts.hand else None
        """The seat's card that is to win a trick or be saved."""

    def line(self, theme: Theme, playouts: int, *steps: Phrase | None) -> Iterator[Line]:
        """The line, if it is how the prize is usually won, and enough of the gap arises there."""
        if self.usual(playouts) and self.pair.accounts_for(playouts & self.helped):
            told = tuple(filter(None, steps))[:3]
            # A marriage that only the better move breaks must not go unsaid.
            if (broken := self._broken()) and self.instead() not in told:
                told = (*told[:2], say("worth_breaking", marriage=marriage(broken[0])))
            yield Line(theme, told, playouts & self.helped)

    def usual(self, playouts: int) -> bool:
        return self.pair.mostly(playouts, self.helped)

    def takes(self, traces: Traces, *seats: int | None) -> int:
        """Where one of the seats takes the trick in hand."""
        return union(traces.takes_next(seat) for seat in seats if seat is not None)

    def holds(self, traces: Traces) -> bool:
        """Whether the seat takes the trick in hand, more often than not."""
        return self.pair.mostly(traces.takes_next(self.me))

    def leads_a_winner(self) -> bool:
        """Whether the better move leads a high card that usually holds its trick."""
        return self.leading and self.holds(self.good) and not self.facts.above(self.better.card)

    def now(self, traces: Traces, *cards: Card) -> int:
        """Where one of the cards goes to the trick in hand."""
        return union(traces.in_trick(card, len(self.view.tricks) + 1) for card in cards)

    def wins(self, card: Card) -> int:
        return self.good.wins(self.me, card)

    def gets_in(self, card: Card) -> int:
        """Where a card takes the lead from another player."""
        return self.wins(card) & ~self.good.led(card)

    def in_time(self, card: Card) -> int:
        """Where a card is played before the seat leads for its marriage or its winner."""
        good = self.good
        if self.prize is Prize.OWN_MARRIAGE:
            cards = halves(self.cause.suit)
            return union(good.declares(self.me, [c]) & good.before(card, c) for c in cards)
        if self.prize is Prize.WINNER and self.own:
            return good.led(self.own) & good.before(card, self.own)
        return 0

    def trumps_after(self, move: Move) -> Suit | None:
        return (move.kind is Kind.MARRIAGE and declared_suit(move)) or self.view.trumps

    def adds_a_trump(self, card: Card) -> bool:
        """Whether a card kept is of a suit to be declared, and none that goes in its place is."""
        married = self.facts.marriages(self.left)
        return card.suit in married and not any(each.suit in married for each in self.spent)

    def entry(self, *but: Card) -> Card | None:
        """The card that usually gets the lead back, in time for the prize."""
        ways = {c: self.gets_in(c) & self.in_time(c) for c in self.left if c not in but}
        usual = [card for card, playouts in ways.items() if self.usual(playouts)]
        usual = [card for card in usual if not self.facts.above(card)] or usual
        return max(usual, key=lambda card: (ways[card] & self.helped).bit_count(), default=None)

    def way_back(self, *but: Card) -> Phrase | None:
        if (entry := self.entry(*but)) is None:
            return None
        leads = (card for card in self.facts.out if card.suit is not entry.suit)
        by_trump = union(self.good.led(card) & self.good.together(card, entry) for card in leads)
        trumping = self.pair.mostly(by_trump, self.gets_in(entry) & self.helped, 0.7)
        return say("trump_back_in" if trumping else "back_in", card=entry)

    def kept_back(self) -> Phrase | None:
        """The other move's card is a winner, and usually gets the lead back if it is kept."""
        card = self.other.card
        winner = not self.facts.above(card) or card.suit is self.view.trumps
        if card in self.kept and winner and self.usual(self.gets_in(card)):
            return say("stays_entry", card=card)
        return None

    def instead(self) -> Phrase:
        """What goes in place of a card that is kept."""
        if self.better.kind is Kind.MARRIAGE:
            return say("declare_instead", card=self.better.card)
        if broken := self._broken():
            key = "spare_marriage" if self.facts.marriages(self.left) else "break_own"
            return say(key, cards=self.spent, marriage=marriage(broken[0]))
        if self.playing:
            return self._lead() if self.leading else say("play_instead", card=self.better.card)
        return say(f"{self.better.kind}_instead", cards=self.spent)

    def _broken(self) -> list[Suit | None]:
        facts, left = self.facts, self.facts.marriages(self.left)
        if self.better.kind is Kind.MARRIAGE:
            return []
        return [suit for suit in facts.marriages(self.left_by_other) if suit not in left]

    def _lead(self) -> Phrase:
        """The better lead, with what it does on the way."""
        card, facts = self.better.card, self.facts
        out = of_suit(facts.out, card.suit)
        if self.leads_a_winner():
            run = facts.winners(card.suit)
            if card.suit is self.view.trumps and self.usual(self.now(self.good, *out)):
                return say("draw_trumps", card=card, cards=out)
            if len(run) > 2:
                return say("run_suit", cards=run)
            return say("lead_other_winner", card=card)
        for heir in of_suit(self.left, card.suit)[:1]:
            tops = facts.above(heir)
            if heir < card and len(tops) == 1 and self.usual(self.wins(heir)):
                return say("lead_to_promote", card=card, cards=tops, card_guarded=heir)
        return say("lead_instead", card=card)

    def lead_lost(self) -> Phrase | None:
        """What usually takes the other move's lead, where the better one holds its trick."""
        card, bad = self.other.card, self.bad
        if not self.leading or not self.holds(self.good):
            return None
        if self.usual(bad.trumped(self.me, card)):
            return say("lead_trumped", card=card)
        tops = self.facts.above(card)
        if not self.usual(self.now(bad, *tops)):
            return None
        usual = [top for top in tops if self.usual(self.now(bad, top))]
        key = "declaring_beaten" if self.other.kind is Kind.MARRIAGE else "lead_beaten"
        return say(key, card=card, cards=usual[:1] or tops[:2])

    def goal(self) -> Phrase | None:
        """The last step, for a prize that any plan may lead to, such as a marriage."""
        prize, suit, seat = self.prize, self.cause.suit, self.cause.seat
        if prize is Prize.OWN_MARRIAGE and {*halves(suit)} <= {*self.left}:
            return say("then_declare", marriage=marriage(suit))
        if prize is Prize.THEIR_MARRIAGE and self.pair.mostly(self.helped, least=0.15):
            return say("stops_marriage", marriage=marriage(suit))
        if prize is Prize.PARTNERS_MARRIAGE:
            return say("partner_declares", seat=seat, marriage=marriage(suit))
        if prize is Prize.BOLT:
            return say("no_bolt") if seat == self.me else say("their_bolt", seat=seat)
        return say("then_last_trick") if prize is Prize.LAST_TRICK else None

    def settled(self) -> Phrase | None:
        """Why the other defender is the one to starve."""
        pair, rival = self.pair, self.pair.rivals[0]
        if not self.facts.defending or rival == self.view.bidder:
            return None
        if self.facts.need <= 0:
            return say("already_made", seat=rival)
        either = self.good.made() & self.bad.made(), ~(self.good.made() | self.bad.made())
        decided = any(pair.mostly(playouts, least=0.8) for playouts in either)
        return say("contract_aside", seat=rival) if decided else None

    def next_winner(self) -> Phrase | None:
        """The goal of taking the lead now, which may also be a winner to lead next."""
        own = self.own
        waiting = own in self.left and own and not self.facts.above(own)
        if own and waiting and self.usual(self.in_time(self.better.card)):
            return say("then_lead", card=own)
        return self.goal()


def declared_suit(move: Move) -> Suit | None:
    """Of a move that declares. Four aces have none."""
    return move.card.suit if move.card in COUPLES[move.card.suit] else None
