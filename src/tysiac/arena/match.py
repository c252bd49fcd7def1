"""What a match is. Every card and every player's seed follows from these settings."""

import hashlib
from dataclasses import dataclass, field, replace
from typing import Literal

from tysiac import Rules

MAX_DEALS = 200


@dataclass(frozen=True)
class Match:
    """Player `a` against copies of `b`, for a number of rounds: duplicate deals, or whole games."""

    a: str
    b: str
    unit: Literal["deals", "games"]
    rounds: int
    rules: Rules = field(default_factory=Rules)
    seed: int = 1
    max_deals: int = MAX_DEALS

    @property
    def rules_in_force(self) -> Rules:
        """Conceding and redeals pay off only over a whole game, so single deals go without."""
        if self.unit == "games":
            return self.rules
        return replace(self.rules, concede="no", four_nines="no", poor_musik=0, weak_hand=0)

    def seed_for(self, *purpose: str | int) -> int:
        """A 31-bit seed for one use, the same in every process and on every system."""
        digest = hashlib.sha256(repr((self.seed, *purpose)).encode()).digest()
        return int.from_bytes(digest[:4]) >> 1
