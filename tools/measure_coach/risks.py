"""Checks what advice says of a bid's or a contract's risk, by the chart that is shown with it."""

from collections.abc import Iterator
from itertools import islice

from tools.measure_coach.samples import share, weak_choices
from tysiac.coach.grades import judge
from tysiac.coach.hints import hint
from tysiac.position import Phase
from tysiac.protocol.explanations import Explanation, Phrase
from tysiac.view import view_of

BELIEVABLE = {
    "why.do.not_sure": (0.0, 0.8),
    "why.do.short": (0.0, 0.8),
    "why.do.no_entry": (0.0, 0.8),
    "why.do.nothing_sure": (0.0, 0.8),
    "why.do.compete": (0.0, 0.8),
    "why.do.push": (0.0, 0.5),
    "why.do.not_worth": (0.8, 0.995),
    "why.do.within_reach": (0.5, 1.0),
    "why.do.enough": (0.6, 1.0),
    "why.do.defend": (0.6, 1.0),
}
"""The chances of its `number` beside which a sentence can stand."""


def contradictions(why: Explanation) -> Iterator[Phrase]:
    for sentence in why.sentences:
        least, most = BELIEVABLE.get(sentence.key, (0.0, 1.0))
        bars = [bar for bar in why.chances if bar.contract == sentence.details.get("number")]
        if any(not least <= bar.chance <= most for bar in bars):
            yield sentence


def risks(count: int, seed: int) -> None:
    """Each bid and contract gets a hint, and a grade for the move that was made."""
    turns = ((view_of(position, 0), move) for position, move in weak_choices(seed))
    calls = (turn for turn in turns if turn[0].phase in (Phase.AUCTION, Phase.CONTRACT))
    false = [
        any(contradictions(why))
        for view, move in islice(calls, count)
        for why in (hint(view).why, judge(view, move).why)
        if why
    ]
    print(f"advice on a bid or a contract that its chart contradicts: {share(false)}")
