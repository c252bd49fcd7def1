"""Lines for the auction."""

from collections.abc import Callable, Iterator

from tysiac.auction import OPENING, UNMARRIED_LIMIT
from tysiac.bots.kernels import Traces
from tysiac.coach.why.comparison import Comparison, Line, union
from tysiac.coach.why.facts import halves
from tysiac.coach.why.phrases import marriage, say
from tysiac.coach.why.prospects import Prospects
from tysiac.formats.themes import Theme
from tysiac.moves import PASS, Kind
from tysiac.protocol.explanations import Phrase

Telling = Callable[[Comparison, Prospects, int], Iterator[Line]]
SOUND = 0.6
"""A bid that is made this often is no gamble."""


def lines(pair: Comparison) -> Iterator[Line]:
    """The playouts are sorted by how the higher call ends, and the end that gains most is told."""
    better = pair.better
    if better.kind in (Kind.DARK, Kind.LOOK):
        yield Line(Theme.COUNT_BEFORE_BIDDING, (say(better.kind),), pair.every)
        return
    high = max(better, pair.other, key=lambda move: move.number)
    hand = Prospects(pair, high, high.number)
    outbid, sound = pair.every & ~hand.mine, pair.mostly(hand.made, hand.mine, SOUND)
    ends: list[tuple[Telling, int]]
    if high == better:
        yield from _for_the_game(pair, hand)
        lost = outbid | (hand.missed & ~hand.conceded)
        ends = [(_to_make, hand.made), (_to_concede, hand.conceded), (_to_hinder, lost)]
    else:
        ends = [(_to_defend, hand.made | outbid), (_too_high, hand.missed)]
    ranked = sorted(ends, key=lambda end: -pair.gain(end[1]))
    # A sound bid gains or loses most in its rare ends, but those are not why it is chosen.
    whole = ends[0][0], pair.every
    for tell, playouts in [whole, *ranked] if sound else [*ranked, whole]:
        if pair.accounts_for(playouts):
            yield from tell(pair, hand, playouts)


def _leader(pair: Comparison) -> int | None:
    """The player whose bid stands."""
    view = pair.view
    return next((seat for seat in pair.facts.others if 0 < view.bid == view.bids[seat]), None)


def _theirs(pair: Comparison, traces: Traces) -> int:
    return union(map(traces.bidder, pair.facts.others))


def _scores(traces: Traces, seat: int) -> int:
    return traces.bidder(seat) & traces.made()


def _for_the_game(pair: Comparison, hand: Prospects) -> Iterator[Line]:
    view, number, total = pair.view, hand.number, pair.view.scores[hand.me]
    won = hand.made & pair.good.wins_game(hand.me) & ~pair.bad.wins_game(hand.me)
    if total + number >= view.rules.target and pair.accounts_for(won):
        for steps in hand.sources():
            yield Line(
                Theme.WATCH_SCORE, (say("bid_to_win", number=number, total=total), *steps), won
            )
    for seat in pair.facts.others:
        stopped = pair.change(pair.bad.wins_game(seat), pair.good.wins_game(seat))
        if pair.accounts(stopped) and pair.mostly(pair.bad.bidder(seat), stopped.helped):
            first = say("stop_leader", number=number, seat=seat, total=view.scores[seat])
            yield Line(Theme.WATCH_SCORE, (first, say("better_than_losing")), stopped.helped)
        denied = _scores(pair.bad, seat) & ~_scores(pair.good, seat)
        if view.rules.on_barrel(view.scores[seat]) and pair.accounts_for(denied):
            first = say("outbid_barrel", number=number, seat=seat, total=view.scores[seat])
            yield Line(Theme.WATCH_SCORE, (first, hand.count.step()), denied)
    frozen = pair.other == PASS and view.rules.on_barrel(total)
    if frozen and pair.accounts_for(hand.made):
        for steps in hand.sources():
            yield Line(Theme.WATCH_SCORE, (say("only_as_bidder", number=number), *steps), hand.made)


def _to_make(pair: Comparison, hand: Prospects, playouts: int) -> Iterator[Line]:
    number, made = hand.number, playouts & hand.made
    if pair.other != PASS:
        shut_out = made & ~pair.bad.bidder(hand.me)
        if pair.accounts_for(shut_out):
            yield Line(Theme.BID_GOOD_HAND, (_jump(pair), hand.count.step()), shut_out)
    elif pair.accounts_for(made):
        enough = hand.count.total >= number and hand.count.has_entry
        last = say("enough_to_bid" if enough else "worth_bidding", number=number)
        for steps in hand.sources():
            yield Line(Theme.BID_GOOD_HAND, (*steps, last), made)


