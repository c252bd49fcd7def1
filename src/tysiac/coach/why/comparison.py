"""Two moves, played out on the same layouts."""

from collections.abc import Callable
from math import fsum
from operator import sub
from typing import NamedTuple

from tysiac.bots.kernels import Traces, among
from tysiac.bots.search.analysis import Analysis
from tysiac.coach.why.phrases import if_made, in_words
from tysiac.moves import Move
from tysiac.protocol.explanations import Phrase
from tysiac.view import View

Question = Callable[[Traces], int]
"""Finds the playouts in which something happens."""

MOST_PLAYOUTS = 3000
COARSE_GAP = 0.15
"""Frequencies closer than this are given in hundredths, since tenths would mislead."""


class Stated(NamedTuple):
    """A frequency as a sentence gave it, kept so that a larger search can check it."""

    move: Move
    question: Question
    given: Question | None
    frequency: float


class Comparison:
    """`gaps` has what the better move gains in each playout."""

    def __init__(self, view: View, analysis: Analysis, better: Move, other: Move) -> None:
        self.view, self.analysis, self.better, self.other = view, analysis, better, other
        playouts = analysis.playouts
        self.count = min(playouts.count(better), playouts.count(other), MOST_PLAYOUTS)
        self.traces = {move: playouts.traces(move, self.count) for move in (better, other)}
        worths, edges = self._gaps("worth"), self._gaps("edge")
        # Late in a game points count for little, but a move may still be marked for losing them.
        self.gaps = worths if 2 * fsum(worths) > fsum(edges) else edges
        self.stated: list[Stated] = []

    def _gaps(self, measure: str) -> list[float]:
        each = self.analysis.playouts.each
        return list(map(sub, each(self.better, measure)[: self.count], each(self.other, measure)))

    def frequency(self, move: Move, question: Question) -> float:
        return question(self.traces[move]).bit_count() / self.count

    @property
    def points(self) -> int:
        """What the better move gains against the others, as the figures beside it show."""
        option = self.analysis.option
        return round(option(self.better).edge - option(self.other).edge)

    def share(self, playouts: int) -> float:
        """How much of the whole gap arises in some playouts."""
        whole = fsum(self.gaps)
        return fsum(among(playouts, self.gaps)) / whole if whole > 0 else 0.0

    def state(self, stated: Stated, *, fine: bool = False, short: bool = False) -> Phrase:
        words, rounded = in_words(stated.frequency, fine=fine, short=short)
        self.stated.append(stated._replace(frequency=rounded))
        return words

    def often(self, move: Move, question: Question) -> Phrase:
        return self.state(Stated(move, question, None, self.frequency(move, question)))

    def condition(self, move: Move) -> Phrase:
        return if_made(self.view, move, self.other if move == self.better else self.better)
