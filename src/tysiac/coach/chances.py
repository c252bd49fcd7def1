"""Which chances the page and the terminal show beside moves, and how they are rounded."""

from collections.abc import Sequence
from dataclasses import replace

from tysiac.protocol.coach import Hint, Suggestion, Verdict
from tysiac.protocol.explanations import Explanation


def shown_hint(hint: Hint) -> Hint:
    return replace(hint, suggestions=side_by_side(hint.suggestions), why=_charted(hint.why))


def shown_verdict(verdict: Verdict) -> Verdict:
    moves = side_by_side((*verdict.better, verdict.played, *verdict.worse))
    at, in_points = len(verdict.better), round(verdict.loss) > 0
    return replace(
        verdict,
        better=moves[:at],
        played=moves[at],
        worse=moves[at + 1 :],
        why=verdict.why and _charted(verdict.why),
        lost="points" if _thousandths(verdict.win_loss) < 10 else "both" if in_points else "chance",
    )


def side_by_side(moves: Sequence[Suggestion]) -> tuple[Suggestion, ...]:
    """The moves, best first, with the chances that tell them apart."""
    first = moves[0]
    chances = {None if move.chance is None else _thousandths(move.chance) for move in moves}
    settled = chances in ({0}, {1000})
    # The chance of the game is shown only where it is what justifies the star.
    by_game = any(
        not move.starred
        and round(move.net) >= round(first.net)
        and _percent(move.win) < _percent(first.win)
        for move in moves
    )
    return tuple(
        replace(
            move,
            chance_shown=None if settled or move.chance is None else sampled(move.chance),
            win_shown=sampled(move.win) if by_game else None,
        )
        for move in moves
    )


def sampled(chance: float) -> str:
    """In percent, without the sign. A sample cannot show that something is certain."""
    percent = _percent(chance)
    return {0: "<1", 100: ">99"}.get(percent, str(percent))


def _charted(why: Explanation) -> Explanation:
    bars = tuple(replace(bar, chance_shown=sampled(bar.chance)) for bar in why.chances)
    return replace(why, chances=bars)


def _percent(chance: float) -> int:
    return (_thousandths(chance) + 5) // 10


def _thousandths(chance: float) -> int:
    """Further digits are noise."""
    return round(1000 * chance)