def _jump(pair: Comparison) -> Phrase:
    number = pair.better.number
    limited = number == UNMARRIED_LIMIT and pair.view.rules.bid_limit != "none"
    return say("jump_to_limit" if limited else "jump", number=number)


def _to_concede(pair: Comparison, hand: Prospects, conceded: int) -> Iterator[Line]:
    yield Line(Theme.WHEN_TO_CONCEDE, (say("block", number=hand.number), _way_out(pair)), conceded)


def _way_out(pair: Comparison) -> Phrase:
    return say("then_rospis" if pair.view.rules.concede.startswith("rospis") else "then_bomba")


def _to_hinder(pair: Comparison, hand: Prospects, playouts: int) -> Iterator[Line]:
    """The bid is not made, but the others would have done better still."""
    good, bad, leader, more = pair.good, pair.bad, _leader(pair), []
    if leader is not None and pair.other == PASS:
        more.append(say("cheap_musik", seat=leader, number=pair.view.bid))
    if pair.mostly(hand.conceded, hand.mine):
        more.append(_way_out(pair))
    pushed = _theirs(pair, good) & good.more(good.winning_bid(), bad.winning_bid())
    if leader is not None and pair.accounts_for(pushed):
        yield Line(Theme.BID_GOOD_HAND, (say("push", number=hand.number), *more), pushed)
    denied = playouts & _theirs(pair, bad) & bad.made() & ~_theirs(pair, good)
    if pair.accounts_for(denied):
        first = say("block", number=hand.number) if pair.other == PASS else _jump(pair)
        yield Line(Theme.BID_GOOD_HAND, (first, *more), denied)


def _too_high(pair: Comparison, hand: Prospects, missed: int) -> Iterator[Line]:
    beaten = _theirs(pair, pair.good) & ~pair.good.made()
    if pair.better != PASS:
        last = say("no_jump", number=pair.better.number)
    elif len(hand.count.sure) > 1 and pair.mostly(beaten, least=0.4):
        last = say("so_defend", cards=hand.count.sure)
    else:
        last = say("so_pass")
    for steps in hand.faults():
        yield Line(Theme.COUNT_BEFORE_BIDDING, (*steps, last)[:3], missed)
    if pair.better != PASS:
        yield Line(Theme.COUNT_BEFORE_BIDDING, (last,), missed)


def _to_defend(pair: Comparison, hand: Prospects, playouts: int) -> Iterator[Line]:
    """After the lower call another player is left with the contract, and goes down."""
    good, view, leader, number = pair.good, pair.view, _leader(pair), pair.better.number
    beaten = playouts & _theirs(pair, good) & ~good.made()
    plan = tuple(_defence(pair, hand, beaten)) if pair.accounts_for(beaten) else ()
    if pair.better != PASS:
        if plan:
            yield Line(Theme.PASS_AND_DEFEND, (say("let_them_bid", number=number), *plan), beaten)
        yield Line(Theme.COUNT_BEFORE_BIDDING, (say("no_jump", number=number),), playouts)
    elif plan:
        if leader is not None and pair.mostly(good.bidder(leader), beaten):
            last = all(view.passed[seat] for seat in pair.facts.others if seat != leader)
            stuck = last and view.rules.forced_opening and view.bid == OPENING
            first = say("stuck" if stuck else "leave_with", seat=leader, number=view.bid)
            yield Line(Theme.PASS_AND_DEFEND, (first, *plan), beaten)
        yield Line(Theme.PASS_AND_DEFEND, (say("pass_and_defend"), *plan), beaten)
    elif pair.better == PASS:
        for suit in hand.count.marriages:
            declared = playouts & good.declares(hand.me, halves(suit))
            if pair.mostly(declared) and pair.accounts_for(declared):
                steps = say("pass_and_defend"), say("still_declare", marriage=marriage(suit))
                yield Line(Theme.PASS_AND_DEFEND, steps, declared)


def _defence(pair: Comparison, hand: Prospects, beaten: int) -> Iterator[Phrase]:
    good, me = pair.good, hand.me
    if winners := [card for card in pair.facts.hand if pair.mostly(good.wins(me, card), beaten)]:
        yield say("beat_with", cards=winners)
    for suit in hand.count.marriages:
        if pair.mostly(good.declares(me, halves(suit)), beaten):
            yield say("still_declare", marriage=marriage(suit))
            return
