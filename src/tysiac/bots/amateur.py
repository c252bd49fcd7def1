"""The network with a person's failings: how `casual` and `club` play."""

from __future__ import annotations

import random
from dataclasses import dataclass
from pathlib import Path

from tysiac.bots.encoding import move_of
from tysiac.bots.instinct import Plan, instincts
from tysiac.bots.kernels.bits import ACES
from tysiac.bots.kernels.state import AMOUNT, DECLARE, RAISE, State
from tysiac.bots.knowledge import Knowledge
from tysiac.bots.mind import mind_of, weights_for
from tysiac.moves import Move
from tysiac.position import Phase
from tysiac.view import View


@dataclass(frozen=True)
class Amateur:
    """Plays the network's choice in the position as it remembers it. It never moves at random."""

    forgets: float = 0.0
    """The chance of losing track of a card that another played. Aces are always remembered."""
    misses_voids: float = 0.0
    """The chance of not noticing what a player's failure to follow or head a trick showed."""
    counts_in: int = 1
    """It counts the points taken in lumps of this size."""
    timidity: float = 0.0
    """The points that a bid, or 50 more of contract, must promise before it is risked."""
    haste: float = 0.0
    """The points that it will give up to declare a marriage, or cash an ace, at once."""
    weights: Path | None = None

    def choose(self, view: View, seed: int) -> Move:
        """Return the move that looks best."""
        knowledge = Knowledge(view)
        if view.tricks:
            self._blur(knowledge.states[0], knowledge.place, seed)
        mind = mind_of(self.weights or weights_for(view.rules.players))
        losses = instincts(knowledge.states, mind, first_cards=1)
        return move_of(view, min(losses, key=lambda plan: losses[plan] + self._bias(view, plan)))

    def _bias(self, view: View, plan: Plan) -> float:
        if view.phase is Phase.PLAY and not view.trick:
            return -self.haste * (plan[0] >= DECLARE or ACES >> plan[0] & 1)
        if plan[0] >= AMOUNT:
            return self.timidity * (5 * (plan[0] - AMOUNT) + 100 - view.bid) / 50
        return self.timidity * (plan[0] == RAISE)

    def _blur(self, state: State, me: int, seed: int) -> None:
        # Seeded by the hand, so that what is forgotten stays forgotten for the whole deal.
        memory = random.Random(seed << 24 | int(state["hands"][me] | state["played"][me]))
        lost = sum(1 << card for card in range(24) if memory.random() < self.forgets)
        lost &= ~ACES & ~int(state["on_table"])
        for place in range(3):
            if memory.random() < self.misses_voids:
                state["lacks"][place] = 0
            if place != me:
                state["played"][place] &= ~lost
        state["points"] = (state["points"] + self.counts_in // 2) // self.counts_in * self.counts_in
