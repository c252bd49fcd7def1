"""The functions that Python calls. All other compiled code is reached through them.

They take only arrays and numbers, allocate nothing, and write their answers into arrays.
"""

from __future__ import annotations

from tysiac.bots.kernels.endings import AGAINST, solve_ending
from tysiac.bots.kernels.jit import brief_kernel, kernel
from tysiac.bots.kernels.layouts import as_laid, try_layout
from tysiac.bots.kernels.learning.fitting import chance_of, learn_once, set_variances, write_rows
from tysiac.bots.kernels.learning.state import Seen
from tysiac.bots.kernels.learning.watching import note_choice
from tysiac.bots.kernels.network.odds import scale, win_chance, win_chances, win_share, worth
from tysiac.bots.kernels.network.policy import evaluate
from tysiac.bots.kernels.network.shapes import Engine
from tysiac.bots.kernels.playouts import likelihood, play_out_noted
from tysiac.bots.kernels.randomness import new_seed, uniform
from tysiac.bots.kernels.rules.choices import choices
from tysiac.bots.kernels.rules.play import act, after, start
from tysiac.bots.kernels.rules.scoring import edge
from tysiac.bots.kernels.rules.state import HIDDEN, LAYOUT, Floats, Ints, States
from tysiac.bots.kernels.solver.search import root_value, set_root
from tysiac.bots.kernels.solver.state import NO_GUESS
from tysiac.bots.kernels.traces.writing import act_noted, note_end, note_start

# What a playout reports.
WORTH, POINTS, EDGE, MADE, BIDDER, MADE_OWN, WIN, MEASURES = range(8)

_MOST_TRIES = 400  # for each layout, after which a rare auction has to make do with fewer


@brief_kernel
def replay(states: States, layout: Ints, history: Ints) -> None:
    """Deal a layout into the first state, and take the actions of the history."""
    state = states[0]
    start(state, layout)
    for i in range(len(history)):
        act(state, as_laid(state, layout, history[i]))


@brief_kernel
def value_actions(states: States, engine: Engine, after: int) -> int:
    """Value the choices in the first state, after one action unless that is ``HIDDEN``."""
    state = states[0]
    if after != HIDDEN:
        act(state, after)
    number = choices(state, engine.actions)
    evaluate(state, engine, number)
    return number


