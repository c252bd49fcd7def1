"""Lines in which the points that the bidder still needs decide."""

from collections.abc import Iterator

from tysiac.cards import card_points
from tysiac.coach.why.comparison import Comparison, Line
from tysiac.coach.why.phrases import say
from tysiac.formats.themes import Theme
from tysiac.moves import Kind
from tysiac.position import Phase
from tysiac.protocol.explanations import Phrase

CLOSE = 30
"""A bidder who lacks no more than this is within a trick or two of the contract."""


def need(pair: Comparison) -> Phrase | None:
    """What the bidder lacks, where that is why a few points matter."""
    facts = pair.facts
    if pair.view.phase is not Phase.PLAY or not (0 < facts.need <= CLOSE and pair.for_the_contract):
        return None
    if facts.defending:
        return say("they_need", seat=pair.view.bidder, count=facts.need)
    return say("you_need", count=facts.need)


def lines(pair: Comparison) -> Iterator[Line]:
    """One of the two cards settles the contract in this very trick."""
    view, facts, lacking = pair.view, pair.facts, need(pair)
    if (
        lacking is None
        or view.bidder is None
        or Kind.MARRIAGE in (pair.better.kind, pair.other.kind)
    ):
        return
    card, other = pair.better.card, pair.other.card
    short = facts.need - card_points(each for _, each in view.trick)
    if facts.defending:
        handed = pair.bad.takes_next(view.bidder) & ~pair.good.made()
        if card.points < short <= other.points and pair.accounts_for(handed):
            steps = lacking, say("would_hand_over", card=other), say("so_play", card=card)
            yield Line(Theme.GIVE_CHEAPLY, steps, handed)
        return
    safe = not facts.may_be_trumped(card)
    last = len(view.trick) == len(facts.others)
    if card.points >= short and facts.heads(card) and (last or (safe and not facts.above(card))):
        yield Line(Theme.CASH_ACES, (lacking, say("brings_them", card=card)), pair.gaining)
