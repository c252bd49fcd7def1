"""Lines for naming a contract, and for ending the deal instead."""

from collections.abc import Iterator

from tysiac.coach.why.comparison import Comparison, Line
from tysiac.coach.why.counting import Count
from tysiac.coach.why.phrases import say
from tysiac.coach.why.prospects import Prospects
from tysiac.formats.themes import Theme
from tysiac.moves import Kind
from tysiac.protocol.explanations import Phrase
from tysiac.view import cost_of_conceding

ENDINGS = (Kind.CONCEDE, Kind.REDEAL)


def lines(pair: Comparison) -> Iterator[Line]:
    better, other = pair.better, pair.other
    high = max(better, other, key=lambda move: move.number)
    hand = Prospects(pair, high, high.number)
    yield from _by_the_score(pair)
    if high == better and pair.accounts_for(hand.made):
        for steps in hand.sources():
            yield Line(Theme.NAME_FULL_VALUE, (say("raise", number=high.number), *steps), hand.made)
    if high == other and pair.accounts_for(hand.missed):
        if not pair.mostly(pair.good.made(), least=0.2):
            steps = say("lose_least", number=better.number), hand.count.step()
            yield Line(Theme.COUNT_BEFORE_RAISING, steps, hand.missed)
        for steps in hand.faults(better.number):
            last = say("settle_for", number=better.number)
            yield Line(Theme.COUNT_BEFORE_RAISING, (*steps, last)[:3], hand.missed)


def _by_the_score(pair: Comparison) -> Iterator[Line]:
    view, good, bad, number = pair.view, pair.good, pair.bad, pair.better.number
    rules, total = view.rules, view.scores[view.seat]
    wins = pair.change(good.wins_game(view.seat), bad.wins_game(view.seat))
    if pair.accounts(wins):
        key = "wins_game" if number > pair.other.number else "enough_to_win"
        hand = Prospects(pair, pair.better, number)
        for steps in hand.sources():
            yield Line(
                Theme.WATCH_SCORE, (say(key, total=total, number=number), *steps), wins.helped
            )
    if rules.reset_555 and total + pair.other.number == 555 and pair.accounts_for(bad.made()):
        yield Line(Theme.WATCH_SCORE, (say("mind_reset", number=pair.other.number),), bad.made())
    reaches = rules.barrel and total + pair.other.number < rules.barrel <= total + number
    if reaches and pair.points <= 0 and pair.accounts_for(good.made()):
        first = say("reach_barrel", number=number, total=rules.barrel)
        for steps in Prospects(pair, pair.better, number).sources():
            yield Line(Theme.WATCH_SCORE, (first, *steps), good.made())
    capped = rules.barrel_holds and rules.barrel and total < rules.barrel <= total + number
    if capped and number < pair.other.number and pair.accounts_for(pair.every & ~bad.made()):
        first = say("enough_for_barrel", number=number, total=rules.barrel)
        yield Line(Theme.WATCH_SCORE, (first,), pair.every & ~bad.made())


def endings(pair: Comparison) -> Iterator[Line]:
    """One of the moves concedes or asks for a redeal."""
    view, stop = pair.view, pair.better.kind in ENDINGS
    end, go_on = (pair.better, pair.other) if stop else (pair.other, pair.better)
    theme = Theme.WHEN_TO_CONCEDE
    if view.bidder != view.seat or go_on.kind in ENDINGS:
        yield Line(theme, tuple(_without_a_contract(pair)), pair.every)
        return
    hand = Prospects(pair, go_on, go_on.number or view.bid)
    rospis = view.rules.concede.startswith("rospis")
    if stop and pair.accounts_for(hand.missed):
        last = say("redeal" if end.kind is Kind.REDEAL else "rospis" if rospis else "bomba")
        for steps in hand.faults():
            yield Line(theme, (*steps[:2], last), hand.missed)
        yield Line(theme, (last,), hand.missed)
    if stop:
        return
    gift = max(cost_of_conceding(view)[s] for s in pair.facts.others) * (end.kind is Kind.CONCEDE)
    last = say("play_on_or_pay", points=gift) if gift > 0 else say("play_on")
    if pair.gain(hand.made) >= pair.gain(hand.missed):
        for steps in hand.sources():
            yield Line(theme, (*steps, last), hand.made)
    if gift > 0 and pair.accounts_for(hand.missed):
        yield Line(theme, (say("conceding_pays_them", points=gift),), hand.missed)


def _without_a_contract(pair: Comparison) -> Iterator[Phrase]:
    count = Count(pair.facts)
    if pair.better.kind is Kind.REDEAL:
        yield from (count.step(), say("redeal"))
    elif pair.better.kind is Kind.CONCEDE:
        yield say("rospis" if pair.view.rules.concede.startswith("rospis") else "bomba")
    else:
        yield say("keep_cards")
        if pair.view.bidder is not None and pair.accounts_for(pair.every & ~pair.good.made()):
            yield say(
                "may_go_down", seat=pair.view.bidder, number=pair.view.contract or pair.view.bid
            )
        elif count.total:
            yield count.step()
