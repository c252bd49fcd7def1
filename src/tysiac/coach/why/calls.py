"""Explaining bids, contracts, concessions and redeals."""

from collections.abc import Iterator
from functools import partial

from tysiac.auction import OPENING
from tysiac.bots.kernels import Traces
from tysiac.coach.why.advice import Advice
from tysiac.coach.why.causes import Difference, causes, contrast
from tysiac.coach.why.comparison import COARSE_GAP, Comparison, Stated
from tysiac.coach.why.conditions import hangs_on
from tysiac.coach.why.counting import ENOUGH_AUCTIONS, chance_of, counted, sure_cards
from tysiac.coach.why.events import (
    Happening,
    Topic,
    auction_events,
    declares,
    halves,
    is_others_miss,
    is_reset,
    own_marriages,
    stakes,
)
from tysiac.coach.why.phrases import marriage, phrase
from tysiac.formats.themes import Theme
from tysiac.moves import PASS, Kind, Move
from tysiac.protocol.explanations import Phrase
from tysiac.view import View

ENDINGS = (Kind.CONCEDE, Kind.REDEAL)
DOUBTFUL = 0.65
"""A marriage that is declared less often than this should not be counted on."""
NOTABLE = 0.1
HOPELESS, UNLIKELY, LIKELY, SAFE = 0.15, 0.35, 0.65, 0.8
"""Chances of making a contract. Advice that speaks of risk must agree with the chance beside it."""
SAME, LEAST_RISK = 0.03, 0.01


def ending(pair: Comparison) -> tuple[Advice, list[Phrase]]:
    """One of the moves ends the deal."""
    view, stop = pair.view, pair.better.kind in ENDINGS
    end, go_on = (pair.better, pair.other) if stop else (pair.other, pair.better)
    key = f"why.end.{end.kind}" if stop else f"why.go_on.{end.kind}"
    if stop and end.kind is Kind.CONCEDE and _is_rospis(view):
        key = "why.end.rospis"
    sentences = []
    if view.bidder == view.seat and go_on.kind not in ENDINGS:
        made = chance_of(view, pair.analysis, go_on)
        assert made is not None
        sentences.append(phrase("why.playing_on", often=pair.state(made)))
        better, other = (pair.analysis.option(move) for move in (go_on, end))
        dearer = other.points - other.edge > better.points - better.edge
        if end.kind is Kind.CONCEDE and not stop and made.frequency < UNLIKELY and dearer:
            key = "why.go_on.cheaper"
        elif not stop and made.frequency < HOPELESS:
            return Advice(Theme.WHEN_TO_CONCEDE, _on_average(pair)), sentences
    return Advice(Theme.WHEN_TO_CONCEDE, phrase(key)), [*sentences, _on_average(pair)]


def _is_rospis(view: View) -> bool:
    """Whether the button that concedes says so, and not "bomba"."""
    return view.rules.concede.startswith("rospis")


def _on_average(pair: Comparison) -> Phrase:
    first, second = pair.condition(pair.better), pair.condition(pair.other)
    if pair.points > 0:
        return phrase("why.on_average", first=first, second=second, count=pair.points)
    return phrase("why.for_the_game", first=first)


def contract(pair: Comparison) -> tuple[Advice, list[Phrase]]:
    """Both moves name a contract."""
    better, other = pair.better, pair.other
    sentences, score = list(_both_chances(pair)), _score_cause(pair)
    if score:
        sentences.insert(0, contrast(pair, score))
    if score and is_reset(score.event):
        return Advice(Theme.WATCH_SCORE, phrase("why.do.mind_reset")), sentences
    if better.number > other.number:
        theme = Theme.WATCH_SCORE if score else Theme.COUNT_BEFORE_RAISING
        return Advice(theme, phrase("why.do.raise", number=better.number)), sentences
    sentences += _doubtful_marriage(pair, other)
    made = Happening(Topic.CONTRACT, other.number, Traces.made, Phrase("why.event.made_any"))
    for cause in causes(pair, [made]):
        sentences += hangs_on(pair, cause)
    low, high = (pair.analysis.option(move).made for move in (better, other))
    if high < SAFE:
        return Advice(Theme.COUNT_BEFORE_RAISING, _too_high(pair, other)), sentences
    if low - high < LEAST_RISK:
        return Advice(Theme.WATCH_SCORE if score else None), sentences
    words = phrase("why.do.not_worth", points=other.number - better.number, number=other.number)
    return Advice(Theme.COUNT_BEFORE_RAISING, words), sentences


