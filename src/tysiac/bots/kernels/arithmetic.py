"""Functions of real numbers, from only those operations that every processor rounds alike."""

from __future__ import annotations

from tysiac.bots.kernels.jit import inner

_HALVINGS = 10


@inner
def exp(power: float) -> float:
    """Return e to a power. Between -40 and 40 it is good to six digits."""
    x = max(power, -700.0) / (1 << _HALVINGS)
    result = 1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24))))
    for _ in range(_HALVINGS):
        result *= result
    return result
