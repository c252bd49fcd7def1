"""What a scorer must be asked under some rules, so that the page works none of it out."""

from collections.abc import Iterator
from typing import Literal

from tysiac.auction import GOLDEN_BID
from tysiac.protocol.pads import PadQuestions, StartCount
from tysiac.rules import Rules
from tysiac.scoring import BOLTS_TO_FINE, BOMBAS, FALLS_TO_RESET

_MOST_CONCESSIONS = 9


def questions(rules: Rules) -> PadQuestions:
    return {
        "start": list(_start_counts(rules)),
        "conceding": conceding(rules),
        "nines": rules.bolts != "no" and rules.bolt_for == "no_trick",
        "musik": _musik(rules),
        "golden_deals": rules.players if rules.golden_round else 0,
        "golden_bid": GOLDEN_BID,
        "golden_raise": rules.golden_raise,
        "golden_made": rules.golden_round and rules.golden_wipe,
    }


def conceding(rules: Rules) -> Literal["bombs", "concessions"] | None:
    """What conceded deals are called, if there are any."""
    if rules.concede == "no":
        return None
    return "bombs" if rules.concede in BOMBAS else "concessions"


def _musik(rules: Rules) -> Literal["with_marriage", "cards"] | None:
    if rules.players < 4 or rules.sitter_scores == "nothing":
        return None
    return "cards" if rules.sitter_scores == "cards" else "with_marriage"


def _start_counts(rules: Rules) -> Iterator[StartCount]:
    if rules.bolts != "no":
        yield StartCount(name="bolts", kind="bolts", most=BOLTS_TO_FINE - 1, from_total=None)
    if kind := conceding(rules):
        most = rules.concede_limit or _MOST_CONCESSIONS
        yield StartCount(name="concessions", kind=kind, most=most, from_total=None)
    if rules.barrel is None:
        return
    if (most := rules.barrel_attempts - 1) > 0:
        yield StartCount(name="attempts", kind="attempts", most=most, from_total=rules.barrel)
    if rules.barrel_resets:
        yield StartCount(name="falls", kind="falls", most=FALLS_TO_RESET - 1, from_total=None)
