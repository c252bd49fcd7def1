"""A real deal as far as it was entered, and what is to be entered next.

It is played on the ordinary engine, with made-up cards wherever the player has seen none. The
player's view holds none of those, so it is the view of the real deal.
"""

from dataclasses import dataclass, field
from functools import cached_property

from tysiac.coach.asking.clues import Clues
from tysiac.deal import Deal
from tysiac.moves import Kind, Move
from tysiac.position import Cards, Phase
from tysiac.protocol.ask import ME, Subject
from tysiac.scoring import Ending
from tysiac.view import View, view_of

HANDS = (Subject.HAND, Subject.FULL_HAND)
MUSIKS = (Subject.MUSIK, Subject.OWN_MUSIK)
PARTING = (Subject.GIVE, Subject.DISCARD)
PICKING = (*HANDS, *MUSIKS, *PARTING)
"""The questions that are answered with one card after another."""


@dataclass(frozen=True)
class Entered:
    """`hand`, `musik` and `parted` are the cards that the player has named, in that order."""

    deal: Deal
    with_musik: bool = False
    clues: Clues = field(default_factory=Clues)
    hand: Cards = ()
    musik: Cards = ()
    parted: Cards = ()

    @cached_property
    def view(self) -> View:
        """It shows made-up cards while the hand or the musik is asked for, and once it is over."""
        return view_of(self.deal, ME)

    @cached_property
    def subject(self) -> Subject:
        deal = self.deal
        if len(self.hand) < self._hand_size and (self.with_musik or self.view.hand):
            return Subject.FULL_HAND if self.with_musik else Subject.HAND
        if len(self.musik) < len(deal.musiks[0]) and (self.with_musik or self._musik_shown):
            return Subject.OWN_MUSIK if self.with_musik else Subject.MUSIK
        if self.with_musik and deal.bidder is None:
            return Subject.WINNING_BID
        if deal.phase in (Phase.GIVE, Phase.DISCARD) and not self.seen_parts:
            return Subject.PLAYING_ON
        return Subject(deal.phase.value)

    @property
    def has_choice(self) -> bool:
        """Whether the player has more than one move, with every card of the view entered."""
        return self.subject.value == self.deal.phase.value and len(self.view.legal_moves) > 1

    @property
    def chosen(self) -> Cards:
        """The cards named so far in answer to this question."""
        if self.subject in HANDS:
            return self.hand
        if self.subject in MUSIKS:
            return self.musik
        return self.parted if self.subject in PARTING else ()

    @property
    def count(self) -> int:
        """How many entries this question takes."""
        if self.subject in HANDS:
            return self._hand_size
        if self.subject in MUSIKS:
            return len(self.deal.musiks[0])
        return len(self.seen_parts) if self.subject in PARTING else 1

    @property
    def receiver(self) -> int | None:
        """Who gets the gift that is asked about."""
        if self.subject is not Subject.GIVE or self.deal.turn is None:
            return None
        return self.deal.after(self.deal.turn)[self.seen_parts[len(self.parted)]]

    @cached_property
    def seen_parts(self) -> tuple[int, ...]:
        """Which of the two cards that the bidder is about to part with the player gets to see."""
        deal = self.deal
        assert deal.turn is not None
        any_two = Move(Kind(deal.phase.value), deal.hands[deal.turn][:2])
        _, seen = view_of(deal.play(any_two), ME).history[-1]
        return tuple(order for order, card in enumerate(seen.cards) if card)

    @property
    def _hand_size(self) -> int:
        return len(self.deal.dealt[ME]) + self.with_musik * len(self.deal.musiks[0])

    @property
    def _musik_shown(self) -> bool:
        result = self.deal.result
        if result is None:
            return bool(self.view.musik)
        # A musik that was hidden in play is turned up for the dealer of four to score.
        return result.outcome.ending is Ending.PLAYED and self.deal.sitter is not None
