"""Two moves played out on one typical layout. It is drawn from the seat's view, like any other."""

from collections.abc import Sequence

from tysiac.bots.kernels import among
from tysiac.bots.search.analysis import analyse
from tysiac.coach.replay import steps
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.explain import lines
from tysiac.coach.why.phrases import phrase, signed
from tysiac.moves import Move
from tysiac.protocol.coach import Example, ExampleLine
from tysiac.protocol.explanations import Phrase
from tysiac.scoring import Ending, Result
from tysiac.view import View


def example(view: View, better: Move, other: Move) -> Example:
    """Raises `IllegalMove` unless the seat may make both moves."""
    analysis, moves = analyse(view, only=(better, other)), (better, other)
    playout = _typical(Comparison(view, analysis, better, other))
    deals = [analysis.playouts.deal(move, playout) for move in moves]
    results = [deal.result for deal in deals if deal.result]
    shown = zip(moves, deals, results, _labels(results, view.seat), strict=True)
    return Example(
        view.seat,
        tuple(
            ExampleLine(
                move,
                tuple(steps(deal, view.seat)[len(view.history) :]),
                _ending(result, view.seat),
                label,
            )
            for move, deal, result, label in shown
        ),
    )


def _typical(pair: Comparison) -> int:
    """The playout with the middle gap, of those where the better move gains as explained."""
    gaining = pair.gaining or pair.every
    line = next(lines(pair), None)
    fitting = (line and gaining & line.playouts) or gaining
    playouts = sorted(among(fitting, range(pair.count)), key=pair.gaps.__getitem__)
    return playouts[len(playouts) // 2]


def _labels(results: Sequence[Result], me: int) -> list[Phrase]:
    """The score that differs most between the two ends, or else the points taken."""
    seats = sorted(range(len(results[0].lines)), key=lambda seat: seat != me)
    scores = {seat: [result.lines[seat].change for result in results] for seat in seats}
    # Another's score counts for less to the player than their own.
    seat = max(seats, key=lambda s: abs(scores[s][0] - scores[s][1]) * (1 + (s == me)))
    if scores[seat][0] != scores[seat][1]:
        if seat == me:
            return [phrase("why.label.own", change=signed(each)) for each in scores[seat]]
        return [phrase("why.label.their", seat=seat, change=signed(each)) for each in scores[seat]]
    played = all(result.outcome.ending is Ending.PLAYED for result in results)
    taken = [result.outcome.points(me) if played else 0 for result in results]
    return [phrase("why.label.own_points", points=points) for points in taken]


def _ending(result: Result, seat: int) -> Phrase:
    outcome, change = result.outcome, result.lines[seat].change
    if outcome.bidder is None or outcome.ending is Ending.REDEAL:
        return phrase("why.redealt")
    how = ("made" if outcome.made else "missed") if outcome.ending is Ending.PLAYED else "conceded"
    return phrase(
        f"why.ending.{'own' if outcome.bidder == seat else 'their'}.{how}",
        seat=outcome.bidder,
        number=outcome.contract,
        points=outcome.points(outcome.bidder),
        change=signed(change),
    )