@brief_kernel
def solve_endings(
    states: States,
    hands: Ints,
    cards: Ints,
    actions: Ints,
    left: Ints,
    scores: Floats,
    results: Floats,
) -> None:
    """Solve the first state after each card, in each layout: one run of ``hands``, by place."""
    me, seats = states[0].turn, states[0].seats
    for layout in range(len(hands) // seats):
        for place in range(seats):
            states[0].hands[place] = hands[layout * seats + place]
        for card in range(len(cards)):
            states[1] = states[0]
            act(states[1], cards[card])
            solve_ending(states, me, actions, left, scores)
            results[card, 2 * layout] = scores[1, me]
            results[card, 2 * layout + 1] = scores[1, AGAINST]


@kernel
def draw_layouts(states: States, rng: Ints, layouts: Ints) -> int:
    """Fill rows with layouts that the place on turn cannot rule out, all alike in chance.

    Returns how many were filled: at least one, and all unless the bids fit very few hands.
    """
    filled = tries = 0
    while filled < len(layouts) and (not filled or tries < _MOST_TRIES * len(layouts)):
        tries += 1
        filled += try_layout(states[0], rng, layouts[filled])
    return filled


@kernel
def weigh(
    states: States,
    layouts: Ints,
    history: Ints,
    me: int,
    left: Engine,
    right: Engine,
    temperature: float,
    cull: float,
    rng: Ints,
    weights: Floats,
) -> None:
    """Replay the history on each layout, weighting it by how likely the others' moves are in it.

    A layout whose share falls under ``cull`` is dropped by lot, and weighs that much if it stays.
    That is fair to it, and keeps the work on the layouts that matter. The weights add up to 1.
    """
    for i in range(len(layouts)):
        start(states[i], layouts[i])
        weights[i] = 1
    for step in range(len(history)):
        total = 0.0
        for i in range(len(layouts)):
            if weights[i]:
                state = states[i]
                action = as_laid(state, layouts[i], history[step])
                if state.turn == after(state, me, 1):
                    weights[i] *= likelihood(state, left, action, temperature)
                elif state.turn != me:
                    weights[i] *= likelihood(state, right, action, temperature)
                act(state, action)
                total += weights[i]
        for i in range(len(layouts)):
            weights[i] /= total
            if 0 < weights[i] < cull:
                weights[i] = cull if uniform(rng) * cull < weights[i] else 0.0
    total = 0.0
    for i in range(len(layouts)):
        total += weights[i]
    for i in range(len(layouts)):
        weights[i] /= total


@kernel
def try_plans(
    states: States,
    picks: Ints,
    plans: Ints,
    me: int,
    scratch: States,
    engine: Engine,
    left: Engine,
    right: Engine,
    temperature: float,
    rng: Ints,
    results: Floats,
    traces: Ints,
) -> None:
    """Play each plan of up to two actions out on each picked state, with the same noise.

    ``me`` plays on by ``engine``, the next place by ``left``, and the third by ``right``.
    """
    share = win_share(states[picks[0]])
    factor = scale(states[picks[0]], scratch, engine, me, share)
    state = scratch[0]
    for sample in range(len(picks)):
        seed = new_seed(rng)
        for plan in range(len(plans)):
            scratch[0] = states[picks[sample]]
            trace = traces[plan, sample]
            note_start(state, trace)
            for i in range(2):
                if plans[plan, i] != HIDDEN:
                    act_noted(state, plans[plan, i], trace)
            play_out_noted(state, engine, left, right, me, temperature, seed, trace)
            note_end(states[picks[sample]], state, trace)
            chance = win_chance(state, engine, me)
            results[plan, sample, WORTH] = factor * worth(edge(state, me), chance, share)
            results[plan, sample, POINTS] = state.gains[me]
            results[plan, sample, EDGE] = edge(state, me)
            results[plan, sample, MADE] = state.made
            results[plan, sample, BIDDER] = state.bidder == me
            results[plan, sample, MADE_OWN] = state.made and state.bidder == me
            results[plan, sample, WIN] = chance


@kernel
def summarise(results: Floats, rivals: Floats, summary: Floats) -> None:
    """Fill two rows with each measure's mean and variance.

    With ``rivals``, it is of how far those lead the results, in the playouts that both have.
    """
    count = min(len(results), len(rivals)) if len(rivals) else len(results)
    for measure in range(MEASURES):
        total = squares = 0.0
        for i in range(count):
            value = rivals[i, measure] - results[i, measure] if len(rivals) else results[i, measure]
            total += value
            squares += value * value
        mean = total / count
        summary[0, measure], summary[1, measure] = mean, max(squares / count - mean * mean, 0.0)


@kernel
def watch(states: States, stories: Ints, engine: Engine, seen: Seen) -> int:
    """Play each state's deal as its story goes, and return how many choices were noted."""
    at = noted = 0
    for deal in range(len(states)):
        state, steps = states[deal], stories[at + LAYOUT]
        start(state, stories[at:])
        at += LAYOUT + 1
        for _ in range(steps):
            if stories[at + 1]:
                noted += note_choice(state, engine, stories[at], deal, seen, noted)
            act(state, stories[at])
            at += 2
    set_variances(seen, noted)
    return noted


@kernel
def learn(seen: Seen, count: int, passes: int, rows: Ints) -> None:
    """Go on fitting the weights to the first ``count`` choices, and write them into rows."""
    for number in range(passes):
        learn_once(seen, count, number)
    write_rows(seen, rows)


@kernel
def likelihood_of(seen: Seen, first: int, last: int, chance: Floats) -> None:
    """Write the chance, by the weights so far, that a run of choices all go as they did."""
    chance[0] = 1
    for row in range(first, last):
        chance[0] *= chance_of(seen, row)


@kernel
def standing_odds(states: States, engine: Engine) -> None:
    """Put each place's chance of winning, before the first state's deal, in the engine's values."""
    win_chances(states[0], engine, 0)


@kernel
def solve(searches: States, positions: States, alike: int, values: Ints) -> None:
    """Fill ``values`` with the points that each position's hero can be sure of, with open cards.

    The positions come in runs of ``alike`` that share a layout.
    """
    search, to_come = searches[0], NO_GUESS
    for index in range(len(positions)):
        at = positions[index]
        banked = set_root(search, at)
        # Another move in the same layout is mostly worth about the same as the last.
        guess = to_come if index % alike else NO_GUESS
        to_come = root_value(search, max(at.low - banked, 0), at.high - banked, guess)
        values[index] = min(banked + to_come, at.high)
