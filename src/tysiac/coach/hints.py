"""The best few moves from one seat's view. A grade starts from the very same search."""

from typing import NamedTuple

from tysiac.bots.kernels import Knowledge
from tysiac.bots.search.analysis import Analysis, MoveOption, analyse
from tysiac.bots.search.endings import dominated
from tysiac.cards import Card, Rank, card_points
from tysiac.coach.chances import shown_hint
from tysiac.coach.why.chart import chance_of
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.contracts import ENDINGS
from tysiac.coach.why.explain import (
    about_equal,
    explain_unmarked,
    is_slight,
    needless_risk,
    no_choice,
    play_enough,
)
from tysiac.moves import CONCEDE, Kind, Move
from tysiac.position import Phase
from tysiac.protocol.coach import Hint, Suggestion
from tysiac.protocol.explanations import Explanation
from tysiac.view import View

EFFORT = 2.0
SUGGESTIONS = 3
# In points. Moves this close are about equal, and up to the second figure if the search is unsure.
ALWAYS_EQUAL, NEVER_EQUAL = 1.0, 3.0
UNSURE = 1.5  # standard errors


class Ranking(NamedTuple):
    """The moves that were tried, each list in the order to show it."""

    analysis: Analysis
    starred: list[Move]
    behind: list[Move]
    unsound: list[Move]
    """Last cards that another equals or beats in every layout. Playouts can miss that."""

    @property
    def shown(self) -> list[Move]:
        """Leaves room for one worse move, which the explanation is about."""
        stars = _distinct(self.starred)[: SUGGESTIONS - bool(self.behind)]
        rest = _distinct([*stars, *self.behind])[len(stars) :]
        return [*stars, *(rest or self.behind[:1])][:SUGGESTIONS]

    @property
    def rival(self) -> Move:
        """What to compare the first move with."""
        worse = [move for move in self.shown if move in self.behind]
        # One that is clearly worse teaches more than one that is barely so.
        clearly = [move for move in worse if not is_slight(self.analysis, self.starred[0], move)]
        return (clearly or worse or self.starred[1:] or self.unsound or self.starred)[0]


def is_choice(view: View) -> bool:
    """Tell whether skill comes into the turn: picking one of two unseen musiks takes none."""
    return len(view.legal_moves) > 1 and view.phase is not Phase.TAKE


def hint(view: View) -> Hint:
    """Advise the seat on turn."""
    ranking = rank(view)
    suggestions = (
        suggest(view, ranking.analysis, move, starred=move in ranking.starred)
        for move in ranking.shown
    )
    why = why_starred(view, ranking, ranking.starred[0])
    return shown_hint(Hint(tuple(suggestions), why, leading=not view.trick))


def search(view: View, budget: float = 1.0, seed: int = 0) -> Analysis:
    # The search may find one call obvious, but a player wants to see what the next ones risk.
    lowest = view.legal_moves[:SUGGESTIONS] if view.phase is Phase.AUCTION else ()
    # The network does not think of conceding after the gifts, which some rules allow.
    late = view.phase is Phase.CONTRACT and CONCEDE in view.legal_moves
    return analyse(view, EFFORT * budget, seed, include=(CONCEDE,) if late else lowest)


def rank(view: View, budget: float = 1.0, seed: int = 0) -> Ranking:
    analysis, unsound = search(view, budget, seed), dominated(Knowledge(view))
    ranking = _ranked(view, analysis, unsound)
    while is_choice(view) and play_enough(view, analysis, ranking.starred[0], ranking.rival):
        ranking = _ranked(view, analysis, unsound)
    return ranking


def why_starred(view: View, ranking: Ranking, move: Move) -> Explanation:
    """Explain a starred move. Any but the first is only called equal to that."""
    first = ranking.starred[0]
    if not is_choice(view) or ranking.rival == first:
        return no_choice(view)
    if move != first:
        play_enough(view, ranking.analysis, first, move)
        return about_equal(Comparison(view, ranking.analysis, first, move))
    pair = Comparison(view, ranking.analysis, first, ranking.rival)
    if ranking.behind:
        return explain_unmarked(pair)
    if ranking.rival in ranking.unsound:
        return needless_risk(pair)
    return about_equal(pair, ranking.shown if ranking.shown[1:] else ())


def looks_worse(option: MoveOption, than: MoveOption) -> bool:
    """Whether a figure that is shown says so: the net points, or the chance of the game."""
    return than.edge - option.edge >= ALWAYS_EQUAL or than.win - option.win >= 0.01


def suggest(view: View, analysis: Analysis, move: Move, *, starred: bool) -> Suggestion:
    """Describe one of the moves that an analysis has weighed."""
    option = analysis.option(move)
    aim, chance = _aim(view, analysis, option)
    return Suggestion(move, option.points, option.edge, aim, chance, option.win, starred)


def _ranked(view: View, analysis: Analysis, unsound: set[Move]) -> Ranking:
    worths, moves = analysis.worths, [option.move for option in analysis.options]
    if not is_choice(view):
        return Ranking(analysis, sorted(moves, key=view.legal_moves.index), [], [])
    sound = [move for move in moves if move not in unsound]
    best, least = sound[0], worths[sound[0]] - ALWAYS_EQUAL
    for move in sound:
        gap = worths[best] - worths[move]
        if ALWAYS_EQUAL < gap <= NEVER_EQUAL:
            error = analysis.playouts.gap(move, best)[1].worth
            least = worths[move] if gap < UNSURE * error else least
    starred = sorted((m for m in sound if worths[m] >= least), key=lambda m: _oddness(view, m))
    stars = [analysis.option(move) for move in starred]
    behind = [each.move for each in analysis.options if _is_behind(each, stars)]
    starred += [move for move in sound if move not in (*starred, *behind)]
    return Ranking(analysis, starred, behind, [move for move in moves if move in unsound])


def _is_behind(option: MoveOption, stars: list[MoveOption]) -> bool:
    """Whether the figures show a move to be worse than the first star, and as good as none."""
    matches = any(option.edge >= star.edge and option.win >= star.win for star in stars)
    return looks_worse(option, stars[0]) and not matches


def _oddness(view: View, move: Move) -> tuple[int, ...]:
    """Orders equal moves as players would: declare, spend little, and promise little."""
    points = card_points(move.seen)
    if move.kind is Kind.CARD and move.card.rank is Rank.TEN and not view.trick:
        points += 2 * (Card(Rank.ACE, move.card.suit) in view.hand)  # The ace is led first.
    lowest = next((each.number for each in view.legal_moves if each.number), 0)
    return move.kind in ENDINGS, move.kind is not Kind.MARRIAGE, points, max(move.number, lowest)


def _distinct(moves: list[Move]) -> list[Move]:
    """Without those that only swap the same two gifts."""
    distinct: dict[object, Move] = {}
    for move in moves:
        distinct.setdefault((move.kind, move.number, frozenset(move.cards)), move)
    return list(distinct.values())


def _aim(view: View, analysis: Analysis, option: MoveOption) -> tuple[str | None, float | None]:
    kind = option.move.kind
    if (view.seat == view.bidder and kind not in ENDINGS) or kind in (Kind.BID, Kind.DARK):
        made = chance_of(view, analysis, option.move)
        return (None, None) if made is None else ("make", made)
    # After a pass with no bid yet, there may never be a contract to beat.
    if kind in (Kind.PASS, Kind.CARD, Kind.MARRIAGE) and view.bid:
        return "beat", 1 - option.made
    return None, None
