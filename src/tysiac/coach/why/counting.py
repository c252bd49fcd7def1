"""A hand counted as players count it."""

from collections.abc import Sequence

from tysiac.cards import PACK, RANKS, SUITS, Card, card_points
from tysiac.coach.why.facts import Facts, of_suit
from tysiac.coach.why.phrases import joined, listed, marriage, phrase, say
from tysiac.position import Phase
from tysiac.protocol.explanations import CountLine, Phrase

FOLLOWING = 2.5
"""The points that players reckon on from each card that falls to a sure trick."""
ALL_CARDS = card_points(PACK)


class Count:
    """Of the whole hand, or of the part that a gift would leave."""

    def __init__(self, facts: Facts, parted: Sequence[Card] = ()) -> None:
        self._view = facts.view
        self.hand = [card for card in facts.hand if card not in parted]
        self.sure = _sure_cards(self.hand)
        self.marriages = facts.marriages(self.hand)
        falling = FOLLOWING * len(self.sure) * len(facts.others)
        self._tricks = min(5 * round((card_points(self.sure) + falling) / 5), ALL_CARDS)
        self.every_trick = len(self.sure) == len(self.hand) and facts.view.phase is Phase.CONTRACT
        if self.every_trick:
            self._tricks = ALL_CARDS
        self.total = self._tricks + sum(self.marriages.values())
        self.own = card_points(self.sure) + sum(self.marriages.values())
        """The part of the total that does not depend on what the others play."""

    @property
    def has_entry(self) -> bool:
        """Whether the bidder is sure of a lead that may declare."""
        return bool(self.sure) or self._view.rules.first_lead_marriage

    def step(self) -> Phrase:
        """The sum, with its parts."""
        parts = [
            phrase("why.part.marriage", marriage=marriage(s), points=n)
            for s, n in self.marriages.items()
        ]
        if self.every_trick:
            return say(
                "every_trick",
                total=self.total,
                parts=joined("and", [phrase("why.part.pack"), *parts]),
            )
        if self.sure:
            parts.insert(0, phrase("why.part.tricks", cards=listed(self.sure), points=self._tricks))
        if not parts:
            return say("nothing_sure")
        if len(parts) == 1:
            return say("count_one" if self.has_entry else "count_one_if_led", parts=parts[0])
        several = "count_if_all" if len(self.marriages) > 1 else "count"
        key = several if self.has_entry else "count_if_led"
        return say(key, total=self.total, parts=joined("and", parts))

    def table(self, contract: int) -> tuple[CountLine, ...]:
        """Line by line, with what is left to find for a contract, or to spare."""
        sure = phrase("why.count.tricks", cards=listed(self.sure))
        lines = [CountLine(sure if self.sure else phrase("why.count.none"), self._tricks)]
        for place, (suit, points) in enumerate(self.marriages.items()):
            key = "why.count.marriage" if self.has_entry and not place else "why.count.if_led"
            lines.append(CountLine(phrase(key, marriage=marriage(suit)), points))
        missing = contract - self.total
        to_find = "why.count.musik" if self._view.bidder is None else "why.count.play"
        label = phrase(to_find if missing > 0 else "why.count.spare", number=contract)
        return (*lines, CountLine(label, abs(missing)))


def _sure_cards(hand: Sequence[Card]) -> list[Card]:
    """The cards that win if led from the top: all of a suit, once the others' have fallen."""
    sure = []
    for suit in SUITS:
        held = of_suit(hand, suit)
        top = [card for card, rank in zip(held, RANKS, strict=False) if card.rank is rank]
        sure += held if len(top) + len(held) >= len(RANKS) else top
    return sure
