"""Lines about the card that the better move keeps, whether the other plays it or gives it away."""

from collections.abc import Iterator

from tysiac.cards import COUPLES, SUITS, Card, Rank
from tysiac.coach.why.causes import Prize
from tysiac.coach.why.comparison import Line, union
from tysiac.coach.why.facts import of_suit
from tysiac.coach.why.phrases import marriage, say, suit_name
from tysiac.coach.why.story import Story
from tysiac.formats.themes import Theme
from tysiac.moves import Kind


def doomed(story: Story) -> Iterator[Line]:
    """A ten goes now, since their ace would take it later."""
    ten = story.own
    if ten and ten in story.spent and ten.rank is Rank.TEN and (ace := story.facts.above(ten)):
        lost = story.bad.together(ten, ace[0])
        first = say("doomed", card=ten, cards=ace)
        if story.better.kind is Kind.GIVE:
            back = lost & story.good.taken(story.me, ten)
            yield from story.line(Theme.GIVE_CHEAPLY, back, first, say("comes_back"))
        yield from story.line(Theme.GIVE_CHEAPLY, lost, first)


def dead(story: Story) -> Iterator[Line]:
    """A card goes, since nobody can lead its suit."""
    card, kept, own = story.better.card, story.other.card, story.own
    if of_suit(story.facts.out, card.suit) or not of_suit(story.facts.out, kept.suit):
        return
    first = say("dead", card=card, suit=suit_name(card.suit))
    idle = ~story.bad.wins(story.me, card) & ~story.wins(card)
    if own and own.suit is kept.suit and own < kept and story.prize is Prize.WINNER:
        then = say("beside", card=kept, card_kept=own)
        yield from story.line(Theme.GIVE_CHEAPLY, idle, first, then)
    then = say("wins_later", card=kept)
    yield from story.line(Theme.GIVE_CHEAPLY, idle & story.wins(kept), first, then)
    if card.rank in (Rank.ACE, Rank.TEN) and story.prize is Prize.WINNER:
        yield from story.line(Theme.GIVE_CHEAPLY, idle, first)


def over(story: Story) -> Iterator[Line]:
    """Once the card kept has gone, their best card of the suit is a winner."""
    if story.prize in (Prize.OWN_MARRIAGE, Prize.LAST_TRICK):
        return
    for card in story.kept:
        held = [each for each in of_suit(story.facts.hand, card.suit) if each not in story.kept]
        for prey in story.facts.below(card)[:1]:
            if story.facts.above(card) or any(each < prey for each in held):
                continue
            wins = [
                union(traces.wins(seat, prey) for seat in story.pair.rivals)
                for traces in (story.good, story.bad)
            ]
            steps = [say("keep_over", card=card, card_caught=prey), story.instead()]
            if story.leads_a_winner():
                steps.reverse()
            yield from story.line(Theme.KEEP_WINNER, wins[1] & ~wins[0], *steps)


def beside(story: Story) -> Iterator[Line]:
    """A small card can follow suit, so that a higher one is played when it counts."""
    own, good, facts = story.own, story.good, story.facts
    if not own or own not in story.left or story.leading or len(facts.above(own)) != 1:
        return
    small = [card for card in of_suit(facts.hand, own.suit) if own < card]
    for card in story.kept:
        if small == [card]:
            follows = good.before(card, own) & ~good.led(card)
            first = say("beside", card=card, card_kept=own)
            yield from story.line(Theme.KEEP_LENGTH, follows, first, story.instead())


def still_wins(story: Story) -> Iterator[Line]:
    """The card kept takes a trick, where the one that goes would not."""
    idle = ~union(story.bad.wins(story.me, each) for each in story.spent)
    for card in story.kept:
        tops = story.facts.above(card)
        wins = story.wins(card) & ~story.bad.wins(story.me, card) & idle
        first = say("may_come_good", card=card, cards=tops) if tops else say("keep_high", card=card)
        rivalled = any(each < card for each in of_suit(story.spent, card.suit))
        if not story.leading and len(tops) <= 2 and not rivalled:
            yield from story.line(Theme.KEEP_WINNER, wins, first, say("idle", cards=story.spent))


def _outranks_spent(story: Story, card: Card) -> bool:
    """Whether a card is a better winner than any that goes in its place."""
    facts = story.facts
    if card.suit is story.view.trumps and not of_suit(story.spent, card.suit):
        return True
    rank = len(facts.above(card)), -card.points
    return all(rank < (len(facts.above(each)), -each.points) for each in story.spent)


