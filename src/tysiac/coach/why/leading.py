"""Lines that start with the card led."""

from collections.abc import Iterator

from tysiac.cards import Card, Rank
from tysiac.coach.why.causes import Prize
from tysiac.coach.why.comparison import Line, union
from tysiac.coach.why.facts import of_suit
from tysiac.coach.why.phrases import marriage, say, suit_name
from tysiac.coach.why.story import Story, declared_suit
from tysiac.formats.themes import Theme
from tysiac.moves import Kind
from tysiac.protocol.explanations import Phrase


def drive_out(story: Story) -> Iterator[Line]:
    """A lower card is spent on the one that tops the seat's next best. It need not be led."""
    card, facts, good = story.better.card, story.facts, story.good
    for heir in of_suit(story.left, card.suit):
        tops = facts.above(heir)
        if not 0 < len(tops) <= 2 or not facts.heads(card) or card < tops[-1]:
            continue
        falls = story.now(good, *tops) if len(tops) > 1 else good.before(tops[0], heir)
        if story.own and story.own.suit is heir.suit:
            falls &= story.wins(heir)
        elif story.prize is Prize.OWN_MARRIAGE:
            falls &= story.now(good, *tops) & story.in_time(card)
        else:
            continue
        only = facts.above(card) == tops and len(tops) == 1
        # Only a trump could head the trick instead, and then the duty would lapse.
        untrumped = story.trumps_after(story.better) in (None, card.suit)
        forced = only and untrumped and story.leading and story.view.rules.head_trick
        first = say(
            "force_out" if forced else "drive_out" if only else "try_out", card=card, cards=tops
        )
        then = say("then_high" if len(tops) == 1 else "then_wins", card=heir)
        yield from story.line(Theme.DRIVE_OUT, falls, first, then, _why_now(story, heir, tops))


def _why_now(story: Story, heir: Card, tops: list[Card]) -> Phrase | None:
    """What is wrong with the other card, or else the way back to the lead."""
    other, facts = story.other.card, story.facts
    if story.other.kind is Kind.MARRIAGE and story.better.kind is not Kind.MARRIAGE:
        declared = story.good.declares(story.me, [other]) | story.in_time(story.better.card)
        waits = say("marriage_waits", marriage=marriage(declared_suit(story.other)))
        return story.way_back(heir) or (waits if story.usual(declared) else None)
    if other.suit is heir.suit:
        if other < story.better.card and story.usual(story.now(story.bad, *tops)):
            return say("or_falls_now", card=other, cards=tops)
        cheap = [card for card in facts.above(other) if story.better.card < card]
        return say("too_low", card=other, cards=cheap) if cheap else None
    winner = not facts.above(other) or other.suit is story.view.trumps
    if winner and story.usual(story.gets_in(other)):
        return say("while_entry", card=other)
    return story.way_back(heir)


def on_trumps(story: Story) -> Iterator[Line]:
    """Their trumps are drawn or forced out, so that they do not fall on the seat's winners."""
    card, good, bad, me = story.better.card, story.good, story.bad, story.me
    trumps = story.trumps_after(story.better)
    out = of_suit(story.facts.out, trumps)
    spent = story.now(good, *out)
    if card.suit is trumps:
        first, theme = say("draw_trumps", card=card, cards=out), Theme.DRAW_TRUMPS
    else:
        first, theme = say("force_trump", card=card, cards=out), Theme.MIND_TRUMPS
    wards = [story.own] if story.own else story.kept if story.prize is Prize.POINTS else []
    for ward in wards:
        if ward.suit is not trumps and ward != card and story.other.card.suit is not trumps:
            saved = spent & bad.trumped(me, ward) & ~good.trumped(me, ward)
            yield from story.line(
                theme, saved, first, say("then_safe", card=ward), story.way_back(ward)
            )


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


