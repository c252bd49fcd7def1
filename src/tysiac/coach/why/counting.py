"""A hand counted as players count it, and the chance of each contract."""

from collections.abc import Iterator
from functools import partial

from tysiac.auction import TOP
from tysiac.bots.kernels import Traces
from tysiac.bots.search.analysis import Analysis
from tysiac.cards import PACK, RANKS, SUITS, Card, card_points
from tysiac.coach.why.comparison import MOST_PLAYOUTS, Stated
from tysiac.coach.why.events import own_marriages
from tysiac.coach.why.phrases import listed, marriage, phrase
from tysiac.moves import Kind, Move
from tysiac.protocol.explanations import ContractChance, CountLine
from tysiac.view import View

FOLLOWING = 2.5
"""The points that players reckon on from each card that falls to a sure trick."""
ENOUGH_AUCTIONS = 60
"""The fewest playouts that a bid must win the auction in, to be given a chance."""
STEP, BARS = 10, 5


def sure_cards(view: View) -> list[Card]:
    """The cards that win if led from the top: all of a suit, once the others' have fallen."""
    sure = []
    for suit in SUITS:
        held = [card for card in sorted(view.hand) if card.suit is suit]
        top = [card for card, rank in zip(held, RANKS, strict=False) if card.rank is rank]
        sure += held if len(top) + len(held) >= len(RANKS) else top
    return sure


def hand_count(view: View) -> list[CountLine]:
    """The sure tricks, and each marriage."""
    sure = sure_cards(view)
    falling = FOLLOWING * len(sure) * (len(view.active) - 1)
    about = 5 * round((card_points(sure) + falling) / 5)
    label = phrase("why.count.tricks", cards=listed(sure)) if sure else phrase("why.count.none")
    lines = [CountLine(label, min(about, card_points(PACK)))]
    for place, (suit, points) in enumerate(own_marriages(view).items()):
        at_once = not place and (sure or view.rules.first_lead_marriage)
        key = "why.count.marriage" if at_once else "why.count.if_led"
        lines.append(CountLine(phrase(key, marriage=marriage(suit)), points))
    return lines


def counted(view: View) -> int:
    return sum(line.points for line in hand_count(view))


def count_for(view: View, contract: int) -> tuple[CountLine, ...]:
    """The count, with what is left to find for a contract, or to spare."""
    missing = contract - counted(view)
    to_find = "why.count.musik" if view.bidder is None else "why.count.play"
    label = phrase(to_find if missing > 0 else "why.count.spare", number=contract)
    return (*hand_count(view), CountLine(label, abs(missing)))


def chance_of(view: View, analysis: Analysis, move: Move, contract: int = 0) -> Stated | None:
    """How often a bid or a contract is made by its player. A bid can vouch for any `contract`."""
    if move.kind not in (Kind.BID, Kind.DARK):
        return Stated(move, Traces.made, None, analysis.option(move).made)
    traces = analysis.playouts.traces(move, MOST_PLAYOUTS)
    bidder = partial(Traces.bidder, seat=view.seat)
    number = contract or move.number
    made = partial(Traces.reaches, contract=number) if number else Traces.made
    won = bidder(traces)
    if won.bit_count() < ENOUGH_AUCTIONS:
        return None
    return Stated(move, made, bidder, (won & made(traces)).bit_count() / won.bit_count())


def charted(view: View, better: Move, other: Move) -> list[Move]:
    """The contracts of a chart: two that are compared, the lowest, and the better's neighbours."""
    if better.kind is not Kind.CONTRACT:
        return []
    near = (better.number - STEP, better.number + STEP)
    contracts = [move for move in view.legal_moves if move.kind is Kind.CONTRACT]
    return [m for m in contracts if m in (contracts[0], better, other) or m.number in near]


def chances(view: View, analysis: Analysis, better: Move, other: Move) -> list[ContractChance]:
    """A chart that never rises. Each bar is a sample, so one that is out of line is left out."""
    if better.kind is Kind.CONTRACT:
        tried = [move for move in analysis.worths if move.kind is Kind.CONTRACT]
        tried.sort(key=lambda move: abs(move.number - better.number))
        contracts = list(dict.fromkeys((*charted(view, better, other), *tried)))[:BARS]
        bars = [ContractChance(move.number, analysis.option(move).made) for move in contracts]
    else:
        bars = list(_after_bids(view, analysis, better, other))
    kept: list[ContractChance] = []
    for bar in sorted(bars, key=lambda bar: bar.contract != better.number):
        if all((bar.contract - e.contract) * (bar.chance - e.chance) <= 0 for e in kept):
            kept.append(bar)
    return sorted(kept, key=lambda bar: bar.contract)


def _after_bids(
    view: View, analysis: Analysis, better: Move, other: Move
) -> Iterator[ContractChance]:
    bids = [move for move in view.legal_moves if move.kind is Kind.BID]
    known = [move for move in bids if move in analysis.worths and chance_of(view, analysis, move)]
    compared = [move.number for move in known if move in (better, other)]
    if not compared:
        return
    lowest = bids[0].number
    span = _out_of_reach(analysis, view, known[0]) - lowest
    step = STEP * max(span // (STEP * (BARS - 1)), 1)
    steps = range(lowest, min(lowest + step * BARS, TOP + 1), step)
    wanted = dict.fromkeys((*compared, *steps))
    for contract in sorted(list(wanted)[:BARS]):
        # A contract that was not bid is judged by the points taken after the nearest that was.
        nearest = max((m for m in known if m.number <= contract), key=_number, default=known[0])
        stated = chance_of(view, analysis, nearest, contract)
        assert stated is not None
        yield ContractChance(contract, stated.frequency)


def _out_of_reach(analysis: Analysis, view: View, bid: Move) -> int:
    """About the lowest contract that is seldom made after a bid, so that a chart shows the fall."""
    traces = analysis.playouts.traces(bid, MOST_PLAYOUTS)
    won = traces.bidder(view.seat)
    contracts = range(bid.number, TOP, 2 * STEP)
    seldom = (c for c in contracts if 4 * (won & traces.reaches(c)).bit_count() < won.bit_count())
    return next(seldom, TOP)


def _number(move: Move) -> int:
    return move.number
