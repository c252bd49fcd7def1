"""What the players call: the network's first thought, weighing layouts, and trying plans."""

from __future__ import annotations

import math

from tysiac.bots.kernels.chance import new_luck, uniform
from tysiac.bots.kernels.choices import choices
from tysiac.bots.kernels.jit import inner, kernel
from tysiac.bots.kernels.layouts import as_laid
from tysiac.bots.kernels.network import Mind, evaluate
from tysiac.bots.kernels.odds import scale, trust, win_chance, win_chances, worth
from tysiac.bots.kernels.play import act, start
from tysiac.bots.kernels.playouts import play_out, soften
from tysiac.bots.kernels.scoring import edge
from tysiac.bots.kernels.state import AMOUNT, AUCTION, HIDDEN, RAISE, Floats, Ints, State, States

# What a playout reports.
WORTH, POINTS, EDGE, MADE, BIDDER, MADE_OWN, WIN, MEASURES = range(8)

# Others are taken to play as the network does, carefully or carelessly, or else at random.
_CARELESS, _RANDOM = 0.3, 0.06
_CARELESS_FACTOR = 4.0
_CREDENCE = 0.8  # a player's moves share their habits, so each tells less than it would alone


@kernel
def first_thought(states: States, mind: Mind, after: int) -> int:
    """Value the choices in the first state, after one action unless that is ``HIDDEN``."""
    state = states[0]
    if after != HIDDEN:
        act(state, after)
    number = choices(state, mind.actions)
    evaluate(state, mind, number)
    return number


@inner
def _likelihood(state: State, mind: Mind, action: int, temperature: float) -> float:
    number = choices(state, mind.actions)
    if number == 1:
        return 1.0
    evaluate(state, mind, number)
    soften(mind, number, temperature * _CARELESS_FACTOR)
    action = RAISE if state.phase == AUCTION and action >= AMOUNT else action
    careless = total = 0.0
    for i in range(number):
        careless += mind.values[i] * (mind.actions[i] == action)
        total += mind.values[i] ** 4
    careful = careless**4 / total
    chance = (1 - _CARELESS - _RANDOM) * careful + _CARELESS * careless + _RANDOM / number
    return math.pow(chance, _CREDENCE)


@kernel
def weigh(
    states: States,
    layouts: Ints,
    history: Ints,
    me: int,
    mind: Mind,
    temperature: float,
    cull: float,
    rng: Ints,
    weights: Floats,
) -> None:
    """Replay the history on each layout, weighting it by how likely the others' moves are in it.

    A layout whose share falls under ``cull`` is dropped by lot, and weighs that much if it stays.
    That is fair to it, and keeps the work on the layouts that matter.
    """
    for i in range(len(layouts)):
        start(states[i], layouts[i])
    for step in range(len(history)):
        total = 0.0
        for i in range(len(layouts)):
            if weights[i]:
                state = states[i]
                action = as_laid(state, layouts[i], history[step])
                if state.turn != me:
                    weights[i] *= _likelihood(state, mind, action, temperature)
                act(state, action)
                total += weights[i]
        for i in range(len(layouts)):
            weights[i] /= total
            if 0 < weights[i] < cull:
                weights[i] = cull if uniform(rng) * cull < weights[i] else 0.0


@kernel
def try_plans(
    states: States,
    picks: Ints,
    plans: Ints,
    me: int,
    scratch: States,
    mind: Mind,
    temperature: float,
    rng: Ints,
    results: Floats,
) -> None:
    """Play each plan of up to two actions out on each picked state, with the same luck."""
    share = trust(states[picks[0]])
    factor = scale(states[picks[0]], scratch, mind, me, share)
    state = scratch[0]
    for sample in range(len(picks)):
        luck = new_luck(rng)
        for plan in range(len(plans)):
            scratch[0] = states[picks[sample]]
            for i in range(2):
                if plans[plan, i] != HIDDEN:
                    act(state, plans[plan, i])
            play_out(state, mind, me, temperature, luck)
            chance = win_chance(state, mind, me)
            results[plan, sample, WORTH] = factor * worth(edge(state, me), chance, share)
            results[plan, sample, POINTS] = state.gains[me]
            results[plan, sample, EDGE] = edge(state, me)
            results[plan, sample, MADE] = state.made
            results[plan, sample, BIDDER] = state.bidder == me
            results[plan, sample, MADE_OWN] = state.made and state.bidder == me
            results[plan, sample, WIN] = chance


@kernel
def standing_odds(states: States, mind: Mind) -> None:
    """Put each place's chance of winning, before the first state's deal, in the mind's values."""
    win_chances(states[0], mind, 0)
