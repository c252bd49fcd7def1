"""Lines about trumps: drawing or forcing out theirs, and making room for the seat's own."""

from collections.abc import Iterator

from tysiac.cards import COUPLES, SUITS, Suit
from tysiac.coach.why.causes import Prize
from tysiac.coach.why.comparison import Line, union
from tysiac.coach.why.facts import of_suit
from tysiac.coach.why.phrases import say, suit_name
from tysiac.coach.why.story import Story
from tysiac.formats.themes import Theme

SMALL_CARDS = 4
"""The points that two small cards usually add to a trick."""


def draw(story: Story) -> Iterator[Line]:
    """Their trumps are drawn or forced out, so that they do not fall on the seat's winners."""
    card, good, bad, me = story.better.card, story.good, story.bad, story.me
    trumps = story.trumps_after(story.better)
    out = of_suit(story.facts.out, trumps)
    spent = story.now(good, *out)
    if card.suit is trumps:
        first, theme = say("draw_trumps", card=card, cards=out), Theme.DRAW_TRUMPS
    elif _is_too_dear(story):
        return
    else:
        first, theme = say("force_trump", card=card, cards=out), Theme.MIND_TRUMPS
    wards = [story.own] if story.own else story.kept
    for ward in wards:
        if ward.suit is not trumps and ward != card and story.other.card.suit is not trumps:
            saved = spent & bad.trumped(me, ward) & ~good.trumped(me, ward)
            yield from story.line(
                theme, saved, first, say("then_safe", card=ward), story.way_back(ward)
            )


def force(story: Story) -> Iterator[Line]:
    """A side suit makes them trump, while the seat keeps a winner to come back with."""
    card, trumps = story.better.card, story.trumps_after(story.better)
    out, back = of_suit(story.facts.out, trumps), story.kept_back()
    if card.suit not in (trumps, story.other.card.suit) and back and not _is_too_dear(story):
        spent = story.now(story.good, *out) & story.gets_in(story.other.card)
        first = say("force_trump", card=card, cards=out)
        yield from story.line(Theme.MIND_TRUMPS, spent, first, back)


def _is_too_dear(story: Story) -> bool:
    """Whether a bidder who trumps the lead has all but made the contract."""
    return story.facts.defending and 0 < story.facts.need <= story.better.card.points + SMALL_CARDS


def none_to_draw(story: Story) -> Iterator[Line]:
    """The last trumps do more on their winners than as leads."""
    card, trumps = story.other.card, story.view.trumps
    if card in story.kept and card.suit is trumps and not of_suit(story.facts.out, trumps):
        ruffs = union(map(story.gets_in, of_suit(story.left, trumps)))
        if story.better.card.suit is not trumps:
            first = say("none_to_draw", card=card)
            yield from story.line(Theme.KEEP_ENTRY, ruffs, first, story.instead())


def would_be_trumped(story: Story) -> Iterator[Line]:
    card, facts = story.other.card, story.facts
    out = of_suit(facts.out, story.view.trumps)
    about_it = story.own == card or story.prize in (Prize.THIS_TRICK, Prize.POINTS)
    if card not in story.kept or not about_it or not out:
        return
    trumped = story.bad.trumped(story.me, card)
    if story.better.card.points >= card.points:
        trumped &= ~story.good.trumped(story.me, story.better.card)
    shown = [seat for seat in facts.others if facts.has_shown_out(seat, card.suit)]
    void = next((seat for seat in shown if story.usual(story.bad.taken(seat, card))), None)
    if void is None:
        first = say("may_be_trumped", card=card, cards=out)
    else:
        first = say("shown_void", card=card, seat=void, suit=suit_name(card.suit))
    later = say("wins_later", card=card) if story.usual(story.wins(card)) else None
    yield from story.line(Theme.MIND_TRUMPS, trumped, first, story.instead(), later)


def length(story: Story) -> Iterator[Line]:
    """A small card of the suit to be declared gains a trick, though not always by winning it."""
    if story.leading:
        return
    good = story.good
    tricks = (sum(t.wins(story.me, c) for c in story.facts.hand) for t in (good, story.bad))
    gained = good.more(*tricks) if story.prize is Prize.POINTS else story.helped
    for card in story.kept:
        suit = card.suit
        if story.adds_a_trump(card) and card not in COUPLES[suit]:
            declared = good.declares(story.me, COUPLES[suit]) & gained
            first = say("future_trump", card=card, suit=suit_name(suit))
            another = story.prize is Prize.OWN_MARRIAGE and story.cause.suit is not suit
            goal = story.goal() if another else None
            yield from story.line(Theme.KEEP_LENGTH, declared, first, goal, story.instead())


def void(story: Story) -> Iterator[Line]:
    trumping = of_suit(story.left, story.view.trumps) or story.facts.marriages(story.left)
    suits, instead = ({card.suit for card in hand} for hand in (story.left, story.left_by_other))
    if not trumping or not suits < instead or (story.playing and story.holds(story.good)):
        return
    for suit in (each for each in SUITS if each in instead - suits):
        first = say("void", cards=of_suit(story.better.seen, suit), suit=suit_name(suit))
        then = say("then_ruff" if story.view.trumps else "ruff_once_declared")
        yield from story.line(Theme.MAKE_VOID, _ruffs(story, suit), first, then)


def _ruffs(story: Story, suit: Suit) -> int:
    """Where the seat trumps a lead of a suit."""
    good, cards = story.good, of_suit(story.facts.out, suit)
    seats = story.facts.others
    return union(good.trumped(s, c) & good.taken(story.me, c) for c in cards for s in seats)
