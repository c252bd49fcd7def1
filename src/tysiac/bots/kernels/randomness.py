"""Repeatable random numbers for kernels. The generator's state is a one-element array."""

from __future__ import annotations

import numpy as np

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.rules.bits import count, lowest
from tysiac.bots.kernels.rules.state import Ints

SCRAMBLE = 0x2545F4914F6CDD1D  # a product with it has well-mixed high bits

_BITS = 31
# The Gumbel distribution, in even steps. The last bits, where C libraries differ, are dropped.
_NOISE = -np.log(-np.log((np.arange(1024) + 0.5) / 1024)).astype(np.float32).astype(float)


@inner
def _next(rng: Ints) -> int:
    # Knuth's 64-bit linear generator, of which only the high bits are good.
    rng[0] = rng[0] * 6364136223846793005 + 1442695040888963407
    number: int = rng[0] >> 64 - _BITS & (1 << _BITS) - 1
    return number


@inner
def uniform(rng: Ints) -> float:
    """Draw a number strictly between 0 and 1."""
    return (_next(rng) + 0.5) / (1 << _BITS)


@inner
def new_seed(rng: Ints) -> int:
    """Draw a seed for `noise`, with room below it to number the moments and actions."""
    return _next(rng) << _BITS


@inner
def noise(seed: int) -> float:
    """Return a random amount, which is always the same for the same seed."""
    mixed = seed * SCRAMBLE
    amount: float = _NOISE[(mixed ^ mixed >> 29) * SCRAMBLE >> 54 & 1023]
    return amount


@inner
def draw(rng: Ints, cards: int, number: int) -> int:
    """Draw some of the cards, all alike in chance."""
    drawn = 0
    for _ in range(number):
        rest = cards & ~drawn
        for _ in range(_next(rng) * count(rest) >> _BITS):
            rest &= rest - 1
        drawn |= rest & -rest
    return drawn


@inner
def draw_card(rng: Ints, cards: int) -> int:
    """Draw one of the cards, and return its number."""
    return lowest(draw(rng, cards, 1))
