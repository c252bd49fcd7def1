"""A whole game's review for one seat, as `tysiac review` prints it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from tysiac.coach.outline import deal_row
from tysiac.coach.review import total_split
from tysiac.coach.words import explanation_lines, loss_text, phrase_text, suggestion_text
from tysiac.formats.themes import Theme
from tysiac.game import Game
from tysiac.language import translate
from tysiac.language.words import move_text
from tysiac.moves import Move
from tysiac.protocol.base import plain
from tysiac.protocol.coach import DealReview, Decision, Grade, Verdict

COSTLIEST = 3


def deal_heading(game: Game, number: int, language: str) -> str:
    row = deal_row(game.deals[number - 1])
    name = game.names[row.bidder or 0]
    ending = translate(language, f"review.ending.{row.ending}", name=name, contract=row.contract)
    return f"{translate(language, 'review.deal', number=number)}. {ending}"


def decision_lines(game: Game, decision: Decision, language: str) -> Iterator[str]:
    """The grade, and under a marked move, what was better."""
    verdict = decision.verdict
    grade = translate(language, f"coach.grade.{verdict.grade}")
    line = f"{_played(decision, language)}. {grade}."
    if not verdict.grade.marked:
        yield line
        return
    yield f"{line} {loss_text(verdict, language)}"
    better = suggestion_text(verdict.better[0], language)
    yield f"  {translate(language, 'review.better', move=better)}"
    for line in explanation_lines(verdict.why, game.names, language) if verdict.why else ():
        yield f"  {line}"


def summary_lines(reviews: Sequence[DealReview], language: str) -> Iterator[str]:
    if losses := _losses(reviews):
        mean = f"{sum(losses) / len(losses):.1f}"
        yield translate(language, "review.mean_loss", count=len(losses), loss=mean)
    yield f"{translate(language, 'review.against_others')}:"
    split = vars(total_split(reviews))
    for part in ("cards", "play", "rest", "result"):
        yield f"  {round(split[part]):+6}  {translate(language, f'review.split.{part}')}"
    if themes := lessons(reviews):
        yield f"{translate(language, 'why.lessons')}:"
        yield from (f"  {translate(language, f'theme.{theme}')}" for theme in themes)
    worst = costliest(reviews)
    if worst:
        yield f"{translate(language, 'review.costliest')}:"
    else:
        yield translate(language, "review.no_mistakes")
    for number, decision in worst:
        deal = translate(language, "review.deal", number=number)
        yield f"  {deal}. {_played(decision, language)}. {loss_text(decision.verdict, language)}"


def lessons(reviews: Sequence[DealReview]) -> list[Theme]:
    """The themes that cost the most."""
    costs: dict[Theme, float] = defaultdict(float)
    for verdict in (decision.verdict for review in reviews for decision in review.decisions):
        if verdict.theme:
            costs[verdict.theme] += verdict.cost
    return sorted(costs, key=costs.__getitem__, reverse=True)[:COSTLIEST]


def costliest(reviews: Sequence[DealReview]) -> list[tuple[int, Decision]]:
    """The worst marked decisions, each with the number of its deal."""
    marked = [
        (number, decision)
        for number, review in enumerate(reviews, 1)
        for decision in review.decisions
        if decision.verdict.grade.marked
    ]
    return sorted(marked, key=lambda found: -found[1].verdict.cost)[:COSTLIEST]


def seat_json(game: Game, seat: int, reviews: Sequence[DealReview], language: str) -> Any:
    losses = _losses(reviews)
    decisions = [
        {
            "deal": number,
            "ply": decision.ply,
            "stage": decision.stage,
            "move": decision.verdict.played.move,
            "grade": decision.verdict.grade,
            "loss": decision.verdict.loss,
            "error": decision.verdict.error,
            "win_loss": decision.verdict.win_loss,
            "best": _best(decision.verdict),
            **_why_json(game, decision.verdict, language),
        }
        for number, review in enumerate(reviews, 1)
        for decision in review.decisions
    ]
    return plain(
        {
            "seat": seat,
            "name": game.names[seat],
            "mean_loss": sum(losses) / len(losses) if losses else None,
            "split": total_split(reviews),
            "decisions": decisions,
        }
    )


def _best(verdict: Verdict) -> Move:
    return (verdict.played if verdict.grade is Grade.BEST else verdict.better[0]).move


def _why_json(game: Game, verdict: Verdict, language: str) -> dict[str, object]:
    if verdict.why is None:
        return {}
    why = [phrase_text(sentence, game.names, language) for sentence in verdict.why.sentences]
    return {"why": why, "theme": verdict.theme}


def _losses(reviews: Sequence[DealReview]) -> list[float]:
    return [decision.verdict.loss for review in reviews for decision in review.decisions]


def _played(decision: Decision, language: str) -> str:
    """The move, and for a card its trick. Other moves say by themselves when they were made."""
    move = move_text(decision.verdict.played.move, language)
    if decision.stage == "cards":
        return f"{translate(language, 'coach.trick', number=decision.trick)}: {move}"
    return move[0].upper() + move[1:]