def cash(story: Story) -> Iterator[Line]:
    """A high card is led while it still wins, or for what falls under it."""
    card, facts, good, bad, me = story.better.card, story.facts, story.good, story.bad, story.me
    if facts.above(card) or story.better.kind is Kind.MARRIAGE or not story.holds(good):
        return
    wins, theme, out = story.takes(good, me), Theme.CASH_ACES, of_suit(facts.out, card.suit)
    first = say("cash_ace" if card.rank is Rank.ACE else "cash", card=card)
    if story.other.kind is Kind.MARRIAGE:
        first = say("cash_first", cards=[card], marriage=marriage(declared_suit(story.other)))
    if story.cause.suit is card.suit and story.other.card.suit is not card.suit:
        high = [each for each in of_suit(facts.hand, card.suit) if not facts.above(each)]
        for heir in of_suit(story.left, card.suit):
            tops = facts.above(heir)
            if 0 < len(tops) <= len(high):
                fallen = union(good.before(top, heir) & good.taken(me, top) for top in tops)
                then = say("draws", cards=tops, card=heir)
                yield from story.line(
                    theme, wins & fallen & good.before(card, heir), first, then, _kept_back(story)
                )
        for prey in (each for each in out[:1] if each.rank is Rank.TEN):
            then = say("drops", card=prey)
            yield from story.line(
                theme, wins & story.now(good, prey), first, then, _kept_back(story)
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


def _kept_back(story: Story) -> Phrase | None:
    card = story.other.card
    if card in story.kept and not story.facts.above(card) and story.usual(story.gets_in(card)):
        return say("stays_entry", card=card)
    return None


def run_suit(story: Story) -> Iterator[Line]:
    """The others cannot follow to the seat's long winners, and must spoil their hands."""
    card, facts, good = story.better.card, story.facts, story.good
    run = [each for each in of_suit(facts.hand, card.suit) if not facts.above(each)]
    short = len(of_suit(facts.out, card.suit)) < len(run) * len(facts.others)
    if card not in run or story.other.card.suit is card.suit or not short or not story.holds(good):
        return
    if story.better.kind is Kind.MARRIAGE or not story.holds(story.bad):
        return
    strays = (each for each in facts.out if each.suit is not card.suit)
    thrown = union(good.led(c) & story.wins(c) & good.together(c, s) for s in strays for c in run)
    steps = say("run_suit", cards=run), say("must_discard", suit=suit_name(card.suit))
    yield from story.line(Theme.KEEP_LENGTH, thrown, *steps, _kept_back(story) or story.goal())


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
        if ward == card and 0 < len(tops) <= 2:
            first = say("tops_are_out", card=card, cards=tops)
            beaten = story.now(story.bad, *tops) & ~union(
                good.taken(s, card) for s in story.pair.rivals
            )
            yield from story.line(theme, beaten, first, story.instead())
        elif ward < card and len(tops) == 1:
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


def for_the_lead(story: Story) -> Iterator[Line]:
    """The two leads leave different players on lead."""
    card, partner, good, bad = story.better.card, story.pair.partner, story.good, story.bad
    if partner is not None:
        passed = story.takes(good, partner) & ~story.takes(bad, partner)
        first = say("to_partner", card=card, seat=partner)
        yield from story.line(Theme.FEED_PARTNER, passed, first, story.goal() or _kept_back(story))
    if story.holds(good) and (risk := story.lead_lost()):
        kept = story.takes(good, story.me) & ~story.takes(bad, story.me)
        yield from story.line(
            Theme.KEEP_LEAD, kept, say("keep_lead", card=card), story.next_winner(), risk
        )


def cheaply(story: Story) -> Iterator[Line]:
    """Either lead is lost, so the poorer card goes."""
    card, other = story.better.card, story.other.card
    about_it = story.own == other or story.prize in (Prize.THIS_TRICK, Prize.POINTS)
    if story.kept and card.points < other.points and about_it:
        lost = ~story.takes(story.good, story.me) & story.takes(story.bad, *story.pair.rivals)
        yield from story.line(
            Theme.GIVE_CHEAPLY, lost, say("lose_cheaply", card=card, card_kept=other)
        )
