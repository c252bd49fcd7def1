"""Lines about the card that the better move keeps, whether the other plays it or gives it away."""

from collections.abc import Iterator

from tysiac.cards import COUPLES, SUITS, Card, Rank, Suit
from tysiac.coach.why.causes import Prize
from tysiac.coach.why.comparison import Line, union
from tysiac.coach.why.facts import of_suit
from tysiac.coach.why.phrases import marriage, say, suit_name
from tysiac.coach.why.story import Story
from tysiac.formats.themes import Theme
from tysiac.moves import Kind


def guard(story: Story) -> Iterator[Line]:
    """A small card goes under their top card, and the seat's next best survives."""
    good, hand = story.good, story.facts.hand
    for card in reversed(story.kept):
        for ward in (each for each in of_suit(story.left, card.suit) if each < card):
            tops = story.facts.above(ward)
            others = [
                c for c in of_suit(hand, card.suit) if ward < c and c not in story.other.cards
            ]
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
            drive = say("keep_to_drive", card=card, cards=tops)
            yield from story.line(Theme.DRIVE_OUT, spent & good.led(card), drive, last)
            if ward == story.own:
                falls = story.bad.together(tops[0], ward)
                yield from story.line(theme, falls, first, say("or_falls", card=ward, cards=tops))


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
        goal = story.goal() or (story.own and say("then_lead", card=story.own))
        if goal and (story.leading or _outranks_spent(story, card)):
            back = story.gets_in(card) & story.in_time(card)
            yield from story.line(Theme.KEEP_ENTRY, back, first, goal)


def stopper(story: Story) -> Iterator[Line]:
    suit = story.cause.suit
    if story.prize is Prize.THEIR_MARRIAGE and suit:
        for card in story.kept:
            first = say("keep_stopper", card=card, marriage=marriage(suit))
            yield from story.line(Theme.KEEP_LEAD, story.gets_in(card), first, story.instead())


def void(story: Story) -> Iterator[Line]:
    rest = [card for card in story.facts.hand if card not in story.other.cards]
    trumping = of_suit(story.left, story.view.trumps) or story.facts.marriages(story.left)
    suits, instead = ({card.suit for card in hand} for hand in (story.left, rest))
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
    elif suit in facts.marriages(story.left) and not of_suit(story.spent, suit):
        declared = story.good.declares(story.me, COUPLES[suit])
        first = say("future_trump", card=card, suit=suit_name(suit))
        yield from story.line(Theme.KEEP_LENGTH, declared & wins, first, *after)
    leaders = [each for each in of_suit(story.left, suit) if each < card and not facts.above(each)]
    if tops and len(leaders) * len(facts.others) >= len(of_suit(facts.out, suit)) - 1 and leaders:
        first = say("long_suit", card=card, cards=leaders, suit=suit_name(suit))
        yield from story.line(Theme.KEEP_LENGTH, wins, first, *after)
    if len(tops) == 1 and _outranks_spent(story, card):
        first = say("next_in_line", card=card, cards=tops)
        yield from story.line(theme, wins & story.good.before(tops[0], card), first, *after)


def length(story: Story) -> Iterator[Line]:
    """The seat's longest suit wins one more trick if it stays whole."""
    suit = story.cause.suit
    held = of_suit(story.left, suit)
    rest = [card for card in story.facts.hand if card not in story.other.cards]
    longest = all(len(held) > len(of_suit(rest, card.suit)) for card in story.spent)
    if story.prize is Prize.WINNER and suit and longest and not of_suit(story.spent, suit):
        for card in of_suit(story.kept, suit)[: not story.leading and len(held) > 1]:
            first = say("keep_length", card=card, cards=held)
            yield from story.line(Theme.KEEP_LENGTH, story.helped, first, story.instead())


def last_trick(story: Story) -> Iterator[Line]:
    if story.prize is Prize.LAST_TRICK:
        for card in story.kept:
            first = say("keep_for_end", card=card)
            late = story.wins(card) & story.good.takes_last(story.me)
            yield from story.line(Theme.KEEP_WINNER, late, first, story.goal(), story.instead())
