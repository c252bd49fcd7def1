"""The network as a model of the players: how likely their moves are, and how they play on."""

from __future__ import annotations

import math

from tysiac.bots.kernels.arithmetic import exp
from tysiac.bots.kernels.jit import flattened, inner
from tysiac.bots.kernels.network.policy import evaluate
from tysiac.bots.kernels.network.shapes import LOOSENESS, SLIPS, Engine
from tysiac.bots.kernels.randomness import noise
from tysiac.bots.kernels.rules.choices import as_listed, choices
from tysiac.bots.kernels.rules.play import act, after
from tysiac.bots.kernels.rules.scoring import settle
from tysiac.bots.kernels.rules.state import OVER, Ints, State
from tysiac.bots.kernels.traces.writing import act_noted

# Strangers are taken to play as the network does, carefully or carelessly, or else at random.
_CARELESS, _RANDOM = 0.3, 0.06
_CARELESS_FACTOR = 4.0


@inner
def softmax(engine: Engine, number: int, temperature: float) -> None:
    """Turn ``engine.values`` into chances: less by a factor of e for each ``temperature`` lost."""
    best, total = engine.values[0], 0.0
    for i in range(number):
        best = max(best, engine.values[i])
    for i in range(number):
        engine.values[i] = exp((engine.values[i] - best) / temperature)
        total += engine.values[i]
    for i in range(number):
        engine.values[i] /= total


@inner
def likelihood(state: State, engine: Engine, action: int, temperature: float) -> float:
    """Return how well an action fits the hand of the place on turn, from 0 to 1."""
    number = choices(state, engine.actions)
    if number == 1:
        return 1.0
    evaluate(state, engine, number)
    softmax(engine, number, LOOSENESS if engine.mark else temperature * _CARELESS_FACTOR)
    action = as_listed(state, action)
    loose = total = 0.0
    for i in range(number):
        loose += engine.values[i] * (engine.actions[i] == action)
        total += engine.values[i] ** 4
    if engine.mark:  # A seat's own model was fitted to how careful that seat is.
        chance = (1 - SLIPS) * loose + SLIPS / number
    else:
        careful = loose**4 / total
        chance = (1 - _CARELESS - _RANDOM) * careful + _CARELESS * loose + _RANDOM / number
    # A player's moves share their habits, so each counts only to the power of 13/16.
    return chance / math.sqrt(math.sqrt(math.sqrt(math.sqrt(chance)))) ** 3


@inner
def pick(engine: Engine, number: int, temperature: float, seed: int) -> int:
    """Return the best of the valued actions, after adding to each the noise that ``seed`` decides.

    Over all seeds, an action comes up as often as `softmax` says.
    """
    chosen, best = 0, -math.inf
    for i in range(number):
        value = engine.values[i] + temperature * noise(seed + engine.actions[i])
        if value > best:
            chosen, best = i, value
    action: int = engine.actions[chosen]
    return action


@flattened
def next_action(state: State, engine: Engine, me: int, temperature: float, seed: int) -> int:
    """Choose for the place on turn. ``me`` plays its best, and the others at the temperature.

    With the same seed they have the same noise in each trick, however the deal got there, so
    their errors partly cancel between two playouts.
    """
    number = choices(state, engine.actions)
    action: int = engine.actions[0]
    if number > 1:
        evaluate(state, engine, number)
        moment = (state.tricks or state.bid) << 12 | state.phase << 9 | state.turn << 7
        action = pick(engine, number, 0.0 if state.turn == me else temperature, seed + moment)
    return action


@inner
def play_out(state: State, engine: Engine, me: int, temperature: float, seed: int) -> None:
    """Finish and settle a deal, by `next_action`."""
    while state.phase != OVER:
        act(state, next_action(state, engine, me, temperature, seed))
    settle(state)


@inner
def play_out_noted(
    state: State,
    own: Engine,
    left: Engine,
    right: Engine,
    me: int,
    temperature: float,
    seed: int,
    trace: Ints,
) -> None:
    """As `play_out`, with a trace. In an entry point, each turn would count references."""
    while state.phase != OVER:
        engine = own if state.turn == me else left if state.turn == after(state, me, 1) else right
        act_noted(state, next_action(state, engine, me, temperature, seed), trace)
    settle(state)
