"""An explanation, put together: what to do, what changes, and when it matters."""

from tysiac.bots.search.analysis import Analysis
from tysiac.coach.why import calls
from tysiac.coach.why.advice import Advice, advise
from tysiac.coach.why.causes import Difference, causes, contrast, declared, result
from tysiac.coach.why.comparison import COARSE_GAP, Comparison
from tysiac.coach.why.conditions import hangs_on
from tysiac.coach.why.counting import chances, charted, count_for, counted
from tysiac.coach.why.events import Topic, auction_events, is_reset, play_events, stakes
from tysiac.coach.why.phrases import phrase
from tysiac.formats.themes import Theme
from tysiac.moves import Kind, Move
from tysiac.position import Phase
from tysiac.protocol.explanations import Explanation, Phrase
from tysiac.view import View

COMPARED_PLAYOUTS = 240
CHARTED_PLAYOUTS = 144
MOST_SENTENCES = 5
NOTABLE = 0.07
"""The least difference in a frequency that is worth a sentence, if there is a larger one."""
SLIGHT, SLIGHT_CHANCE = 5, 0.01


def play_enough(view: View, analysis: Analysis, better: Move, other: Move) -> bool:
    """Add the playouts that an explanation needs, and tell whether any were missing."""
    charts = analysis.top_up(charted(view, better, other), CHARTED_PLAYOUTS)
    return analysis.top_up((better, other), COMPARED_PLAYOUTS) or charts


def explain(pair: Comparison) -> Explanation:
    """Say why the better move is better. Call `play_enough` first."""
    kinds = {pair.better.kind, pair.other.kind}
    if not kinds.isdisjoint(calls.ENDINGS):
        advice, sentences = calls.ending(pair)
    elif pair.view.phase is Phase.CONTRACT:
        advice, sentences = calls.contract(pair)
    elif pair.view.bidder is None:
        advice, sentences = calls.auction(pair)
    else:
        advice, sentences = _cards(pair)
    if not sentences:  # Advice that no count bears out would be a guess.
        advice, sentences = Advice(), [_no_cause(pair)]
    said = [*([advice.words] if advice.words else []), *sentences]
    return _with_figures(pair, said[:MOST_SENTENCES], advice.theme, (pair.better, pair.other))


def is_slight(analysis: Analysis, better: Move, other: Move) -> bool:
    ahead, behind = analysis.option(better), analysis.option(other)
    return ahead.edge - behind.edge < SLIGHT and ahead.win - behind.win < SLIGHT_CHANCE


def explain_unmarked(pair: Comparison) -> Explanation:
    """As `explain`, but a slight gap between cards is no lesson, and gets one cause at most."""
    if not pair.better.cards or not is_slight(pair.analysis, pair.better, pair.other):
        return explain(pair)
    first, second = pair.condition(pair.better), pair.condition(pair.other)
    slight = phrase("why.slight", first=first, second=second, count=max(pair.points, 1))
    plain = [
        cause
        for cause in main_causes(pair)
        if cause.net >= COARSE_GAP * pair.count and not declared(pair.better, cause.event)
    ]
    return Explanation((slight, *(contrast(pair, cause) for cause in plain[:1])))


def about_equal(pair: Comparison) -> Explanation:
    """For two moves that are too close to tell apart."""
    better, other = pair.better, pair.other
    if better.kind is other.kind is Kind.CARD:
        equal = phrase("why.equal_cards", card=str(better.card), cards=str(other.card))
    else:
        equal = phrase("why.equal", first=pair.condition(better), second=pair.condition(other))
    return _with_figures(pair, [equal], None, ())


def needless_risk(pair: Comparison) -> Explanation:
    """For a last card that does as well in the playouts, but is never better against best play."""
    return Explanation((phrase("why.needless_risk", cards=str(pair.other.card)),))


def no_choice(view: View) -> Explanation:
    return Explanation((phrase("why.unseen" if view.phase is Phase.TAKE else "why.forced"),))


def main_causes(pair: Comparison) -> list[Difference]:
    """What happens differently in the play, if anything, and then what that does to the result."""
    view = pair.view
    events = auction_events(view) if view.bidder is None else play_events(view)
    found, results = causes(pair, events), causes(pair, stakes(view))
    # A second event of the play must be another story than the first.
    first = (cause.event.card for cause in found[:1] if cause.event.card)
    told = {*pair.better.seen, *pair.other.seen, *first}
    others = [
        cause
        for cause in found[1:]
        if cause.event.topic is not found[0].event.topic
        and cause.event.card not in told
        and cause.net >= COARSE_GAP * pair.count
    ]
    if results and found and found[0].net < min(results[0].net, NOTABLE * pair.count):
        return results[:1]
    results = [cause for cause in results if not found or cause.net >= NOTABLE * pair.count]
    return [*found[:1], *(results or others)[:1]]


def _cards(pair: Comparison) -> tuple[Advice, list[Phrase]]:
    found = main_causes(pair)
    if not found:
        return Advice(), []
    if is_reset(found[-1].event):
        return Advice(Theme.WATCH_SCORE, phrase("why.do.mind_reset")), [contrast(pair, found[-1])]
    advice = advise(pair, [cause.event for cause in found])
    if not advice.words and any(cause.event.topic is Topic.SCORE for cause in found):
        advice = Advice(Theme.WATCH_SCORE)
    if advice.words != advise(pair, [found[0].event]).words:
        found.reverse()  # The advice comes from the second cause, so that follows it.
    sentences = [contrast(pair, found[0]), *(result(pair, cause) for cause in found[1:])]
    for cause in found:
        if when := hangs_on(pair, cause):
            return advice, sentences + when
    return advice, sentences


def _no_cause(pair: Comparison) -> Phrase:
    first, second = pair.condition(pair.better), pair.condition(pair.other)
    if pair.points > 0:
        return phrase("why.no_cause.points", first=first, second=second, count=pair.points)
    return phrase("why.no_cause.game", first=first, second=second)


def _with_figures(
    pair: Comparison, sentences: list[Phrase], theme: Theme | None, moves: tuple[Move, ...]
) -> Explanation:
    view, both = pair.view, (pair.better, pair.other)
    named = [move.number for move in both if move.kind in (Kind.BID, Kind.CONTRACT)]
    if any(move.kind is Kind.CONCEDE for move in both):
        named.append(view.bid)
    # A hand that is good for both is counted against the one that is advised.
    enough = named and counted(view) >= max(named)
    count = count_for(view, named[0] if enough else max(named)) if named else ()
    return Explanation(
        tuple(sentences), moves, theme, count, tuple(chances(view, pair.analysis, *both))
    )
