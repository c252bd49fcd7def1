"""The network with search on top: how `expert` and `master` play."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tysiac.bots.beliefs import Beliefs
from tysiac.bots.encoding import move_of
from tysiac.bots.instinct import Plan, shortlist
from tysiac.bots.kernels.search import WORTH
from tysiac.bots.knowledge import Knowledge
from tysiac.bots.mind import mind_of, weights_for
from tysiac.bots.race import Race
from tysiac.bots.seeding import seed_for
from tysiac.moves import Move
from tysiac.view import View


@dataclass(frozen=True)
class Searcher:
    """Plays the network's likeliest moves out on weighted layouts. The budgets count work."""

    layouts: int
    playouts: int
    plans: int = 6
    """The most moves tried."""
    margin: float = 30.0
    """A move that the network expects to lose more points than this is not tried."""
    reading: float = 5.0
    """The temperature, in points, at which the others' past moves are read."""
    slips: float = 4.5
    """The temperature at which the others move in playouts."""
    doubt: float = 5.0
    """How far, in points, the network's values are taken to be off."""
    loyalty: float = 0.15
    """How much of its say the network keeps after any number of playouts, which only guess too."""
    weights: Path | None = None

    def choose(self, view: View, seed: int) -> Move:
        """Return the best move found."""
        knowledge = Knowledge(view)
        mind = mind_of(self.weights or weights_for(view.rules.players))
        losses = shortlist(knowledge.states, mind, self.plans, self.margin)
        if len(losses) == 1:
            return move_of(view, next(iter(losses)))
        rng = np.random.default_rng(seed_for(seed, view))
        beliefs = Beliefs.of(knowledge, mind, self.layouts, self.reading, rng)
        handicaps = {plan: self.loyalty * loss for plan, loss in losses.items()}
        race = Race(beliefs, handicaps, knowledge.place, mind, self.slips)
        # From the auction a playout takes about twice as long.
        race.run(self.playouts // 2 if view.bidder is None else self.playouts, rng)
        return move_of(view, self._verdict(race, losses))

    def _verdict(self, race: Race, losses: dict[Plan, float]) -> Plan:
        """Weigh the playouts against the network's first thought, each by how exact it is."""
        favourite = min(race.running, key=losses.__getitem__)

        def behind(plan: Plan) -> float:
            gaps, errors = race.gap(plan, favourite)
            lean = self.loyalty + (errors[WORTH] / self.doubt) ** 2
            return float((gaps[WORTH] + lean * (losses[plan] - losses[favourite])) / (1 + lean))

        return min(race.running, key=behind)
