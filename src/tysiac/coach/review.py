"""One seat's deal, graded, and what the deals of a game add up to."""

import hashlib
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from math import fsum

from tysiac.bots.kernels import Solver, win_chances
from tysiac.bots.search.analysis import prospects
from tysiac.bots.version import ENGINE_VERSION
from tysiac.coach.grades import judge
from tysiac.coach.hindsight import look_back
from tysiac.coach.hints import is_choice
from tysiac.coach.replay import STAGES, positions
from tysiac.coach.why.phrases import phrase
from tysiac.deal import Deal
from tysiac.game import Game
from tysiac.moves import Move
from tysiac.protocol.coach import DealReview, Decision, Split
from tysiac.protocol.explanations import Phrase
from tysiac.scoring import Ending
from tysiac.view import view_of

# Raise this when a review's grades, reasons or shape change, so that stored reviews are redone.
EDITION = 5


def review_deal(deal: Deal, seat: int, left_out: Container[int] = ()) -> DealReview:
    """`left_out` has the plies of the moves that were made for the player."""
    solver = Solver(deal.rules)
    decisions = [
        replace(graded(position, move), hindsight=look_back(position, move, solver))
        for position, move in choices(deal, seat)
        if len(position.history) not in left_out
    ]
    return summed_up(deal, seat, decisions)


def choices(deal: Deal, seat: int) -> Iterator[tuple[Deal, Move]]:
    """Each position in which the seat had a real choice, and what it chose."""
    for position, move in positions(deal):
        if move and position.turn == seat and is_choice(view_of(position, seat)):
            yield position, move


def graded(position: Deal, move: Move) -> Decision:
    """One of the `choices`, without hindsight."""
    assert position.turn is not None
    # To explain the unmarked moves too would double what is stored.
    verdict = judge(view_of(position, position.turn), move, marks_only=True)
    ply, trick = len(position.history), len(position.tricks) + 1
    return Decision(ply, STAGES[position.phase], trick, verdict, None)


def summed_up(deal: Deal, seat: int, decisions: list[Decision]) -> DealReview:
    marked = [decision for decision in decisions if decision.verdict.grade.marked]
    worst = max(marked, key=lambda decision: decision.verdict.cost, default=None)
    split, summary = _split(deal, seat, decisions), _summary(decisions, worst)
    return DealReview(tuple(decisions), split, summary, worst.ply if worst else None)


def _summary(decisions: list[Decision], worst: Decision | None) -> Phrase:
    if worst is None:
        return phrase("why.summary.clean" if decisions else "why.summary.no_choice")
    grade = phrase(f"coach.grade.{worst.verdict.grade}")
    where = phrase(f"why.stage.{worst.stage}", number=worst.trick)
    if theme := worst.verdict.theme:
        return phrase(
            "why.summary.lesson", grade=grade, where=where, theme=phrase(f"theme.{theme}")
        )
    return phrase("why.summary.marked", grade=grade, where=where)


def _split(deal: Deal, seat: int, decisions: list[Decision]) -> Split | None:
    if deal.result is None or deal.result.outcome.ending is Ending.REDEAL:
        return None
    result = _edge([line.change for line in deal.result.lines], seat)
    cards = _edge(prospects(deal), seat)
    play = -fsum(decision.verdict.loss for decision in decisions)
    return Split(result, cards, play, result - cards - play)


def _edge(scores: Sequence[float], seat: int) -> float:
    return scores[seat] - (fsum(scores) - scores[seat]) / (len(scores) - 1)


def total_split(reviews: Sequence[DealReview]) -> Split:
    parts = [vars(review.split).values() for review in reviews if review.split]
    return Split(*map(fsum, zip(*parts, strict=True)))


def winning_chances(game: Game) -> list[tuple[float, ...]]:
    """Each seat's chance of winning before the first deal, and after each finished one."""
    starts = [(deal.standings, deal.dealer) for deal in game.deals]
    if game.turn is None and game.winner is None:
        starts.append((game.standings, game.dealer))
    chances = [tuple(map(float, win_chances(game.rules, *start))) for start in starts]
    if game.winner is not None:
        chances.append(tuple(float(seat == game.winner) for seat in range(game.rules.players)))
    return chances


def stamp(deal: Deal, left_out: Iterable[int] = ()) -> str:
    """Name a deal together with the coach that grades it: equal stamps give equal reviews."""
    # Only the options that are not standard, so that adding an option keeps the stored reviews.
    rules = sorted(deal.rules.changed_options().items())
    start = rules, deal.dealer, deal.standings, deal.number, deal.cards
    graded = EDITION, ENGINE_VERSION, start, deal.history, sorted(left_out)
    return hashlib.sha256(repr(graded).encode()).hexdigest()
