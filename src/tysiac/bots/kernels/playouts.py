"""Playing a deal out with the network in every seat, each on its own view."""

from __future__ import annotations

import math

from tysiac.bots.kernels.chance import whim
from tysiac.bots.kernels.choices import choices
from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.network import Mind, evaluate
from tysiac.bots.kernels.play import act
from tysiac.bots.kernels.scoring import settle
from tysiac.bots.kernels.state import OVER, State


@inner
def soften(mind: Mind, number: int, temperature: float) -> None:
    """Turn the mind's values into chances: less by a factor of e for each ``temperature`` lost."""
    best, total = mind.values[0], 0.0
    for i in range(number):
        best = max(best, mind.values[i])
    for i in range(number):
        mind.values[i] = math.exp((mind.values[i] - best) / temperature)
        total += mind.values[i]
    for i in range(number):
        mind.values[i] /= total


@inner
def pick(mind: Mind, number: int, temperature: float, luck: int) -> int:
    """Return the best of the valued actions, after each is given a whim that ``luck`` decides.

    Over all lucks, an action comes up as often as `soften` says.
    """
    chosen, best = 0, -math.inf
    for i in range(number):
        value = mind.values[i] + temperature * whim(luck + mind.actions[i])
        if value > best:
            chosen, best = i, value
    action: int = mind.actions[chosen]
    return action


@inner
def play_out(state: State, mind: Mind, me: int, temperature: float, luck: int) -> None:
    """Finish and settle a deal. ``me`` plays its best, and the others at the temperature.

    With the same luck they have the same whims in each trick, however the deal got there, so
    their slips partly cancel between two playouts.
    """
    while state.phase != OVER:
        number = choices(state, mind.actions)
        action = mind.actions[0]
        if number > 1:
            evaluate(state, mind, number)
            moment = (state.tricks or state.bid) << 12 | state.phase << 9 | state.turn << 7
            action = pick(mind, number, 0.0 if state.turn == me else temperature, luck + moment)
        act(state, action)
    settle(state)
