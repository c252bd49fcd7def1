"""Lines that start with the card led."""

from collections.abc import Iterator

from tysiac.cards import Rank
from tysiac.coach.why.causes import Prize
from tysiac.coach.why.comparison import Line, union
from tysiac.coach.why.facts import of_suit
from tysiac.coach.why.phrases import marriage, say, suit_name
from tysiac.coach.why.story import Story, declared_suit
from tysiac.formats.themes import Theme
from tysiac.moves import Kind


def before_the_entry(story: Story) -> Iterator[Line]:
    """The other lead is a winner that can as well be the way back in."""
    card, other = story.better.card, story.other.card
    if story.leading and other.suit is not card.suit and story.kept_back():
        first = say("lead_keep_entry", card=card, card_kept=other)
        yield from story.line(Theme.KEEP_ENTRY, story.gets_in(other), first, story.goal())
    elif story.leading and other.suit is card.suit and other < card and not story.facts.above(card):
        first = say("enough", card=card, card_kept=other)
        wins = story.takes(story.good, story.me) & story.wins(other)
        yield from story.line(Theme.KEEP_WINNER, wins, first, story.kept_back(), story.goal())


def cash(story: Story) -> Iterator[Line]:
    """A high card is led while it still wins, or for what falls under it."""
    card, facts, good, bad, me = story.better.card, story.facts, story.good, story.bad, story.me
    if story.better.kind is Kind.MARRIAGE or not story.leads_a_winner():
        return
    wins, theme, out = story.takes(good, me), Theme.CASH_ACES, of_suit(facts.out, card.suit)
    first = say("cash_ace" if card.rank is Rank.ACE else "cash", card=card)
    if story.other.kind is Kind.MARRIAGE:
        first = say("cash_first", cards=[card], marriage=marriage(declared_suit(story.other)))
    in_suit = story.cause.suit is card.suit
    if (in_suit or story.kept_back()) and story.other.card.suit is not card.suit:
        high = [each for each in of_suit(facts.hand, card.suit) if not facts.above(each)]
        for heir in of_suit(story.left, card.suit):
            tops = facts.above(heir)
            if 0 < len(tops) <= len(high):
                fallen = union(good.before(top, heir) & good.taken(me, top) for top in tops)
                fallen &= story.pair.every if in_suit else story.wins(heir)
                then = say("draws", cards=tops, card=heir)
                yield from story.line(
                    theme, wins & fallen & good.before(card, heir), first, then, story.kept_back()
                )
        for prey in (each for each in out[:in_suit] if each.rank is Rank.TEN):
            then = say("drops", card=prey)
            yield from story.line(
                theme, wins & story.now(good, prey), first, then, story.kept_back()
            )
    own = story.own
    if own and own.suit is card.suit and not facts.above(own):
        trumped, risk = bad.trumped(me, own), story.lead_lost()
        later = say("later_trumped", card=own)
        if not risk and 0 < len(out) < len(of_suit(facts.out, story.other.card.suit)):
            later = say("short_suit", card=own, cards=out)
        yield from story.line(theme, wins & trumped, first, risk, later)
        if risk:
            stranded = ~bad.wins(me, own) & ~trumped
            yield from story.line(
                theme, wins & stranded, first, risk, say("later_stranded", card=own)
            )


def run_suit(story: Story) -> Iterator[Line]:
    """The others cannot follow to the seat's long winners, and must spoil their hands."""
    if not story.leads_a_winner():
        return
    card, facts, good = story.better.card, story.facts, story.good
    run = facts.winners(card.suit)
    short = len(of_suit(facts.out, card.suit)) < len(run) * len(facts.others)
    if story.other.card.suit is card.suit or not short:
        return
    if story.better.kind is Kind.MARRIAGE or not story.holds(story.bad):
        return
    first = say("run_suit", cards=run) if run[1:] else say("cash", card=card)
    strays = (each for each in facts.out if each.suit is not card.suit)
    thrown = union(good.led(c) & story.wins(c) & good.together(c, s) for s in strays for c in run)
    then = "discard_or_trump" if facts.may_be_trumped(card) else "must_discard"
    steps = first, say(then, suit=suit_name(card.suit))
    yield from story.line(Theme.KEEP_LENGTH, thrown, *steps, story.kept_back() or story.goal())


