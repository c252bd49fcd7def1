"""Two moves played out on one typical layout. It is drawn from the seat's view, like any other."""

from tysiac.bots.kernels import among
from tysiac.bots.search.analysis import analyse
from tysiac.coach.replay import steps
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.explain import main_causes
from tysiac.coach.why.phrases import phrase, signed
from tysiac.moves import Move
from tysiac.protocol.coach import Example, ExampleLine
from tysiac.protocol.explanations import Phrase
from tysiac.scoring import Ending, Outcome
from tysiac.view import View


def example(view: View, better: Move, other: Move) -> Example:
    """Raises `IllegalMove` unless the seat may make both moves."""
    analysis = analyse(view, only=(better, other))
    playout, lines = _typical(Comparison(view, analysis, better, other)), []
    for move in (better, other):
        deal = analysis.playouts.deal(move, playout)
        rest = steps(deal, view.seat)[len(view.history) :]
        assert deal.result is not None
        change = deal.result.lines[view.seat].change
        ending = _ending(deal.result.outcome, view.seat, change)
        lines.append(ExampleLine(move, tuple(rest), ending, phrase("why.label.own", change=signed(change))))
    return Example(view.seat, tuple(lines))


def _typical(pair: Comparison) -> int:
    """The playout with the middle gap, of those where the better move gains as explained."""
    gaining = int.from_bytes(bytes(gap > 0 for gap in pair.gaps), "little")
    fitting = gaining or pair.traces[pair.better].every
    for cause in main_causes(pair):
        fitting = fitting & cause.helped or fitting
    playouts = sorted(among(fitting, range(pair.count)), key=pair.gaps.__getitem__)
    return playouts[len(playouts) // 2]


def _ending(outcome: Outcome, seat: int, change: int) -> Phrase:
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
