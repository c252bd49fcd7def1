"""Randomness that follows from a player's seed and its view, and from nothing it saw before."""

from __future__ import annotations

import hashlib

from tysiac.view import View


def seed_for(seed: int, view: View) -> int:
    """Return a 63-bit seed for one decision, the same in every process."""
    hand = [card.index for card in view.hand]
    # Pass and play alike add to the history, so its length tells one turn from the next.
    text = repr((seed, view.seat, view.number, view.scores, hand, len(view.history)))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest()) >> 1
