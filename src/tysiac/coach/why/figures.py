"""The one sentence that may follow a line: what it does to the result."""

from tysiac.coach.why.chart import chance_of
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.contracts import ENDINGS
from tysiac.coach.why.phrases import in_words, phrase, tenths
from tysiac.moves import Kind, Move
from tysiac.position import Phase
from tysiac.protocol.explanations import Phrase

NOTABLE, SAFER = 0.07, 0.02
"""The least differences in a chance that are worth a sentence, for and against the advice."""


def result(pair: Comparison) -> Phrase | None:
    """It must never seem to speak for the other move, so a figure that does is explained."""
    view, better, other = pair.view, pair.better, pair.other
    first, second = pair.condition(better), pair.condition(other)
    if pair.points <= 0:
        return phrase("why.for_the_game", first=first)
    if better.kind in ENDINGS or other.kind in ENDINGS:
        go_on = other if better.kind in ENDINGS else better
        if view.bidder != view.seat or go_on.kind in ENDINGS:
            return None
        return phrase("why.playing_on", often=in_words(pair.analysis.option(go_on).made))
    if view.bidder is None:
        return _of_a_bid(pair)
    good, bad = (_success(pair, move) for move in (better, other))
    if bad - good >= SAFER:
        return phrase("why.safer" if not pair.facts.defending else "why.beats_more", second=second)
    # After two gifts, the contracts that are named may differ, and their chances do not compare.
    unnamed = view.phase is not Phase.CONTRACT and not view.contract
    if unnamed or good - bad < NOTABLE or tenths(good) == tenths(bad):
        return None
    often, seldom = in_words(good), in_words(bad)
    if view.phase is Phase.CONTRACT:
        numbers = {"low": better.number, "high": other.number}
        return phrase("why.both_chances", often=often, seldom=seldom, **numbers)
    if pair.facts.defending:
        event = phrase("why.event.beaten", seat=view.bidder or 0, number=view.contract or 0)
    else:
        event = phrase("why.event.made", number=view.contract or 0)
    return phrase(
        "why.contrast", first=first, event=event, often=often, second=second, seldom=seldom
    )


def _success(pair: Comparison, move: Move) -> float:
    made = pair.analysis.option(move).made
    return 1 - made if pair.facts.defending else made


def _of_a_bid(pair: Comparison) -> Phrase | None:
    high = max(pair.better, pair.other, key=lambda move: move.number)
    made = chance_of(pair.view, pair.analysis, high) if high.kind is Kind.BID else None
    if made is None:
        return None
    against = made < 0.5 if high == pair.better else made > 0.55
    key = (
        ("why.bid_pays_anyway" if high == pair.better else "why.bid_scores_less")
        if against
        else "why.bid_chance"
    )
    return phrase(key, number=high.number, often=in_words(made))
