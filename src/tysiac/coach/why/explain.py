"""An explanation, put together: a line that the playouts prove, and its result."""

from collections.abc import Iterator, Sequence

from tysiac.bots.search.analysis import Analysis
from tysiac.coach.why import bids, contracts, figures, play
from tysiac.coach.why.chart import chances, charted
from tysiac.coach.why.comparison import Comparison, Line
from tysiac.coach.why.counting import Count
from tysiac.coach.why.phrases import joined, listed, phrase
from tysiac.formats.themes import Theme
from tysiac.moves import Kind, Move
from tysiac.position import Phase
from tysiac.protocol.explanations import Explanation, Phrase
from tysiac.view import View

COMPARED_PLAYOUTS = 240
CHARTED_PLAYOUTS = 144
SLIGHT, SLIGHT_CHANCE = 5, 0.01


def play_enough(view: View, analysis: Analysis, better: Move, other: Move) -> bool:
    """Add the playouts that an explanation needs, and tell whether any were missing."""
    charts = analysis.top_up(charted(view, better, other), CHARTED_PLAYOUTS)
    return analysis.top_up((better, other), COMPARED_PLAYOUTS) or charts


def lines(pair: Comparison) -> Iterator[Line]:
    """Every line that the playouts bear out, the one to tell first."""
    if pair.better.kind in contracts.ENDINGS or pair.other.kind in contracts.ENDINGS:
        return contracts.endings(pair)
    if pair.view.phase is Phase.CONTRACT:
        return contracts.lines(pair)
    return bids.lines(pair) if pair.view.bidder is None else play.lines(pair)


def explain(pair: Comparison) -> Explanation:
    """Say why the better move is better. Call `play_enough` first."""
    line, result = next(lines(pair), None), figures.result(pair)
    steps = line.steps if line else (phrase("why.no_plan", first=pair.condition(pair.better)),)
    sentences = (*steps, result) if result and (line or pair.points > 0) else steps
    return _with_count(pair, sentences, line and line.theme, (pair.better, pair.other))


def is_slight(analysis: Analysis, better: Move, other: Move) -> bool:
    ahead, behind = analysis.option(better), analysis.option(other)
    return ahead.edge - behind.edge < SLIGHT and ahead.win - behind.win < SLIGHT_CHANCE


def explain_unmarked(pair: Comparison) -> Explanation:
    """As `explain`, but a slight gap between cards is no lesson."""
    if not pair.better.cards or not is_slight(pair.analysis, pair.better, pair.other):
        return explain(pair)
    line = next(lines(pair), None)
    if line is None:
        return Explanation((phrase("why.slight", first=pair.condition(pair.better)),))
    return Explanation((*line.steps, phrase("why.small_gain")), (pair.better, pair.other))


def about_equal(pair: Comparison, moves: Sequence[Move] = ()) -> Explanation:
    """For moves that are too close to tell apart: these two, unless more are named."""
    moves = moves or (pair.better, pair.other)
    if all(move.kind is Kind.CARD for move in moves):
        named = phrase("why.part.cards", cards=listed(move.card for move in moves))
    else:
        named = joined("or", [_named(move) for move in moves])
    return _with_count(pair, (phrase("why.equal", moves=named),), None, ())


def _named(move: Move) -> Phrase:
    if move.kind in (Kind.GIVE, Kind.DISCARD):
        return phrase("why.part.cards", cards=listed(move.seen))
    details: dict[str, int | str | Phrase] = {"cards": listed(move.seen), "number": move.number}
    return Phrase(f"say.move.{move.kind}", {name: each for name, each in details.items() if each})


def only_to_concede(bid: Move) -> Explanation:
    return Explanation((phrase("why.only_to_concede", number=bid.number),))


def equal_in_rank(pair: Comparison) -> Explanation:
    cards = listed(sorted((pair.better.card, pair.other.card)))
    return Explanation((phrase("why.equal_in_rank", cards=cards),))


def needless_risk(pair: Comparison) -> Explanation:
    """For a last card that does as well in the playouts, but is never better against best play."""
    return Explanation((phrase("why.needless_risk", cards=str(pair.other.card)),))


def no_choice(view: View) -> Explanation:
    return Explanation((phrase("why.unseen" if view.phase is Phase.TAKE else "why.forced"),))


def _with_count(
    pair: Comparison, sentences: tuple[Phrase, ...], theme: Theme | None, moves: tuple[Move, ...]
) -> Explanation:
    view, both = pair.view, (pair.better, pair.other)
    named = [move.number for move in both if move.kind in (Kind.BID, Kind.CONTRACT)]
    count = Count(pair.facts)
    if any(move.kind is Kind.CONCEDE for move in both):
        named.append(view.bid)
        count = Count(pair.facts, (*pair.better.seen, *pair.other.seen))
    # A hand that is good for both is counted against the one that is advised.
    table = count.table(named[0] if count.total >= max(named) else max(named)) if named else ()
    return Explanation(sentences, moves, theme, table, tuple(chances(view, pair.analysis, *both)))
