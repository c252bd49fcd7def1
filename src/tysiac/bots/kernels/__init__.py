"""The one interface to the compiled code. It needs only the standard library in a browser.

It takes views and moves, and answers in moves and numbers. Only `DrawnLayouts` and `Solver` also
hand out arrays, for the `sampler` baseline. ``bindings`` makes the arrays, and calls the functions
in ``entry_points`` through one of the ``backends``. Outside this folder, only ``jit`` and
``cache`` are imported as well, by what manages Numba's compiling.
"""

from tysiac.bots.kernels.bindings.arrays import Array
from tysiac.bots.kernels.bindings.beliefs import Beliefs, DrawnLayouts
from tysiac.bots.kernels.bindings.encoding import cards_of, mask_of
from tysiac.bots.kernels.bindings.endings import ending_scores
from tysiac.bots.kernels.bindings.engine import (
    KNOWN,
    OPPONENTS,
    SeatModel,
    others_weights,
    seat_models,
    weights_for,
)
from tysiac.bots.kernels.bindings.knowledge import Knowledge
from tysiac.bots.kernels.bindings.learning import Fit, Watched, watched
from tysiac.bots.kernels.bindings.network import policy_losses, win_chances
from tysiac.bots.kernels.bindings.playouts import Measures, Playouts, mean_score
from tysiac.bots.kernels.bindings.solver import UNBOUNDED, Solver, after_moves, first_lead
from tysiac.bots.kernels.bindings.traces import Traces, among

__all__ = [
    "KNOWN",
    "OPPONENTS",
    "UNBOUNDED",
    "Array",
    "Beliefs",
    "DrawnLayouts",
    "Fit",
    "Knowledge",
    "Measures",
    "Playouts",
    "SeatModel",
    "Solver",
    "Traces",
    "Watched",
    "after_moves",
    "among",
    "cards_of",
    "ending_scores",
    "first_lead",
    "mask_of",
    "mean_score",
    "others_weights",
    "policy_losses",
    "seat_models",
    "watched",
    "weights_for",
    "win_chances",
]