def squeeze(story: Story) -> Iterator[Line]:
    """Other winners go first, and draw discards from the suit of the top card that is kept."""
    card, top, facts, good = story.better.card, story.other.card, story.facts, story.good
    out = of_suit(facts.out, top.suit)
    if top not in story.kept or card.suit is top.suit or facts.above(top):
        return
    safe = story.leads_a_winner() and not facts.may_be_trumped(card)
    if safe and story.cause.suit in (top.suit, None) and len(out) > 1:
        others = (c for c in facts.hand if c.suit is not top.suit)
        early = {c: good.led(c) & story.wins(c) & good.before(c, top) for c in others}
        thrown = union(first & good.together(c, each) for c, first in early.items() for each in out)
        first = say("winners_first", card=card, card_kept=top)
        then = say("may_unguard", suit=suit_name(top.suit), card=out[0])
        yield from story.line(Theme.KEEP_WINNER, thrown & story.wins(top), first, then)


def wait(story: Story) -> Iterator[Line]:
    """A suit does better when somebody else leads it."""
    card, facts, good, me = story.other.card, story.facts, story.good, story.me
    if card not in story.kept or story.better.card.suit is card.suit:
        return
    if story.cause.suit is not card.suit or story.prize not in (Prize.WINNER, Prize.HIGH_CARD):
        return
    held, out = of_suit(story.left, card.suit), of_suit(facts.out, card.suit)
    for ward in held:
        tops = facts.above(ward)
        theme = Theme.GUARD_TEN if ward.rank is Rank.TEN else Theme.KEEP_WINNER
        if ward == card and 0 < len(tops) <= 2 and _is_dearer(story):
            first = say("tops_are_out", card=card, cards=tops)
            beaten = story.now(story.bad, *tops) & ~union(
                good.taken(s, card) for s in story.pair.rivals
            )
            beaten &= story.takes(story.bad, *story.pair.rivals)
            yield from story.line(theme, beaten, first, story.instead())
        elif ward < card and len(tops) == 1 and ward == held[-1]:
            first = say("leave_guard", card=card, card_guarded=ward, cards=tops)
            yield from story.line(theme, story.gets_in(ward), first, story.instead())
    if out and not facts.above(card) and not story.holds(good):
        caught = story.wins(card) & good.together(card, out[0]) & ~story.now(story.bad, out[0])
        first = say("wait_for", card=card, card_caught=out[0])
        yield from story.line(Theme.KEEP_WINNER, caught, first, say("exit", card=story.better.card))
    led_to = union(story.gets_in(each) for each in held) & ~story.takes(good, me)
    if out and len(held) > 1:
        first = say("let_them_lead", cards=held, suit=suit_name(card.suit), card=out[0])
        yield from story.line(Theme.KEEP_WINNER, led_to, first, say("exit", card=story.better.card))


def _is_dearer(story: Story) -> bool:
    """Whether the other lead has more to lose, since the better one may be beaten as well."""
    card = story.better.card
    return card.points < story.other.card.points or not story.facts.above(card)


def for_the_lead(story: Story) -> Iterator[Line]:
    """The two leads leave different players on lead."""
    card, partner, good, bad = story.better.card, story.pair.partner, story.good, story.bad
    if partner is not None:
        passed = story.takes(good, partner) & ~story.takes(bad, partner)
        first = say("to_partner", card=card, seat=partner)
        yield from story.line(Theme.FEED_PARTNER, passed, first, story.goal() or story.kept_back())
    elif settled := story.settled():
        bidder, (rival,) = story.view.bidder, story.pair.rivals
        first = say("shut_out", card=card, seat=bidder, seat_rival=rival)
        shut_out = story.takes(good, bidder) & story.takes(bad, rival)
        yield from story.line(Theme.KEEP_LEAD, shut_out, first, settled)
    if story.holds(good) and (risk := story.lead_lost()):
        kept = story.takes(good, story.me) & ~story.takes(bad, story.me)
        yield from story.line(
            Theme.KEEP_LEAD, kept, say("keep_lead", card=card), story.next_winner(), risk
        )


def cheaply(story: Story) -> Iterator[Line]:
    """Either lead is lost, so the poorer card goes."""
    card, other = story.better.card, story.other.card
    about_it = story.own == other or story.prize in (Prize.THIS_TRICK, Prize.POINTS)
    if story.leading and story.kept and card.points < other.points and about_it:
        lost = ~story.takes(story.good, story.me) & story.takes(story.bad, *story.pair.rivals)
        yield from story.line(
            Theme.GIVE_CHEAPLY, lost, say("lose_cheaply", card=card, card_kept=other)
        )