def auction(pair: Comparison) -> tuple[Advice, list[Phrase]]:
    """Both moves are calls, in the dark or not."""
    view, moves = pair.view, (pair.better, pair.other)
    found, score = causes(pair, auction_events(view)), _score_cause(pair)
    bids = [move for move in moves if move.kind in (Kind.BID, Kind.DARK)]
    if not score and (tactic := _tactic(pair, found)):
        return tactic
    sentences = list(_both_chances(pair) if len(bids) > 1 else _one_chance(pair, bids[0]))
    if beaten := _pays_to_defend(pair, found):
        words = phrase("why.do.defend", number=pair.other.number)
        told = (contrast(pair, cause) for cause in (beaten, score) if cause)
        return Advice(None, words), [*sentences, *told]
    # The chance of making a bid already says how its player fares.
    unsaid = [cause for cause in found if not sentences or cause.event.topic is Topic.OTHERS_BID]
    sentences += [contrast(pair, cause) for cause in ([score] if score else unsaid[:1])]
    if pair.other.number > pair.better.number and not _is_safe(pair, pair.other):
        sentences += _doubtful_marriage(pair, pair.other)
    return _auction_advice(pair, score), sentences


def _pays_to_defend(pair: Comparison, found: list[Difference]) -> Difference | None:
    """The cause, if a bid would most likely be made, but after a pass another player goes down."""
    if pair.better != PASS or pair.other.kind is not Kind.BID:
        return None
    made = chance_of(pair.view, pair.analysis, pair.other)
    if not made or made.frequency < LIKELY:
        return None
    missed = (cause for cause in found if is_others_miss(cause.event))
    return next((c for c in missed if pair.frequency(PASS, c.event.question) > 1 / 2), None)


def _is_safe(pair: Comparison, bid: Move) -> bool:
    """Goes by the count where the bid wins the auction too seldom to have a chance."""
    made = chance_of(pair.view, pair.analysis, bid)
    return made.frequency >= SAFE if made else counted(pair.view) >= bid.number


def _tactic(pair: Comparison, found: list[Difference]) -> tuple[Advice, list[Phrase]] | None:
    """A bid that is mostly not made, and pays because it is outbid or can be conceded."""
    view, bid = pair.view, pair.better
    if bid.kind is not Kind.BID or bid.number < pair.other.number:
        return None
    made = chance_of(view, pair.analysis, bid)
    if made and made.frequency >= UNLIKELY:
        return None
    bidder = partial(Traces.bidder, seat=view.seat)
    others = [contrast(pair, each) for each in found if each.event.topic is Topic.OTHERS_BID][:1]
    others = others or [_on_average(pair)]

    def outbid(traces: Traces) -> int:
        return traces.every & ~bidder(traces)

    def stopped(traces: Traces) -> int:
        return traces.every & ~traces.played_out()

    if pair.frequency(bid, outbid) > 1 / 2:
        pushed = phrase("why.outbid", often=pair.often(bid, outbid))
        return Advice(None, phrase("why.do.push", number=bid.number)), [pushed, *others]
    won = bidder(pair.traces[bid])
    conceded = (won & stopped(pair.traces[bid])).bit_count() / won.bit_count()
    if conceded < UNLIKELY:
        return None
    then = phrase("why.then_concede", often=pair.state(Stated(bid, stopped, bidder, conceded)))
    key = "why.do.block_rospis" if _is_rospis(view) else "why.do.block"
    return Advice(Theme.WHEN_TO_CONCEDE, phrase(key, number=bid.number)), [then, *others]


