"""Lines that keep the seat's marriage alive until it can be declared, or stop one of theirs."""

from collections.abc import Iterator

from tysiac.cards import COUPLES, Suit
from tysiac.coach.why.causes import Prize
from tysiac.coach.why.comparison import Line, union
from tysiac.coach.why.facts import halves, of_suit
from tysiac.coach.why.phrases import marriage, say, suit_name
from tysiac.coach.why.story import Story
from tysiac.formats.themes import Theme
from tysiac.moves import Kind


def own(story: Story) -> Iterator[Line]:
    suit, better = story.cause.suit, story.better
    if story.prize is not Prize.OWN_MARRIAGE or Kind.MARRIAGE in (better.kind, story.other.kind):
        return
    named, points = marriage(suit), story.facts.marriages()[suit]
    if not {*halves(suit)} <= {*story.left}:
        return
    if broken := [card for card in story.kept if card in halves(suit)]:
        keep = say("keep_half", cards=broken, marriage=named, points=points)
        entry = story.entry(*halves(suit))
        way_in = say("in_to_declare", card=entry) if entry else None
        yield from story.line(Theme.KEEP_MARRIAGE, story.helped, keep, way_in)
    elif story.playing and story.holds(story.good):
        wins = story.takes(story.good, story.me) & ~story.takes(story.bad, story.me)
        first = say("win_to_declare", card=better.card, marriage=named)
        yield from story.line(Theme.WIN_BEFORE_DECLARING, wins, first, story.lead_lost())
    if suit:
        yield from _guard(story, suit)
    if not story.playing:
        yield from _high_trump(story)


def _guard(story: Story, suit: Suit) -> Iterator[Line]:
    """A third card of the suit can follow to their ace in place of the king or queen."""
    bad, tops = story.bad, story.facts.above(COUPLES[suit][0])
    pulled = union(bad.played(story.me, card) & ~bad.led(card) for card in COUPLES[suit])
    small = {*of_suit(story.left_by_other, suit)} - {*COUPLES[suit]}
    for guard in of_suit(story.kept, suit):
        if guard not in COUPLES[suit] and len(small) < len(tops):
            follows = story.in_time(guard) & ~story.good.led(guard)
            keep = say("guards_marriage", card=guard, marriage=marriage(suit))
            then = say("pulled", cards=tops[:1])
            yield from story.line(Theme.KEEP_MARRIAGE, pulled & follows, keep, then)


def _high_trump(story: Story) -> Iterator[Line]:
    """The ten or ace of a marriage's suit decides who has the lead after it is declared."""
    married = story.facts.marriages(story.left)
    for card in story.kept:
        if card.suit in married and card < COUPLES[card.suit][0]:
            first = say("high_trump", card=card, suit=suit_name(card.suit))
            against = union(story.bad.wins(seat, card) for seat in story.pair.rivals)
            yield from story.line(Theme.KEEP_ENTRY, against, first, say("or_against_you"))
            then = say("in_to_declare", card=card)
            yield from story.line(Theme.KEEP_ENTRY, story.gets_in(card), first, then)


def theirs(story: Story) -> Iterator[Line]:
    suit = story.cause.suit
    if story.prize is not Prize.THEIR_MARRIAGE or suit is None:
        return
    if not story.playing:
        yield from _half_given(story, suit)
        return
    yield from _break_up(story, suit)
    card, good = story.better.card, story.good
    rivals = story.pair.rivals if story.cause.seat is None else (story.cause.seat,)
    shut_out = story.takes(story.bad, *rivals) & ~story.takes(good, *rivals)
    threat = say("would_declare", marriage=marriage(suit), cards=COUPLES[suit])
    if story.other.kind is Kind.MARRIAGE:
        return
    if story.holds(good):
        first = say("keep_lead" if story.leading else "take_lead", card=card)
        yield from story.line(Theme.KEEP_LEAD, shut_out, first, story.lead_lost(), threat)
    for seat in (each for each in story.facts.others if each not in rivals):
        first = say("shut_out", card=card, seat=seat, seat_rival=rivals[0])
        then = say("rival_would_declare", seat=rivals[0], marriage=marriage(suit))
        yield from story.line(Theme.KEEP_LEAD, shut_out & story.takes(good, seat), first, then)


def _break_up(story: Story, suit: Suit) -> Iterator[Line]:
    """A lead of their marriage's suit forces out its king or queen."""
    card, other, good, facts = story.better.card, story.other, story.good, story.facts
    couple, theme = COUPLES[suit], Theme.BREAK_MARRIAGE
    forcing = story.holds(good) or story.view.rules.head_trick or len(of_suit(facts.out, suit)) <= 3
    if story.leading and card.suit is suit and other.card.suit is not suit and forcing:
        steps = (
            say("break_marriage", card=card, cards=couple),
            say("broken", marriage=marriage(suit)),
        )
        why_this_one = story.kept_back() or story.lead_lost()
        yield from story.line(theme, story.now(good, *couple), *steps, why_this_one)
    if story.holds(good) and not story.holds(story.bad) and other.kind is not Kind.MARRIAGE:
        first = say("keep_lead" if story.leading else "take_lead", card=card)
        for each in of_suit(story.left, suit):
            pulled = good.led(each) & union(good.together(each, half) for half in couple)
            if each not in other.cards and not facts.above(each):
                then = say("then_break", card=each, cards=couple)
                yield from story.line(theme, pulled, first, then)


def _half_given(story: Story, suit: Suit) -> Iterator[Line]:
    gifts = [card for card in story.other.seen if card in COUPLES[suit]]
    missing = [card for card in COUPLES[suit] if card in story.facts.out]
    if story.other.kind is not Kind.GIVE or len(gifts) != 1 or not missing:
        return
    (gift,), named, theme = gifts, marriage(suit), Theme.HALF_MARRIAGE
    if gift in story.kept:
        keep = say("half_marriage", card=gift, cards=missing, marriage=named)
        yield from story.line(theme, story.helped, keep, say("blocks"), story.instead())
        return
    wrong, right = (story.facts.others[m.cards.index(gift)] for m in (story.other, story.better))
    if wrong != right:
        first = say("give_to", card=gift, seat=right)
        then = say("other_half", seat=wrong, card=missing[0], marriage=named)
        yield from story.line(theme, story.bad.held(wrong, missing[0]), first, then)
