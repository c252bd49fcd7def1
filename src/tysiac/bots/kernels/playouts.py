"""Playing a deal out with the network in every seat, each on its own view."""

from __future__ import annotations

import math

from tysiac.bots.kernels.chance import uniform
from tysiac.bots.kernels.choices import choices
from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.network import Mind, evaluate
from tysiac.bots.kernels.play import act
from tysiac.bots.kernels.scoring import settle
from tysiac.bots.kernels.state import OVER, Ints, State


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
def pick(mind: Mind, number: int, temperature: float, rng: Ints) -> int:
    """Return one of the valued actions: the best at no temperature, or else by chance."""
    chosen = 0
    if temperature:
        soften(mind, number, temperature)
        left = uniform(rng) - mind.values[0]
        while left > 0 and chosen < number - 1:
            chosen += 1
            left -= mind.values[chosen]
    else:
        for i in range(number):
            chosen = i if mind.values[i] > mind.values[chosen] else chosen
    action: int = mind.actions[chosen]
    return action


@inner
def play_out(state: State, mind: Mind, me: int, temperature: float, rng: Ints) -> None:
    """Finish and settle a deal. ``me`` plays its best, and the others at the temperature."""
    while state.phase != OVER:
        number = choices(state, mind.actions)
        action = mind.actions[0]
        if number > 1:
            evaluate(state, mind, number)
            action = pick(mind, number, 0.0 if state.turn == me else temperature, rng)
        act(state, action)
    settle(state)
