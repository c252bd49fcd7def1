"""Players that exist to be measured against."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from tysiac.bots.baselines.sampler.player import Sampler
from tysiac.bots.bot import Player
from tysiac.bots.levels import EXPERT
from tysiac.bots.network_player import NetworkPlayer
from tysiac.bots.search.decision import Searcher
from tysiac.moves import CONCEDE, Kind, Move
from tysiac.position import Phase
from tysiac.view import View


@dataclass(frozen=True)
class Styled:
    """A player with any style, such as a level's with other weights or another budget."""

    style: NetworkPlayer | Searcher
    seed: int = 0

    def choose(self, view: View) -> Move:
        """Return the style's move."""
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return self.style.choose(view, self.seed)


class Blind(Styled):
    """Plays every deal as if all the totals were 0."""

    def choose(self, view: View) -> Move:
        """Return the style's move for level totals."""
        # The real totals still decide whether conceding and a dark bid are on offer.
        options = view.rules.options()
        if view.phase in (Phase.GIVE, Phase.DISCARD) and CONCEDE not in view.legal_moves:
            options["concede"] = "no"
        offered = any(move.kind in (Kind.DARK, Kind.LOOK) for _, move in view.history[:1])
        options["dark_bid"] = offered or view.phase is Phase.DARK
        level = tuple(standing._replace(total=0) for standing in view.standings)
        return super().choose(
            replace(view, rules=view.rules.from_options(options), standings=level)
        )


BASELINES: dict[str, Callable[[int], Player]] = {
    "sampler": Sampler,
    "network": partial(Styled, NetworkPlayer()),
    "blind": partial(Blind, EXPERT),
    "unmannered": partial(Styled, replace(EXPERT, reluctance=0, jumps=False)),
}
