"""A player's own mistakes, which are asked again at growing intervals until they are solved."""

import hashlib
from collections.abc import Iterable
from functools import reduce

from tysiac.deal import Deal
from tysiac.formats.progress import Mistake
from tysiac.moves import Move
from tysiac.protocol.coach import Decision
from tysiac.rules import Rules
from tysiac.scoring import Standing

INTERVALS = (1, 3, 7, 14, 30)
"""In days, after so many misses."""
# So that one who plays each evening is not asked a day late.
_GRACE, _DAY = 4 * 3600, 24 * 3600


def mistakes_in(deal: Deal, decisions: Iterable[Decision], now: float) -> list[Mistake]:
    """Inaccuracies are too fine to be asked as puzzles."""
    moves = tuple(str(move) for _, move in deal.history)
    start = deal.rules.changed_options(), deal.dealer, deal.standings, deal.number
    cards = " ".join(map(str, deal.cards))
    return [
        Mistake(*start, cards, moves[: decision.ply], moves[decision.ply], now)
        for decision in decisions
        if decision.verdict.grade.clear
    ]


def mistake_id(mistake: Mistake) -> str:
    """Never a number, which would be a shipped puzzle's."""
    place = f"{mistake.cards} {mistake.dealer} {','.join(mistake.moves)}"
    return f"own-{hashlib.sha256(place.encode()).hexdigest()[:12]}"


def position_of(mistake: Mistake) -> Deal:
    standings = tuple(Standing(*each) for each in mistake.standings)
    rules = Rules.from_options(mistake.rules)
    deal = Deal.start(rules, mistake.dealer, standings, mistake.number, mistake.cards)
    return reduce(Deal.play, map(Move.parse, mistake.moves), deal)


def interval(mistake: Mistake) -> int:
    return INTERVALS[min(mistake.misses, len(INTERVALS) - 1)]


def is_due(mistake: Mistake, now: float) -> bool:
    return not mistake.solved and now >= mistake.at + interval(mistake) * _DAY - _GRACE
