"""Lines about when to declare, and which marriage first."""

from collections.abc import Iterator

from tysiac.cards import card_points
from tysiac.coach.why.causes import Prize
from tysiac.coach.why.comparison import Line, union
from tysiac.coach.why.facts import halves, of_suit
from tysiac.coach.why.phrases import marriage, say, suit_name
from tysiac.coach.why.story import Story, declared_suit
from tysiac.formats.themes import Theme
from tysiac.moves import Kind
from tysiac.protocol.explanations import Phrase


def now(story: Story) -> Iterator[Line]:
    """Only the better move declares."""
    better, other = story.better, story.other
    if better.kind is not Kind.MARRIAGE or other.kind is Kind.MARRIAGE:
        return
    suit = declared_suit(better)
    named, points, theme = marriage(suit), story.facts.marriages()[suit], Theme.DECLARE_IN_TIME
    if other.card in halves(suit):
        first = say("say_so", marriage=named, points=points, card=other.card)
        yield from story.line(theme, story.helped, first)
    elif story.prize is Prize.OWN_MARRIAGE and story.cause.suit is suit:
        first = say("declare_now", marriage=named, points=points)
        later = say("no_second_chance", card=other.card)
        yield from story.line(theme, story.helped, first, later)
    elif suit:
        first, own = say("make_trumps", marriage=named, suit=suit_name(suit)), story.own
        if own and own in story.left and story.view.trumps:
            trumped = story.bad.trumped(story.me, own)
            yield from story.line(theme, trumped, first, say("then_safe", card=own))
        if trumps := of_suit(story.left, suit):
            then = say("trumps_work", cards=trumps)
            yield from story.line(theme, story.helped, first, then, story.goal())


def order(story: Story) -> Iterator[Line]:
    """Each move declares, and not the same marriage."""
    if not story.better.kind is story.other.kind is Kind.MARRIAGE:
        return
    suit, later = declared_suit(story.better), declared_suit(story.other)
    if suit is later:
        return
    theme, worth = Theme.MARRIAGE_ORDER, story.facts.marriages()
    first = say("declare_first", marriage=marriage(suit))
    both = story.good.declares(story.me, halves(later))
    kept = story.takes(story.good, story.me) & ~story.takes(story.bad, story.me)
    stays = say("stay_for_second", card=story.better.card, marriage=marriage(later))
    yield from story.line(theme, kept & both, first, stays, story.lead_lost())
    if worth[later] < story.facts.need <= worth[suit] and not story.facts.defending:
        makes = say("declare_makes", marriage=marriage(suit), points=worth[suit])
        yield from story.line(theme, ~story.bad.made(), makes)
    if worth[suit] > worth[later] and not story.holds(story.bad):
        richer = say("richer_first", marriage=marriage(suit), points=worth[suit])
        yield from story.line(theme, ~story.bad.declares(story.me, halves(suit)), richer)
    trumps, instead = (of_suit(story.facts.hand, each) for each in (later, suit))
    ends = [
        (story.gets_in(card) & both, say("trump_for_second", card=card, marriage=marriage(later)))
        for card in instead
        if card in story.left
    ]
    if later and len(trumps) > len(instead):
        longer = both, say("last_is_trumps", marriage=marriage(later))
        ends = [*ends, longer] if story.prize is Prize.OWN_MARRIAGE else [longer, *ends]
    for playouts, then in ends:
        yield from story.line(theme, playouts, first, then)


def not_yet(story: Story) -> Iterator[Line]:
    """Only the other move declares, while the hand has tricks to take first."""
    card, facts = story.better.card, story.facts
    if story.other.kind is not Kind.MARRIAGE or story.better.kind is Kind.MARRIAGE:
        return
    suit = declared_suit(story.other)
    if not story.leads_a_winner():
        return
    winners = [
        each
        for each in story.left
        if not facts.above(each) and each not in halves(suit) and each.suit is not suit
        if story.usual(story.wins(each) & story.good.before(each, story.other.card))
    ]
    first = say("cash_first", cards=sorted((card, *winners)), marriage=marriage(suit))
    risk = story.lead_lost()
    enough = card_points((card, *winners)) + facts.marriages()[suit] >= facts.need > 0
    if enough and not facts.defending and not story.view.trumps and story.pair.for_the_contract:
        last: Phrase | None = say("that_makes_it", number=story.view.contract)
    else:
        last = _harm(story, risk)
    if steps := [*filter(None, (risk, last))]:
        yield from story.line(Theme.CASH_ACES, story.takes(story.good, story.me), first, *steps)


def _harm(story: Story, risk: Phrase | None) -> Phrase | None:
    """What declaring at once leads to."""
    bad, me, facts = story.bad, story.me, story.facts
    if story.prize is Prize.THEIR_MARRIAGE and facts.above(story.other.card):
        return say("they_declare", marriage=marriage(story.cause.suit))
    trumps = declared_suit(story.other)
    high = [card for card in facts.hand if not facts.above(card) and card.suit is not trumps]
    for card in (each for each in high if story.usual(story.wins(each) & ~bad.wins(me, each))):
        if story.usual(bad.trumped(me, card)):
            return say("later_trumped", card=card)
        if risk:
            return say("later_stranded", card=card)
    changed = union(bad.declares(seat, facts.out) for seat in facts.others)
    return say("their_trumps") if risk and not facts.defending and story.usual(changed) else None


def spoils_trumps(story: Story) -> Iterator[Line]:
    """Only the other move declares, and the new trumps suit the others."""
    own, suit = story.own, story.trumps_after(story.other)
    if story.better.kind is Kind.MARRIAGE or suit is story.view.trumps:
        return
    first = say("not_yet", card=story.better.card, marriage=marriage(suit))
    if own and own.suit is not suit and (out := of_suit(story.facts.out, suit)):
        trumped = story.bad.trumped(story.me, own)
        then = say("trumps_hurt", card=own, cards=out)
        yield from story.line(Theme.MIND_TRUMPS, trumped, first, then)
