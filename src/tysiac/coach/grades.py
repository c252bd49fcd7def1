"""What one decision lost, given only what the seat could know."""

import math
from dataclasses import dataclass
from enum import StrEnum

from tysiac.bots.analysis import Analysis, Loss, analyse
from tysiac.coach.hints import Suggestion, leading_moves, suggest
from tysiac.moves import Move
from tysiac.position import Phase
from tysiac.view import View

FIRST_LOOK = 1.5
# The first look picks the move that was luckiest as well as best, so it overstates the loss.
# Only these later looks, on fresh layouts, measure it. Each runs while the grade is in doubt.
LATER_LOOKS = (0.5, 2.0, 4.0, 8.0)
ERRORS = 2.0
"""How many standard errors a loss must stand clear by."""
POINTS_A_GAME = 500.0
"""Puts both kinds of loss on one scale: 1% of the chance of winning counts as 5 points."""
INACCURACY, MISTAKE, BLUNDER = 5.0, 15.0, 50.0


class Grade(StrEnum):
    """From best to worst. The last three are *marked*."""

    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def marked(self) -> bool:
        """Whether the move lost something beyond doubt."""
        return self not in (Grade.BEST, Grade.GOOD)

    @property
    def clear(self) -> bool:
        """Whether the loss is worth interrupting a game for."""
        return self in (Grade.MISTAKE, Grade.BLUNDER)


@dataclass(frozen=True)
class Verdict:
    """A graded decision. Points are counted against the other players' mean score."""

    grade: Grade
    played: Suggestion
    better: tuple[Suggestion, ...] = ()
    """The best move, unless that was played."""
    worse: tuple[Suggestion, ...] = ()
    """The runners-up, if it was."""
    loss: float = 0.0
    error: float = 0.0
    win_loss: float = 0.0
    """The chance of winning that was lost, or 0 if that is within the sampling error."""
    cost: float = 0.0
    """The larger of the two losses, in points."""


def is_choice(view: View) -> bool:
    """Tell whether skill comes into the turn: picking one of two unseen musiks takes none."""
    return len(view.legal_moves) > 1 and view.phase is not Phase.TAKE


def judge(view: View, move: Move, budget: float = 1.0, seed: int = 0) -> Verdict:
    """Grade a legal move. `budget` multiplies the work of every look."""
    first = analyse(view, FIRST_LOOK * budget, seed)
    best, *rest = leading_moves(first)
    if best == move:
        worse = tuple(suggest(view, first, other) for other in rest)
        return Verdict(Grade.BEST, suggest(view, first, move), worse=worse)
    loss, look = _measure(view, move, best, budget, seed)
    grade, played, rival = grade_of(loss), suggest(view, look, move), suggest(view, look, best)
    if grade is Grade.BEST:
        return Verdict(grade, played, worse=(rival,))
    points = max(loss.points, 0.0)
    win = loss.win if loss.win > ERRORS * loss.win_error else 0.0
    cost = max(points, POINTS_A_GAME * win)
    return Verdict(
        grade, played, (rival,), loss=points, error=loss.points_error, win_loss=win, cost=cost
    )


def grade_of(loss: Loss) -> Grade:
    """Name a loss. It is marked only if it would still matter at the low end of its error."""
    sure = [size for size, error in _sizes(loss) if size - ERRORS * error >= INACCURACY]
    # Points given up on purpose, for a better chance of the game, are well spent.
    if loss.win + ERRORS * loss.win_error < 0 or max(loss.points, loss.win) <= 0:
        return Grade.BEST
    if not sure:
        return Grade.GOOD
    if max(sure) >= BLUNDER:
        return Grade.BLUNDER
    return Grade.MISTAKE if max(sure) >= MISTAKE else Grade.INACCURACY


def _sizes(loss: Loss) -> tuple[tuple[float, float], ...]:
    win = POINTS_A_GAME * loss.win, POINTS_A_GAME * loss.win_error
    return (loss.points, loss.points_error), win


def _measure(view: View, move: Move, best: Move, budget: float, seed: int) -> tuple[Loss, Analysis]:
    """Return the loss over all the later looks that it took, and the last and largest of them."""
    looks: list[tuple[float, Loss]] = []
    for number, effort in enumerate(LATER_LOOKS, 1):
        look = analyse(view, effort * budget, seed + number, only=(best, move))
        looks.append((effort, look.loss(move, against=best)))
        loss = _pooled(looks)
        if not _in_doubt(loss):
            break
    return loss, look


def _in_doubt(loss: Loss) -> bool:
    """Tell whether more work could change the mark, or would much sharpen the figure shown."""
    if grade_of(loss).marked:
        return loss.points_error > max(INACCURACY / 2, loss.points / 10)
    return any(size + ERRORS * error >= MISTAKE for size, error in _sizes(loss))


def _pooled(looks: list[tuple[float, Loss]]) -> Loss:
    """Average independent looks, each by the work that went into it."""
    work = sum(effort for effort, _ in looks)
    return Loss(
        points=sum(effort * loss.points for effort, loss in looks) / work,
        points_error=math.hypot(*(effort * loss.points_error for effort, loss in looks)) / work,
        win=sum(effort * loss.win for effort, loss in looks) / work,
        win_error=math.hypot(*(effort * loss.win_error for effort, loss in looks)) / work,
    )
