"""Looks for a told line again, in a fresh search ten times as large."""

import sys

from tysiac.bots.search.analysis import analyse
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.explain import lines
from tysiac.protocol.explanations import Phrase


def is_borne_out(told: Comparison, steps: tuple[Phrase, ...]) -> bool:
    """Whether each step clears the bars there, with no allowance for chance."""
    moves = told.better, told.other
    analysis = analyse(told.view, 10 * told.analysis.effort, seed=100, only=moves)
    larger = Comparison(told.view, analysis, *moves, caution=0, most=sys.maxsize)
    found = [
        step for line in lines(larger) if _covers(line.steps[0], steps[0]) for step in line.steps
    ]
    return all(any(_covers(each, step) for each in found) for step in steps)


def _covers(found: Phrase, step: Phrase) -> bool:
    """It may name more cards."""
    return found.key == step.key and all(
        {*str(detail).split()} <= {*str(found.details[name]).split()}
        if name.startswith("cards")
        else detail == found.details[name]
        for name, detail in step.details.items()
    )
