"""Tries a sentence's claims on the real deal and the readable rules, without the coach's code."""

from collections.abc import Iterator

from tools.benchmarks.explanations.cards import CardTests
from tools.benchmarks.explanations.claims import CLAIMS
from tools.benchmarks.explanations.counts import CountTests
from tysiac.deal import Deal
from tysiac.protocol.explanations import Explanation


class _Tests(CardTests, CountTests):
    pass


def falsehoods(position: Deal, why: Explanation) -> Iterator[str]:
    """Each claim that fails. A step that has no entry in `CLAIMS` is a `KeyError`."""
    for step in why.sentences:
        if step.key.startswith("why.line."):
            real = _Tests(position, why, step)
            for detail, test in CLAIMS[step.key]:
                if not getattr(real, test)(real.details.get(detail)):
                    yield f"{step.key}: {detail} is not {test}"
