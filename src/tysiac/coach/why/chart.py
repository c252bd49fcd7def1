"""The chance of a bid or a contract, and a chart of those near it."""

from collections.abc import Iterator

from tysiac.auction import TOP
from tysiac.bots.search.analysis import Analysis
from tysiac.coach.why.comparison import MOST_PLAYOUTS
from tysiac.moves import Kind, Move
from tysiac.protocol.explanations import ContractChance
from tysiac.view import View

ENOUGH_AUCTIONS = 60
"""The fewest playouts that a bid must win the auction in, to be given a chance."""
STEP, BARS = 10, 5


def chance_of(view: View, analysis: Analysis, move: Move, contract: int = 0) -> float | None:
    """How often a bid or a contract is made by its player. A bid can vouch for any `contract`."""
    if move.kind not in (Kind.BID, Kind.DARK):
        return analysis.option(move).made
    traces, number = analysis.playouts.traces(move, MOST_PLAYOUTS), contract or move.number
    won, made = traces.bidder(view.seat), traces.reaches(number) if number else traces.made()
    if won.bit_count() < ENOUGH_AUCTIONS:
        return None
    return (won & made).bit_count() / won.bit_count()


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
    tried = [move for move in bids if move in analysis.worths]
    known = [move for move in tried if chance_of(view, analysis, move) is not None]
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
        chance = chance_of(view, analysis, nearest, contract)
        assert chance is not None
        yield ContractChance(contract, chance)


def _out_of_reach(analysis: Analysis, view: View, bid: Move) -> int:
    """About the lowest contract that is seldom made after a bid, so that a chart shows the fall."""
    traces = analysis.playouts.traces(bid, MOST_PLAYOUTS)
    won = traces.bidder(view.seat)
    contracts = range(bid.number, TOP, 2 * STEP)
    seldom = (c for c in contracts if 4 * (won & traces.reaches(c)).bit_count() < won.bit_count())
    return next(seldom, TOP)


def _number(move: Move) -> int:
    return move.number
