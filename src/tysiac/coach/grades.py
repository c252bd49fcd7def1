"""What one decision lost, given only what the seat could know."""

import math
from dataclasses import replace

from tysiac.bots.search.analysis import Analysis, Loss, analyse
from tysiac.coach.chances import shown_verdict
from tysiac.coach.hints import Ranking, looks_worse, rank, suggest, why_starred
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.explain import (
    about_equal,
    equal_in_rank,
    explain,
    explain_unmarked,
    needless_risk,
    only_to_concede,
    play_enough,
)
from tysiac.moves import Kind, Move
from tysiac.protocol.coach import Grade, Verdict
from tysiac.view import View

# The hint's search picks the move that was luckiest as well as best, so it overstates the loss.
# Only these later looks, on fresh layouts, measure it. Each runs while the grade is in doubt.
LATER_LOOKS = (0.5, 2.0, 4.0, 8.0)
ERRORS = 2.0
"""How many standard errors a loss must stand clear by."""
POINTS_A_GAME = 500.0
"""Puts both kinds of loss on one scale: 1% of the chance of winning counts as 5 points."""
INACCURACY, MISTAKE, BLUNDER = 5.0, 15.0, 50.0
OFTEN_CONCEDED = 0.15


def as_good_as_best(verdict: Verdict) -> bool:
    # A loss that is unproven but may well be large is not "about as good".
    close = verdict.grade is Grade.GOOD and verdict.cost < 2 * INACCURACY
    return close or verdict.grade is Grade.BEST


def judge(
    view: View, move: Move, budget: float = 1.0, seed: int = 0, *, marks_only: bool = False
) -> Verdict:
    """Grade a legal move, and explain it: with `marks_only`, only if it is marked.

    `budget` multiplies the work of every look.
    """
    ranking = rank(view, budget, seed)
    if move in ranking.starred:
        verdict = _starred(view, ranking, move)
        why = None if marks_only else why_starred(view, ranking, move)
    else:
        verdict = _unstarred(view, ranking, move, budget, seed)
        why = None if marks_only and not verdict.grade.marked else verdict.why
    return shown_verdict(replace(verdict, why=why))


def _unstarred(view: View, ranking: Ranking, move: Move, budget: float, seed: int) -> Verdict:
    verdict, pair = compare(view, move, ranking.starred[0], budget, seed)
    if verdict.grade.marked and pays_by_conceding(pair, seed):
        why = only_to_concede(pair.better)
        return Verdict(Grade.GOOD, verdict.played, verdict.better, why=why)
    if not verdict.played.starred:
        why = (explain if verdict.grade.marked else explain_unmarked)(pair)
        # Unless their points explain it, a gap between equals is the network's own doing.
        if why.theme is None and pair.facts.are_equals(pair.better, move):
            return Verdict(Grade.GOOD, verdict.played, verdict.better, why=equal_in_rank(pair))
        # A small loss that no idea explains mostly comes of how the network plays on.
        unexplained = verdict.grade is Grade.INACCURACY and why.theme is None
        return replace(verdict, why=why, grade=Grade.GOOD if unexplained else verdict.grade)
    if move in ranking.unsound:
        played = replace(verdict.played, starred=False)
        return Verdict(Grade.GOOD, played, verdict.better, why=needless_risk(pair))
    return replace(verdict, why=about_equal(pair))


def pays_by_conceding(pair: Comparison, seed: int = 0) -> bool:
    """Whether a bid is often conceded, and would not beat the lower call if it had to be played."""
    view, bid, call = pair.view, pair.better, pair.other
    if (
        bid.kind is not Kind.BID
        or call.kind not in (Kind.PASS, Kind.BID)
        or call.number > bid.number
    ):
        return False
    won = pair.good.bidder(view.seat)
    if (won & ~pair.good.played_out()).bit_count() <= OFTEN_CONCEDED * won.bit_count():
        return False
    lowest = next(m for m in view.legal_moves if m.kind is Kind.BID and m.number > call.number)
    strict, bids = (
        replace(view, rules=replace(view.rules, concede="no")),
        dict.fromkeys((bid, lowest)),
    )
    look = analyse(strict, pair.analysis.effort / 2, seed, only=(call, *bids))
    return not any(grade_of(look.loss(call, against=each)).marked for each in bids)


def why_not(view: View, move: Move, answer: Move) -> Verdict:
    """Explain a move that a longer search has found to be wrong, against that search's answer."""
    verdict, pair = compare(view, move, answer)
    return shown_verdict(replace(verdict, why=explain(pair)))


def _starred(view: View, ranking: Ranking, move: Move) -> Verdict:
    """The hint stars the move, so it is never marked."""
    first, *rest = (
        suggest(view, ranking.analysis, each, starred=each in ranking.starred)
        for each in ranking.shown
    )
    if move == first.move:
        return Verdict(Grade.BEST, first, worse=tuple(rest))
    return Verdict(Grade.BEST, suggest(view, ranking.analysis, move, starred=True), (first,))


def compare(
    view: View, move: Move, best: Move, budget: float = 1.0, seed: int = 0
) -> tuple[Verdict, Comparison]:
    """Grade a move against the hint's, and return the playouts that can explain the grade."""
    loss, look = _measure(view, move, best, budget, seed)
    play_enough(view, look, best, move)
    grade, pair = grade_of(loss), Comparison(view, look, best, move)
    equal = grade is Grade.BEST or not (
        grade.marked or looks_worse(look.option(move), look.option(best))
    )
    played = suggest(view, look, move, starred=equal)
    better = (suggest(view, look, best, starred=True),)
    if equal:
        return Verdict(Grade.BEST, played, better), pair
    points = max(loss.points, 0.0)
    win = loss.win if loss.win > ERRORS * loss.win_error else 0.0
    cost = max(points, POINTS_A_GAME * win)
    verdict = Verdict(
        grade, played, better, loss=points, error=loss.points_error, win_loss=win, cost=cost
    )
    return verdict, pair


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
        # The first is too small for the frequencies that explain a mark.
        settled = not _in_doubt(loss) and (number > 1 or not grade_of(loss).marked)
        if settled or number == len(LATER_LOOKS):
            return loss, look
        del look  # Its layouts take megabytes, and a browser never gives memory back.
    raise AssertionError("the last look returns")


def _in_doubt(loss: Loss) -> bool:
    """Tell whether more work could change the mark, or would much sharpen the figure shown."""
    if grade_of(loss).marked:
        return loss.points_error > max(INACCURACY / 2, loss.points / 10)
    return any(size + ERRORS * error >= MISTAKE for size, error in _sizes(loss))


def _pooled(looks: list[tuple[float, Loss]]) -> Loss:
    """Average independent looks, each by the work that went into it."""
    work = sum(effort for effort, _ in looks)
    return Loss(
        points=math.fsum(effort * loss.points for effort, loss in looks) / work,
        points_error=_joint([effort * loss.points_error for effort, loss in looks]) / work,
        win=math.fsum(effort * loss.win for effort, loss in looks) / work,
        win_error=_joint([effort * loss.win_error for effort, loss in looks]) / work,
    )


def _joint(errors: list[float]) -> float:
    # Unlike `hypot` and `sum`, these round alike in every version of Python.
    return math.sqrt(math.fsum(error * error for error in errors))
