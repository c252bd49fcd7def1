"""Lines that make the seat's next best card high: by driving out their top card, or by a guard."""

from collections.abc import Iterator

from tysiac.cards import Card, Rank
from tysiac.coach.why.causes import Prize
from tysiac.coach.why.comparison import Line, union
from tysiac.coach.why.facts import halves, of_suit
from tysiac.coach.why.phrases import marriage, say
from tysiac.coach.why.story import Story, declared_suit
from tysiac.formats.themes import Theme
from tysiac.moves import Kind
from tysiac.protocol.explanations import Phrase


def drive_out(story: Story) -> Iterator[Line]:
    """A lower card is spent on the one that tops the seat's next best. It need not be led."""
    card, facts, good = story.better.card, story.facts, story.good
    held = of_suit(story.left, card.suit)
    for heir in held:
        tops = facts.above(heir)
        equals = [each for each in held if facts.above(each) == tops]
        if not 0 < len(tops) <= 2 or not facts.heads(card) or card < tops[-1] or heir != equals[0]:
            continue
        falls = story.now(good, *tops) if len(tops) > 1 else good.before(tops[0], heir)
        wins = union(map(story.wins, equals))
        if story.own and story.own.suit is heir.suit:
            falls &= wins
        elif story.prize is Prize.OWN_MARRIAGE:
            falls &= story.now(good, *tops) & story.in_time(card)
        elif story.leading and len(tops) == 1 and story.other.card.suit is not card.suit:
            falls &= story.now(good, *tops) & wins
        elif story.leading and len(tops) == 1 and story.other.kind is Kind.MARRIAGE:
            falls &= wins & good.declares(story.me, halves(card.suit))
        elif story.leading and len(tops) == 1 and card < story.other.card:
            falls &= story.now(good, *tops) & ~story.now(story.bad, *tops)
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
        above = [card for card in tops if card < other]
        if other < story.better.card and story.usual(story.now(story.bad, *above)):
            return say("or_falls_now", card=other, cards=above)
        cheap = [card for card in facts.above(other) if story.better.card < card]
        return say("too_low", card=other, cards=cheap) if cheap else None
    winner = not facts.above(other) or other.suit is story.view.trumps
    if winner and story.usual(story.gets_in(other)):
        return say("while_entry", card=other)
    return story.way_back(heir)


def guard(story: Story) -> Iterator[Line]:
    """A small card goes under their top card, and the seat's next best survives."""
    good = story.good
    for card in reversed(story.kept):
        for ward in (each for each in of_suit(story.left, card.suit) if each < card):
            tops = story.facts.above(ward)
            others = [each for each in of_suit(story.left_by_other, card.suit) if ward < each]
            if len(tops) != 1 or len(others) > 1:
                continue
            spent = good.together(card, tops[0]) & good.before(card, ward)
            last = say("then_high", card=ward)
            if story.prize is Prize.OWN_MARRIAGE:
                spent &= story.gets_in(ward) & story.in_time(ward)
                last = say("in_to_declare", card=ward)
            elif ward != story.own:
                continue
            theme = Theme.GUARD_TEN if ward.rank is Rank.TEN else Theme.KEEP_LENGTH
            first = say("guards", card=card, card_guarded=ward)
            under = say("goes_under", card=card, cards=tops)
            yield from story.line(theme, spent & ~good.led(card), first, under, last)
            if len(story.facts.above(card)) <= 2:
                drive = say("keep_to_drive", card=card, cards=tops)
                yield from story.line(Theme.DRIVE_OUT, spent & good.led(card), drive, last)
            if ward == story.own:
                falls = story.bad.together(tops[0], ward)
                yield from story.line(theme, falls, first, say("or_falls", card=ward, cards=tops))
