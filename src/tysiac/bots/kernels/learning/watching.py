"""Going through finished deals, and noting each of a seat's choices."""

from __future__ import annotations

import numpy as np

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.learning.state import (
    CHOSEN,
    DEAL,
    FIRST_OPTION,
    HOW_MUCH,
    OPINION,
    WHERE,
    Seen,
)
from tysiac.bots.kernels.network.policy import head_of, last_units, think
from tysiac.bots.kernels.network.shapes import LOOSENESS, TRAIT_COUNT, TRAITS, TRUNK, Engine
from tysiac.bots.kernels.network.traits import cards_among, describe_action, units_of
from tysiac.bots.kernels.rules.choices import as_listed, choices
from tysiac.bots.kernels.rules.state import Ints, State

_MOST_INPUTS = TRUNK + 3 * TRAIT_COUNT  # of one option


@inner
def _note_inputs(inputs: Ints, free: int, work: Ints, source: int, at: int, size: int) -> int:
    for i in range(size):
        if work[np.uint64(source + i)] > 0:
            inputs[free, WHERE], inputs[free, HOW_MUCH] = at + i, work[np.uint64(source + i)]
            free += 1
    return free


@inner
def note_choice(state: State, engine: Engine, action: int, deal: int, seen: Seen, row: int) -> bool:
    """Note an action of the place on turn in a row, if it was a choice and there is room."""
    number, first = choices(state, engine.actions), seen.choices[row, FIRST_OPTION]
    chosen, free = -1, seen.first_inputs[first]
    for i in range(number):
        chosen = first + i if engine.actions[i] == as_listed(state, action) else chosen
    full = row + 1 == len(seen.choices) or first + number >= len(seen.options)
    if number == 1 or chosen < 0 or full or free + number * _MOST_INPUTS > len(seen.inputs):
        return False
    think(state, engine, number)
    work, offered = engine.work, cards_among(engine.actions, number)
    for i in range(number):
        head = head_of(state, engine.actions[i])
        at, size = units_of(head)
        free = _note_inputs(seen.inputs, free, work, last_units(engine, i), at, size)
        for at in describe_action(state, work, engine.actions[i], head, offered):
            free = _note_inputs(seen.inputs, free, work, TRAITS, at, TRAIT_COUNT)
        seen.options[first + i, OPINION] = engine.values[i] / LOOSENESS
        seen.first_inputs[first + i + 1] = free
    seen.choices[row, CHOSEN], seen.choices[row, DEAL] = chosen, deal
    seen.choices[row + 1, FIRST_OPTION] = first + number
    return True
