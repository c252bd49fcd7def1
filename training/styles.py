"""Compiled play among networks of several styles, noting how likely each action is among them."""

from __future__ import annotations

import numpy as np

from training.selfplay import BRANCHES, Decisions, deal, note
from tysiac.bots.kernels.jit import inner, kernel
from tysiac.bots.kernels.network.policy import evaluate, head_of
from tysiac.bots.kernels.network.shapes import LOOSENESS, Engine
from tysiac.bots.kernels.playouts import softmax
from tysiac.bots.kernels.randomness import uniform
from tysiac.bots.kernels.rules.choices import choices
from tysiac.bots.kernels.rules.play import act
from tysiac.bots.kernels.rules.state import (
    ACTIONS,
    DECLARE,
    LAYOUT,
    OVER,
    Floats,
    Ints,
    State,
    States,
)

_BLUNDERS = 0.04  # The search also asks about layouts in which the moves so far make no sense.


@inner
def _mix(state: State, styles: tuple[Engine, ...], shares: Floats, chances: Floats) -> None:
    """Fill in the chance of each action, by a style drawn in these shares."""
    for i in range(ACTIONS):
        chances[i] = 0
    for style in range(len(styles)):
        engine = styles[style]
        number = choices(state, engine.actions)
        evaluate(state, engine, number)
        softmax(engine, number, LOOSENESS)
        for i in range(number):
            chances[i] += shares[style] * engine.values[i]


@inner
def _draw(chances: Floats, number: int, rng: Ints) -> int:
    if uniform(rng) < _BLUNDERS:
        return int(uniform(rng) * number)
    left, drawn = uniform(rng) - chances[0], 0
    while left > 0 and drawn < number - 1:
        drawn += 1
        left -= chances[drawn]
    return drawn


@kernel
def watch_deals(
    settings: States, styles: tuple[Engine, ...], shares: Floats, rng: Ints, out: Decisions
) -> int:
    """Play deals until ``out`` is full, with each action's chance as its weight.

    Where a row has no room for all the actions, some are drawn by lot. Returns the rows filled.
    """
    layout, chances, actions = np.zeros(LAYOUT, np.int64), np.zeros(ACTIONS), styles[0].actions
    row = 0
    for state in settings:
        deal(state, layout, rng)
        while state.phase != OVER:
            number, chosen = choices(state, actions), 0
            if row == len(out.weights):
                return row
            if number > 1:
                _mix(state, styles, shares, chances)
                note(state, styles[0], out, row)
                kept = 0
                for i in range(number):
                    if uniform(rng) * (number - i) < BRANCHES - kept:
                        out.weights[row, kept] = chances[i] + 1e-9  # 0 marks an empty place
                        out.suits[row, kept] = actions[i] % DECLARE // 6
                        out.heads[row, kept] = head_of(state, actions[i])
                        kept += 1
                row += 1
                chosen = _draw(chances, number, rng)
            act(state, actions[chosen])
    return row