def entry(story: Story) -> Iterator[Line]:
    for card in story.kept:
        first = say("keep_entry", card=card)
        if story.leading:
            first = say("lead_keep_entry", card=story.better.card, card_kept=card)
        own, goal = story.own, story.goal()
        if own and not goal and not story.facts.above(own):
            goal = say("then_lead", card=own)
        if goal and (story.leading or _outranks_spent(story, card)):
            back = story.gets_in(card) & story.in_time(card)
            yield from story.line(Theme.KEEP_ENTRY, back, first, goal)


def stopper(story: Story) -> Iterator[Line]:
    suit = story.cause.suit
    if story.prize is Prize.THEIR_MARRIAGE and suit and len(story.facts.others) > 1:
        for card in story.kept:
            first = say("keep_stopper", card=card, marriage=marriage(suit))
            yield from story.line(Theme.KEEP_LEAD, story.gets_in(card), first, story.instead())


def winner(story: Story) -> Iterator[Line]:
    """The card kept wins the trick in its suit, or catches their high card."""
    prey = story.cause.card
    for card in of_suit(story.kept, story.cause.suit):
        if story.prize is Prize.WINNER:
            yield from _how_it_wins(story, card, story.wins(card))
        elif story.prize is Prize.HIGH_CARD and prey in story.facts.out and prey and card < prey:
            caught = story.wins(card) & story.good.together(card, prey)
            first = say("wait_for", card=card, card_caught=prey)
            yield from story.line(Theme.KEEP_WINNER, caught, first, story.instead())


def higher(story: Story) -> Iterator[Line]:
    """The card kept wins where the card spent would not have."""
    instead = union(story.bad.wins(story.me, each) for each in story.spent)
    for card in story.kept:
        yield from _how_it_wins(story, card, story.wins(card) & ~instead)


def _how_it_wins(story: Story, card: Card, wins: int) -> Iterator[Line]:
    facts, suit, tops = story.facts, card.suit, story.facts.above(card)
    theme = Theme.KEEP_WINNER if story.playing else Theme.GIVE_CHEAPLY
    wins &= ~story.bad.wins(story.me, card)
    after = story.instead(), story.goal() if story.prize is Prize.BOLT else None
    if not tops and _outranks_spent(story, card):
        key = "keep_ace" if card.rank is Rank.ACE and not story.playing else "keep_high"
        yield from story.line(theme, wins, say(key, card=card), *after)
    elif not tops and story.playing and not story.leading:
        spent = story.better.card
        if len(of_suit(facts.out, suit)) > len(of_suit(facts.out, spent.suit)):
            first = say("likelier_led", card=card, cards=of_suit(facts.out, suit))
            yield from story.line(theme, wins & ~story.good.led(card), first, *after)
    if suit is story.view.trumps and not of_suit(story.spent, suit):
        yield from story.line(Theme.KEEP_LENGTH, wins, say("keep_trump", card=card), *after)
    elif story.adds_a_trump(card):
        declared = story.good.declares(story.me, COUPLES[suit])
        first = say("future_trump", card=card, suit=suit_name(suit))
        yield from story.line(Theme.KEEP_LENGTH, declared & wins, first, *after)
    leaders = [each for each in of_suit(story.left, suit) if each < card and not facts.above(each)]
    if tops and len(leaders) * len(facts.others) >= len(of_suit(facts.out, suit)):
        first = say("long_suit", card=card, cards=leaders, suit=suit_name(suit))
        yield from story.line(Theme.KEEP_LENGTH, wins, first, *after)
    if len(tops) == 1 and _outranks_spent(story, card):
        first = say("next_in_line", card=card, cards=tops)
        yield from story.line(theme, wins & story.good.before(tops[0], card), first, *after)


def length(story: Story) -> Iterator[Line]:
    """The seat's longest suit wins one more trick if it stays whole."""
    suit = story.cause.suit
    held = of_suit(story.left, suit)
    longest = all(len(held) > len(of_suit(story.left_by_other, card.suit)) for card in story.spent)
    longest &= all(len(held) >= len(of_suit(story.left, each)) for each in SUITS)
    if story.prize is Prize.WINNER and suit and longest and not of_suit(story.spent, suit):
        for card in of_suit(story.kept, suit)[: not story.leading and len(held) > 2]:
            first = say("keep_length", card=card, cards=held)
            yield from story.line(Theme.KEEP_LENGTH, story.helped, first, story.instead())


def last_trick(story: Story) -> Iterator[Line]:
    if story.prize is Prize.LAST_TRICK:
        for card in story.kept:
            first = say("keep_for_end", card=card)
            last = len(story.view.tricks) + len(story.facts.hand)
            late = story.wins(card) & story.good.in_trick(card, last)
            yield from story.line(Theme.KEEP_WINNER, late, first, story.goal(), story.instead())
