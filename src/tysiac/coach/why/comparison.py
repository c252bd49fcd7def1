"""Two moves played out on the same layouts, and what it takes for the playouts to prove a line."""

from collections.abc import Iterable
from functools import reduce
from math import fsum, sqrt
from operator import or_, sub
from typing import NamedTuple

from tysiac.bots.kernels import among
from tysiac.bots.search.analysis import Analysis
from tysiac.coach.why.facts import Facts
from tysiac.coach.why.phrases import if_made
from tysiac.formats.themes import Theme
from tysiac.moves import Move
from tysiac.protocol.explanations import Phrase
from tysiac.view import View

MOST_PLAYOUTS = 3000
LEAST_SHARE = 1 / 3
"""Of the gap between the moves, which must arise where a cause is at work."""
CAUTION = 1.0
"""The standard errors by which a line must clear each bar, so that it holds in a larger search."""


class Change(NamedTuple):
    """The playouts in which something goes better after the better move, and worse."""

    helped: int
    harmed: int = 0

    @property
    def net(self) -> int:
        return self.helped.bit_count() - self.harmed.bit_count()


class Line(NamedTuple):
    """A plan of up to three steps, with the playouts in which it happens and makes a difference."""

    theme: Theme
    steps: tuple[Phrase, ...]
    playouts: int


class Comparison:
    """`good` and `bad` are the traces of the two moves, and `gaps` what the better one gains."""

    def __init__(
        self,
        view: View,
        analysis: Analysis,
        better: Move,
        other: Move,
        *,
        caution: float = CAUTION,
        most: int = MOST_PLAYOUTS,
    ) -> None:
        self.view, self.analysis, self.better, self.other = view, analysis, better, other
        self.facts, self._caution = Facts(view), caution
        playouts = analysis.playouts
        self.count = min(playouts.count(better), playouts.count(other), most)
        self.good, self.bad = (playouts.traces(move, self.count) for move in (better, other))
        self.every = self.good.every
        worths, edges = self._gaps("worth"), self._gaps("edge")
        # Late in a game points count for little, but a move may still be marked for losing them.
        self.gaps = worths if 2 * fsum(worths) > fsum(edges) else edges
        self._whole = fsum(self.gaps)
        self.gaining = int.from_bytes(bytes(gap > 0 for gap in self.gaps), "little")
        self.for_the_contract = self.accounts_for(self.good.made() ^ self.bad.made())
        """Whether the gap comes from the contract, and not from the points that defenders keep."""
        self.rivals, self.partner = self._sides()

    def _sides(self) -> tuple[tuple[int, ...], int | None]:
        """Whose points hurt, and who is an ally. Only the contract unites the defenders."""
        others, bidder = self.facts.others, self.view.bidder
        if bidder is None or bidder not in others or len(others) == 1:
            return others, None
        (defender,) = (seat for seat in others if seat != bidder)
        return ((bidder,), defender) if self.for_the_contract else ((defender,), None)

    def _gaps(self, measure: str) -> list[float]:
        each = self.analysis.playouts.each
        return list(map(sub, each(self.better, measure)[: self.count], each(self.other, measure)))

    @property
    def points(self) -> int:
        """What the better move gains against the others, as the figures beside it show."""
        option = self.analysis.option
        return round(option(self.better).edge - option(self.other).edge)

    def change(self, good: int, bad: int) -> Change:
        """Compare a set or a tally of something welcome, after each of the moves."""
        return Change(self.good.more(good, bad), self.good.more(bad, good))

    def gain(self, playouts: int) -> float:
        return fsum(among(playouts, self.gaps))

    def weight(self, change: Change) -> float:
        """A change counted by how much is at stake in each playout that it touches."""
        helped, harmed = (fsum(map(abs, among(each, self.gaps))) for each in change)
        return helped - harmed

    def accounts(self, change: Change) -> bool:
        """Whether a change is real, and enough of the gap arises where it happens."""
        changed = change.helped | change.harmed
        # Dozens of changes are tried, so one must be well beyond chance.
        real = change.net > (1 + 2 * self._caution) * sqrt(changed.bit_count())
        return real and self.accounts_for(changed)

    def accounts_for(self, playouts: int) -> bool:
        """Whether enough of the gap arises in some playouts."""
        return self.gain(playouts) >= LEAST_SHARE * (1 + self._caution / 4) * self._whole > 0

    def mostly(self, playouts: int, within: int | None = None, least: float = 0.5) -> bool:
        """Whether something happens in at least half of the playouts, or of some of them."""
        within = self.every if within is None else within
        count, found = within.bit_count(), (playouts & within).bit_count()
        return found > 0 and found >= least * count + self._caution * sqrt(count - found)

    def condition(self, move: Move) -> Phrase:
        return if_made(self.view, move, self.other if move == self.better else self.better)


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)
