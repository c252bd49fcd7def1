"""A custom player. Enter it with: tysiac arena examples/greedy.py:Greedy beginner"""

import random

from tysiac import Move, View


class Greedy:
    """Bids only when it must, gives its poorest cards, and plays its richest."""

    def __init__(self, seed: int = 0) -> None:
        self.random = random.Random(seed)

    def choose(self, view: View) -> Move | str:
        """Return one of `view.legal_moves`, or its text."""
        moves = view.legal_moves
        if view.phase in ("give", "discard"):
            first, second = sorted(view.hand, key=lambda card: card.points)[:2]
            return f"{view.phase} {first} {second}"
        if view.phase != "play":
            return moves[0]  # The most careful call comes first: a pass, or the lowest number.
        marriages = [move for move in moves if move.kind == "marriage"]
        cards = [move for move in moves if move.kind == "card"]
        self.random.shuffle(cards)
        return max(marriages or cards, key=lambda move: move.card.points)
