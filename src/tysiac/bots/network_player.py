"""The network with a person's failings: how the opponents up to `club` play."""

from __future__ import annotations

import random
from dataclasses import dataclass
from pathlib import Path

from tysiac.bots.habits import Habit
from tysiac.bots.kernels import Knowledge, mask_of, policy_losses
from tysiac.bots.manners import with_jump
from tysiac.bots.search.conceding import needless_concession
from tysiac.bots.search.endings import dominated
from tysiac.cards import ACES, PACK
from tysiac.moves import Kind, Move
from tysiac.position import Phase
from tysiac.view import View


@dataclass(frozen=True)
class NetworkPlayer:
    """Plays the network's choice in the position as it remembers it. It never moves at random."""

    forgets: float = 0.0
    """The chance of losing track of a card that another played. Aces are always remembered."""
    misses_voids: float = 0.0
    """The chance of not noticing what a player's failure to follow or head a trick showed."""
    forgets_trumps: bool = False
    """Whether it leads as if no suit were trumps."""
    counts_in: int = 1
    """It counts the points taken in lumps of this size."""
    timidity: float = 0.0
    """The points that a bid, or 50 more of contract, must promise before it is risked. Below
    0, it will lose as many to play the deal."""
    haste: float = 0.0
    """The points that it will give up to declare a marriage, or cash an ace, at once."""
    reluctance: float = 0.0
    """The points that conceding must save before it gives a deal up. With any, it bids only what
    it means to play."""
    solves_endings: bool = False
    """Whether it sees what lies on the table in the last tricks, whatever it forgot before."""
    jumps: bool = False
    """Whether it makes jump bids."""
    habit: Habit | None = None
    weights: Path | None = None

    def choose(self, view: View, seed: int) -> Move:
        """Return the move that looks best."""
        knowledge = Knowledge(view, self.weights)
        poor = needless_concession(knowledge)
        if self.solves_endings:
            poor |= dominated(knowledge)
        if view.tricks:
            self._forget(knowledge, seed)
        if self.forgets_trumps and not view.trick:
            knowledge.ignore_trumps()
        if self.reluctance and view.bidder is None:
            knowledge.ignore_conceding()
        losses = policy_losses(knowledge, first_cards=1)
        if self.habit:
            losses = self.habit.applied(view, losses)
        best = min(losses, key=lambda move: (move in poor, losses[move] + self._bias(view, move)))
        return with_jump(view, best) if self.jumps else best

    def _bias(self, view: View, move: Move) -> float:
        if view.trick:
            return 0.0
        if view.phase is Phase.PLAY:
            return -self.haste * (move.kind is Kind.MARRIAGE or move.card in ACES)
        if move.kind is Kind.CONCEDE:
            return self.reluctance
        if move.kind is Kind.CONTRACT:
            return self.timidity * (move.number - view.bid) / 50
        return self.timidity * (move.kind in (Kind.BID, Kind.DARK))

    def _forget(self, knowledge: Knowledge, seed: int) -> None:
        view = knowledge.view
        played = [card for trick in view.tricks for seat, card in trick.plays if seat == view.seat]
        # Seeded by the hand, so that what is forgotten stays forgotten for the whole deal.
        memory = random.Random(seed << 24 | mask_of((*view.hand, *played)))
        cards = [card for card in PACK if memory.random() < self.forgets and card not in ACES]
        voids = [seat for seat in view.active if memory.random() < self.misses_voids]
        knowledge.forget(cards, voids, self.counts_in)
