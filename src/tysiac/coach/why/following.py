"""Lines that start with a card played to another's lead."""

from collections.abc import Iterator

from tysiac.coach.why.arithmetic import need
from tysiac.coach.why.causes import Prize
from tysiac.coach.why.comparison import Line, union
from tysiac.coach.why.phrases import say
from tysiac.coach.why.story import Story
from tysiac.formats.themes import Theme
from tysiac.protocol.explanations import Phrase
from tysiac.tricks import winning


def to_win(story: Story) -> Iterator[Line]:
    """At least one of the two cards takes the trick."""
    card, other, facts = story.better.card, story.other.card, story.facts
    good, bad = story.takes(story.good, story.me), story.takes(story.bad, story.me)
    missed = None if facts.heads(other) else say("would_lose", card=other)
    tops = [top for top in facts.above(other) if card < top]
    if not missed and tops and story.usual(story.now(story.bad, *tops)):
        missed = say("too_low", card=other, cards=tops)
    first = say("take_lead", card=card)
    yield from story.line(Theme.KEEP_LEAD, good & ~bad, first, story.next_winner(), missed)
    if other < card and other.suit is card.suit:
        enough = say("enough", card=card, card_kept=other)
        yield from story.line(Theme.KEEP_WINNER, good & bad, enough, _later(story))
    elif story.own == card:
        first = say("win_while_you_can", card=card)
        trumped = story.bad.trumped(story.me, card)
        yield from story.line(
            Theme.CASH_ACES, good & trumped, first, say("later_trumped", card=card)
        )
        yield from story.line(Theme.CASH_ACES, good & bad, first, say("or_lost", card=card))
    if later := _later(story):
        duck, partner = say("duck", card=card, card_kept=other), story.pair.partner
        seat, best = winning(story.view.trick, story.view.trumps)
        if seat == partner:
            theirs = say("partner_has_it", seat=seat, card=best)
            yield from story.line(Theme.KEEP_WINNER, bad & ~good, theirs, duck, later)
        yield from story.line(Theme.KEEP_WINNER, bad & ~good, duck, later, story.goal())


def _later(story: Story) -> Phrase | None:
    """What the higher card does if it is kept."""
    card = story.other.card
    shown_out = all(story.facts.has_shown_out(seat, card.suit) for seat in story.pair.rivals)
    below = [] if shown_out else story.facts.below(card)
    if not story.usual(story.wins(card)):
        return None
    meets = {each: story.good.together(card, each) for each in below}
    prey = [each for each in below if story.pair.mostly(meets[each], story.helped, 0.3)]
    if story.cause.card in below:
        prey = [story.cause.card]
    if below and (prey or not story.facts.above(card)):
        return say("takes_later", card=card, cards=(prey or below)[:1])
    return say("wins_later", card=card)


def to_their_trick(story: Story) -> Iterator[Line]:
    """Somebody else takes the trick, and the question is what to put on it."""
    if story.leading:
        return
    card, other, pair = story.better.card, story.other.card, story.pair
    richer = max(card, other, key=lambda each: each.points)
    about_points = story.prize in (Prize.THIS_TRICK, Prize.POINTS) or story.own == richer
    about_points |= story.prize is Prize.HIGH_CARD and story.cause.suit is card.suit is other.suit
    # A single point is the reason only when the contract hangs on a few.
    if abs(card.points - other.points) < (1 if need(pair) else 2) or not about_points:
        return
    yield from _richer(story) if richer == card else _poorer(story)
    if richer == other and story.prize is not Prize.WINNER:
        lost = ~story.takes(story.bad, story.me) & ~story.takes(story.good, story.me)
        lost &= ~union(story.good.taken(seat, other) for seat in pair.rivals)
        yield from story.line(Theme.GIVE_CHEAPLY, lost, say("cheapest", card=card, card_kept=other))


def _richer(story: Story) -> Iterator[Line]:
    card, partner = story.better.card, story.pair.partner
    if partner is not None and story.pair.mostly(story.takes(story.good, partner), least=0.3):
        likely = story.pair.mostly(story.takes(story.good, partner), least=0.7)
        steps = (
            say("feed" if likely else "feed_in_case", card=card, seat=partner),
            say("out_of_their_reach", seat=story.view.bidder, points=card.points),
        )
        yield from story.line(Theme.FEED_PARTNER, story.takes(story.good, partner), *steps)
    if settled := story.settled():
        first = say("unload", card=card, seat=story.view.bidder)
        yield from story.line(
            Theme.GIVE_CHEAPLY, story.takes(story.good, story.view.bidder), first, settled
        )


def _poorer(story: Story) -> Iterator[Line]:
    card, other = story.better.card, story.other.card
    later = say("wins_later", card=other) if story.usual(story.wins(other)) else None
    for seat in story.pair.rivals:
        lost = story.takes(story.bad, seat)
        if story.pair.mostly(lost, least=0.3):
            sure = len(story.view.trick) == len(story.facts.others) and lost == story.pair.every
            first = say(
                "theirs_anyway" if sure else "not_on_theirs", card=card, card_kept=other, seat=seat
            )
            yield from story.line(Theme.GIVE_CHEAPLY, lost, first, later, story.settled())
