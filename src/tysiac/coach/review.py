"""One seat's deal, graded, and what the deals of a game add up to."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from tysiac.bots.analysis import prospects, version, win_chances
from tysiac.coach.grades import Verdict, is_choice, judge
from tysiac.coach.hindsight import Hindsight, look_back
from tysiac.coach.replay import positions
from tysiac.deal import Deal
from tysiac.game import Game
from tysiac.position import Phase
from tysiac.scoring import Ending
from tysiac.view import view_of

# Raise this when grading or the shape of a review changes, so that stored reviews are redone.
EDITION = 1

STAGES = {
    Phase.DARK: "auction",
    Phase.AUCTION: "auction",
    Phase.GIVE: "gifts",
    Phase.DISCARD: "gifts",
    Phase.CONTRACT: "contract",
    Phase.PLAY: "cards",
}


@dataclass(frozen=True)
class Decision:
    """A real choice. `ply` counts the deal's moves before it."""

    ply: int
    stage: str
    trick: int
    """The trick being played, from 1."""
    verdict: Verdict
    hindsight: Hindsight | None


@dataclass(frozen=True)
class Split:
    """Where a result came from, in points against the others' mean. The parts add up to it."""

    result: float = 0.0
    cards: float = 0.0
    """What the cards as dealt were worth, had everyone played well."""
    play: float = 0.0
    """What the seat's own decisions lost: zero or less."""
    rest: float = 0.0
    """The others' play, and how the unseen cards happened to lie."""


@dataclass(frozen=True)
class DealReview:
    """Every real choice of one seat in a deal."""

    decisions: tuple[Decision, ...]
    split: Split | None
    """None for a deal that is unfinished or was dealt again."""


def review_deal(deal: Deal, seat: int) -> DealReview:
    decisions = []
    for ply, (position, move) in enumerate(positions(deal)):
        if move is None or position.turn != seat:
            continue
        view = view_of(position, seat)
        if is_choice(view):
            verdict = judge(view, move)
            hindsight = look_back(position, move)
            trick = len(position.tricks) + 1
            decisions.append(Decision(ply, STAGES[view.phase], trick, verdict, hindsight))
    return DealReview(tuple(decisions), _split(deal, seat, decisions))


def _split(deal: Deal, seat: int, decisions: list[Decision]) -> Split | None:
    if deal.result is None or deal.result.outcome.ending is Ending.REDEAL:
        return None
    result = _edge([line.change for line in deal.result.lines], seat)
    cards = _edge(prospects(deal), seat)
    play = -sum(decision.verdict.loss for decision in decisions)
    return Split(result, cards, play, result - cards - play)


def _edge(scores: Sequence[float], seat: int) -> float:
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def total_split(reviews: Sequence[DealReview]) -> Split:
    parts = [vars(review.split).values() for review in reviews if review.split]
    return Split(*map(sum, zip(*parts, strict=True)))


def winning_chances(game: Game) -> list[tuple[float, ...]]:
    """Each seat's chance of winning before the first deal, and after each finished one."""
    starts = [(deal.standings, deal.dealer) for deal in game.deals]
    if game.turn is None and game.winner is None:
        starts.append((game.standings, game.dealer))
    chances = [tuple(map(float, win_chances(game.rules, *start))) for start in starts]
    if game.winner is not None:
        chances.append(tuple(float(seat == game.winner) for seat in range(game.rules.players)))
    return chances


def stamp(deal: Deal) -> str:
    """Name a deal together with the coach that grades it: equal stamps give equal reviews."""
    start = deal.rules, deal.dealer, deal.standings, deal.number, deal.cards
    return hashlib.sha256(repr((EDITION, version(), start, deal.history)).encode()).hexdigest()