def _auction_advice(pair: Comparison, score: Difference | None) -> Advice:
    view, better, other = pair.view, pair.better, pair.other
    if better.kind in (Kind.DARK, Kind.LOOK):
        return Advice(Theme.COUNT_BEFORE_BIDDING, phrase(f"why.blind.{better.kind}"))
    count = counted(view)
    if better.number < other.number:
        safe = _is_safe(pair, other)
        if safe and better == PASS:
            return Advice(Theme.WATCH_SCORE if score else None, _on_average(pair))
        needless = better.kind is Kind.BID and (safe or count >= other.number)
        words = phrase("why.do.no_jump") if needless else _too_high(pair, other)
        if PASS not in view.legal_moves and better == view.legal_moves[0] and not needless:
            words = phrase("why.do.open_low", number=better.number)
        return Advice(Theme.COUNT_BEFORE_BIDDING, words)
    if other.kind is Kind.BID:
        return Advice(Theme.BID_GOOD_HAND, phrase("why.do.jump", number=better.number))
    if view.rules.on_barrel(view.scores[view.seat]):
        return Advice(Theme.WATCH_SCORE, phrase("why.do.only_as_bidder"))
    if score and score.event.points < -OPENING:
        return Advice(Theme.WATCH_SCORE, phrase("why.do.outbid"))
    made, bid = chance_of(view, pair.analysis, better), better.number
    how = "if_led" if _lacks_entry(view) else "enough" if count >= bid else "within_reach"
    if count < bid:
        risky = not made or made.frequency < 1 / 2
    else:
        risky = how == "enough" and made is not None and made.frequency < LIKELY
    if risky:
        return Advice(Theme.BID_GOOD_HAND, phrase("why.do.compete", number=bid))
    return Advice(Theme.BID_GOOD_HAND, phrase(f"why.do.{how}", total=count, number=bid))


def _lacks_entry(view: View) -> bool:
    """Whether the hand's marriages wait on a trick that it is not sure to win."""
    return bool(own_marriages(view)) and not (sure_cards(view) or view.rules.first_lead_marriage)


def _too_high(pair: Comparison, move: Move) -> Phrase:
    view, count = pair.view, counted(pair.view)
    if _lacks_entry(view):
        return phrase("why.do.no_entry", number=move.number)
    if not count:
        return phrase("why.do.nothing_sure", number=move.number)
    if count < move.number:
        return phrase("why.do.short", total=count, number=move.number, points=move.number - count)
    return phrase("why.do.not_sure", total=count, number=move.number)


def _both_chances(pair: Comparison) -> Iterator[Phrase]:
    lower, higher = sorted((pair.better, pair.other), key=lambda move: move.number)
    low, high = (chance_of(pair.view, pair.analysis, move) for move in (lower, higher))
    if low is None or high is None:
        return
    numbers, gap = {"low": lower.number, "high": higher.number}, low.frequency - high.frequency
    if gap >= SAME:
        often, seldom = (pair.state(each, fine=gap < COARSE_GAP) for each in (low, high))
        yield phrase("why.both_chances", often=often, seldom=seldom, **numbers)
    elif gap > -COARSE_GAP / 2 and higher.kind is Kind.CONTRACT:
        raising, points = higher == pair.better, higher.number - lower.number
        if raising == (high.frequency > 1 / 2):
            key = "why.same_chance" if raising else "why.both_fail"
            yield phrase(key, often=pair.state(high), points=points, **numbers)


def _one_chance(pair: Comparison, bid: Move) -> Iterator[Phrase]:
    """A bid against a pass or a look."""
    if not (made := chance_of(pair.view, pair.analysis, bid)):
        return
    if bid.kind is Kind.DARK:
        yield phrase("why.dark_chance", often=pair.state(made))
        return
    passing = pair.other if bid == pair.better else pair.better
    points = round(pair.analysis.option(passing).points)
    key = "why.bid_or_defend" if points >= 5 else "why.bid_chance"
    yield phrase(key, number=bid.number, often=pair.state(made), points=points)


def _doubtful_marriage(pair: Comparison, move: Move) -> list[Phrase]:
    """A marriage in the count that often goes undeclared, when the seat plays as bidder."""
    seat, traces = pair.view.seat, pair.traces[move]

    def bidder(each: Traces) -> int:
        return each.bidder(seat) & each.played_out()

    played = bidder(traces).bit_count()
    for suit in own_marriages(pair.view) if played >= 2 * ENOUGH_AUCTIONS else ():
        question = partial(declares, (seat,), halves(suit))
        frequency = (question(traces) & bidder(traces)).bit_count() / played
        if frequency < DOUBTFUL:
            often = pair.state(Stated(move, question, bidder, frequency))
            return [phrase("why.doubtful", marriage=marriage(suit), often=often)]
    return []


def _score_cause(pair: Comparison) -> Difference | None:
    found = causes(pair, stakes(pair.view))
    return next((cause for cause in found if cause.net >= NOTABLE * pair.count), None)
