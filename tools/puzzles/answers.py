"""The long search that settles a puzzle's answer. It sees the seat's view, and tries every move."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tysiac import Move, View
from tysiac.auction import UNMARRIED_LIMIT
from tysiac.bots.kernels import Beliefs, DrawnLayouts, Knowledge, Playouts, policy_losses
from tysiac.bots.search.analysis import Analysis
from tysiac.bots.search.conceding import needless_concession
from tysiac.bots.search.decision import PLAYOUT_TEMPERATURE, READING_TEMPERATURE
from tysiac.bots.search.endings import dominated
from tysiac.bots.seeding import seed_for
from tysiac.cards import ACES, married_suits
from tysiac.coach.grades import compare, judge, pays_by_conceding
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.explain import explain
from tysiac.formats.themes import Theme
from tysiac.moves import PASS, Kind
from tysiac.position import Phase
from tysiac.scoring import BOMBAS

MARGIN = 15.0
"""The points by which the answer beats every wrong move that the coach would let pass."""
EQUAL = 5.0
"""A card is accepted within this many points of the best."""
MOST_ACCEPTED = 12
EFFORT = 10
LAYOUTS, PLAYOUTS = 1000 * EFFORT, 1500 * EFFORT
"""Ten times those of `analyse`, the search that finds the puzzles."""
ERRORS = 3.0

_BATCH = 96
_UNSEEN_SWING = 60  # as in the race: a swing that the playouts so far may have missed


class Gap(NamedTuple):
    """How far a move is behind the best, in points."""

    points: float
    least: float
    """The low end of that. It is lower still if the chance of the game speaks for the move."""


def gaps(view: View, seed: int) -> dict[Move, Gap]:
    """Every legal move's, the best first. The playouts go to the moves that may be near it."""
    layouts = DrawnLayouts(Knowledge(view), LAYOUTS, seed_for(seed, view))
    playouts = Playouts(Beliefs(layouts, READING_TEMPERATURE), PLAYOUT_TEMPERATURE)
    left, budget = list(view.legal_moves), PLAYOUTS
    while budget > 0:
        playouts.add(left, _BATCH)
        budget -= _BATCH * len(left)
        leader, *others = sorted(left, key=playouts.worth, reverse=True)
        near = [move for move in others if _least(playouts, move, leader) < MARGIN]
        # The nearest wrong move stays, since its gap is the puzzle's.
        left = [leader, *near, *[move for move in others if move not in near][:1]]
    analysis = Analysis(view, playouts, view.legal_moves, leader, EFFORT)
    best = analysis.options[0].move
    found = {}
    for option in analysis.options:
        loss, worth = analysis.loss(option.move), analysis.worths[option.move]
        sure = min(loss.points, analysis.worths[best] - worth) - ERRORS * loss.points_error
        found[option.move] = Gap(loss.points, sure)
    return found


def mistakes_among(view: View, moves: Iterable[Move]) -> list[Move]:
    """Those that a review calls a mistake or a blunder, which no puzzle may accept.

    The long search does not rule them out: it spares a move that is not surely a margin behind,
    and one that gains points but throws the game away.
    """
    return [move for move in moves if judge(view, move).grade.clear]


def near_moves(view: View) -> dict[Move, float]:
    """Those that are not surely a margin behind, the best first, with what each loses."""
    return {move: gap.points for move, gap in gaps(view, seed=1).items() if gap.least < MARGIN}


def accepted_moves(view: View) -> list[Move]:
    """The near moves that are no mistakes. A poor puzzle has none."""
    near = near_moves(view)
    if not is_fair(view, list(near.values())):
        return []
    mistakes = mistakes_among(view, near)
    return [move for move in near if move not in mistakes]


def is_fair(view: View, accepted_losses: Sequence[float]) -> bool:
    # Neighbouring amounts and gifts lie too close together for every accepted one to be equal.
    worst = EQUAL if view.phase is Phase.PLAY else MARGIN + EQUAL
    # A guess must be wrong at least as often as right. In the auction, all bids are one guess.
    half = MOST_ACCEPTED if view.phase is Phase.AUCTION else len(view.legal_moves) // 2
    return max(accepted_losses) <= worst and len(accepted_losses) <= min(half, MOST_ACCEPTED)


def is_disputed(view: View, accepted: Sequence[Move]) -> bool:
    """Whether solved endings or whole games know better than the playouts."""
    knowledge = Knowledge(view)
    wasteful = needless_concession(knowledge) | _bids_to_concede(view)
    return accepted[0] in wasteful or not dominated(knowledge).isdisjoint(accepted)


def _bids_to_concede(view: View) -> set[Move]:
    """The bids, if the hand is nothing and the policy would pass but for the bomba.

    They spoil the deal for the others, and are worth that only to stop a player going out.
    """
    rules, aces = view.rules, sum(card in ACES for card in view.hand)
    nothing = not married_suits(view.hand) and aces <= 1
    if rules.concede not in BOMBAS or PASS not in view.legal_moves or not nothing:
        return set()
    rival = max(total for seat, total in enumerate(view.scores) if seat != view.seat)
    if rules.on_barrel(rival) or rival + UNMARRIED_LIMIT >= rules.target:
        return set()
    knowledge = Knowledge(view)
    knowledge.ignore_conceding()
    if next(iter(policy_losses(knowledge, first_cards=1))).kind is Kind.BID:
        return set()
    return {move for move in view.legal_moves if move.kind is Kind.BID}


def is_excused(view: View, best: Move, wrong: Move) -> bool:
    """Whether a move is too close to mark, or is behind only a bid that pays by being conceded."""
    return _marked(view, best, wrong) is None


def lesson(view: View, best: Move, wrong: Move) -> Theme | None:
    """The theme that a player who makes the wrong move is shown, if it is marked."""
    pair = _marked(view, best, wrong)
    return explain(pair).theme if pair else None


def _marked(view: View, best: Move, wrong: Move) -> Comparison | None:
    verdict, pair = compare(view, wrong, best)
    return pair if verdict.grade.marked and not pays_by_conceding(pair) else None


def _least(playouts: Playouts, move: Move, leader: Move) -> float:
    gap, error = playouts.gap(move, leader)
    doubt = error.edge + _UNSEEN_SWING / playouts.count(move)
    return min(gap.edge, gap.worth) - ERRORS * doubt
