"""Sets of cards as bits: bit ``6 * suit + rank``, with hearts and the ace at 0."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic, overload

from tysiac.bots.kernels.jit import inner
from tysiac.cards import PACK

ALL = (1 << len(PACK)) - 1
SUIT = 0b111111
ACES = 0b000001_000001_000001_000001
NINES = ACES << 5
COUPLE = 0b001100

_SUIT_POINTS = np.array(
    [sum(card.points for card in PACK[:6] if cards >> card.index & 1) for cards in range(SUIT + 1)]
)
_overload: Any = overload
_intrinsic: Any = intrinsic
_leading_zeros: Any = leading_zeros
_trailing_zeros: Any = trailing_zeros


def count(cards: int) -> int:
    """Count the cards."""
    return int(cards).bit_count()


def lowest(cards: int) -> int:
    """Return the lowest bit's number, which within a suit is the highest card."""
    return int(cards & -cards).bit_length() - 1


def highest(cards: int) -> int:
    """Return the highest bit's number, which within a suit is the lowest card."""
    return int(cards).bit_length() - 1


def _population(_typing: Any, cards: Any) -> tuple[Any, Callable[..., Any]]:
    return cards(cards), lambda _context, builder, _signature, args: builder.ctpop(args[0])


# In kernels each of the three is one machine instruction.
_popcount = _intrinsic(_population)
_overload(count)(lambda cards: lambda cards: _popcount(np.int64(cards)))  # noqa: ARG005
_overload(lowest)(lambda cards: lambda cards: _trailing_zeros(np.int64(cards)))  # noqa: ARG005
_overload(highest)(lambda cards: lambda cards: 63 - _leading_zeros(np.int64(cards)))  # noqa: ARG005


@inner
def suit_cards(suit: int) -> int:
    """Return a suit's six cards, or none for ``NO_TRUMPS``."""
    return SUIT << 6 * suit if suit >= 0 else 0


@inner
def points(card: int) -> int:
    """Return one card's points."""
    return 0x0234AB >> 4 * (card % 6) & 15


@inner
def card_points(cards: int) -> int:
    """Add up a set's points."""
    total = 0
    for suit in range(4):
        total += _SUIT_POINTS[cards >> 6 * suit & SUIT]
    return total


@inner
def marriage_value(suit: int) -> int:
    """Return what a suit's marriage is worth."""
    return 100 - 20 * suit


@inner
def married(cards: int) -> int:
    """Return the kings and queens that have their partners among the cards."""
    kings = cards & cards >> 1 & ACES << 2
    return kings | kings << 1


@inner
def marriage_points(cards: int) -> int:
    """Add up the marriages among the cards."""
    kings = married(cards)
    total = 0
    for suit in range(4):
        total += (kings >> 6 * suit + 2 & 1) * marriage_value(suit)
    return total
