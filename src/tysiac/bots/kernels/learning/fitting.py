"""The weights that make a seat's choices likeliest, less a penalty on how far they have moved.

The method is dual coordinate ascent. Each choice remembers how hard it has pulled the weights, and
corrects that when its turn comes again, so a few passes do and there is no learning rate.
"""

from __future__ import annotations

import math

from tysiac.bots.kernels.arithmetic import exp
from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.learning.state import (
    CHANCE,
    CHOSEN,
    DEAL,
    FIRST_OPTION,
    HOW_MUCH,
    MOVED,
    OPINION,
    PULL,
    VARIANCE,
    WHERE,
    Seen,
)
from tysiac.bots.kernels.network.policy import HEAD_PARTS
from tysiac.bots.kernels.network.shapes import (
    BY_HEAD,
    BY_ROLE,
    BY_USE,
    CARD_HEADS,
    LOOSENESS,
    SLIPS,
    UNIT,
    WIDTH,
)
from tysiac.bots.kernels.rules.state import Ints

# How far players differ, as variances: in all of an option's units together, and in each trait.
_UNITS, _BY_HEAD, _BY_USE, _BY_ROLE = 2.5, 0.2, 0.5, 0.16
_CURVATURE = 0.3  # about the most that a chance changes with its logit
_STRIDE = 7919  # a prime, so that a pass visits each choice once, and not deal by deal
_NEWEST, _HALF_AGE = 1.3, 200  # what the last deal counts for, and the age at which it is half


@inner
def set_variances(seen: Seen, count: int) -> None:
    """Say how freely each weight may move. Networks differ in how large their units are."""
    card_squares = call_squares = cards = calls = 1e-9
    for option in range(seen.choices[count, FIRST_OPTION]):
        squares, where = 0.0, BY_HEAD
        for i in range(seen.first_inputs[option], seen.first_inputs[option + 1]):
            if seen.inputs[i, WHERE] < BY_HEAD:
                unit, where = seen.inputs[i, HOW_MUCH] / UNIT, seen.inputs[i, WHERE]
                squares += unit * unit
        if where < CARD_HEADS * WIDTH:
            card_squares, cards = card_squares + squares, cards + 1
        elif where < BY_HEAD:
            call_squares, calls = call_squares + squares, calls + 1
    for at in range(len(seen.weights)):
        size = card_squares / cards if at < CARD_HEADS * WIDTH else call_squares / calls
        trait = _BY_HEAD if at < BY_USE else _BY_USE if at < BY_ROLE else _BY_ROLE
        variance = _UNITS / max(size, 1.0) if at < BY_HEAD else trait
        seen.weights[at, VARIANCE] = variance / (UNIT * UNIT)


@inner
def chance_of(seen: Seen, row: int) -> float:
    """Work out the chance of each option of a choice, and return the chosen one's, with slips."""
    options, inputs, weights = seen.options, seen.inputs, seen.weights
    first, last = seen.choices[row, FIRST_OPTION], seen.choices[row + 1, FIRST_OPTION]
    best, total = -math.inf, 0.0
    for option in range(first, last):
        logit = options[option, OPINION]
        for i in range(seen.first_inputs[option], seen.first_inputs[option + 1]):
            logit += weights[inputs[i, WHERE], MOVED] * inputs[i, HOW_MUCH]
        options[option, CHANCE], best = logit, max(best, logit)
    for option in range(first, last):
        options[option, CHANCE] = exp(options[option, CHANCE] - best)
        total += options[option, CHANCE]
    for option in range(first, last):
        options[option, CHANCE] /= total
    meant: float = options[seen.choices[row, CHOSEN], CHANCE]
    return (1 - SLIPS) * meant + SLIPS / int(last - first)


@inner
def _learn(seen: Seen, row: int, counts: float) -> None:
    options, inputs, weights = seen.options, seen.inputs, seen.weights
    first, last = seen.choices[row, FIRST_OPTION], seen.choices[row + 1, FIRST_OPTION]
    chosen, chance = seen.choices[row, CHOSEN], chance_of(seen, row)
    meant = 1 - SLIPS / (last - first) / chance
    # On a first visit even a move that looks impossible pulls, or it would never be learnt.
    counts *= meant if options[chosen, PULL] else 1.0
    reach, squares = 0.0, 1e-12
    for option in range(first, last):
        more = counts * ((option == chosen) - options[option, CHANCE]) - options[option, PULL]
        options[option, CHANCE], squares = more, squares + more * more
        for i in range(seen.first_inputs[option], seen.first_inputs[option + 1]):
            push = more * inputs[i, HOW_MUCH]
            reach += weights[inputs[i, WHERE], VARIANCE] * push * push
    step = 1 / (1 + _CURVATURE * reach / squares)
    for option in range(first, last):
        more = step * options[option, CHANCE]
        options[option, PULL] += more
        for i in range(seen.first_inputs[option], seen.first_inputs[option + 1]):
            at = inputs[i, WHERE]
            weights[at, MOVED] += weights[at, VARIANCE] * more * inputs[i, HOW_MUCH]


@inner
def learn_once(seen: Seen, count: int, number: int) -> None:
    """Make one numbered pass over the first ``count`` choices. Recent deals count for more."""
    for turn in range(count):
        row = (turn * (_STRIDE if count % _STRIDE else 1) + 31 * number) % count
        age = min(seen.choices[count - 1, DEAL] - seen.choices[row, DEAL], _HALF_AGE)
        _learn(seen, row, _NEWEST / (1 + age / _HALF_AGE))


@inner
def write_rows(seen: Seen, rows: Ints) -> None:
    """Write the weights as the whole numbers that `traits` reads."""
    for at in range(len(seen.weights)):
        parts = seen.weights[at, MOVED] * (UNIT * LOOSENESS * HEAD_PARTS)
        rows[at // WIDTH, at % WIDTH] = math.floor(min(max(parts, -32000.0), 32000.0) + 0.5)
