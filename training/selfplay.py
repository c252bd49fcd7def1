"""Compiled self-play: whole games for the odds network, branched deals for the playing one."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from tysiac.bots.kernels.jit import inner, kernel
from tysiac.bots.kernels.network.features import pattern
from tysiac.bots.kernels.network.layers import clear
from tysiac.bots.kernels.network.odds import (
    describe_standing,
    scale,
    win_chances,
    win_share,
    worth_to,
)
from tysiac.bots.kernels.network.policy import evaluate, head_of
from tysiac.bots.kernels.network.shapes import ODDS_SIZE, SIZE, Engine
from tysiac.bots.kernels.playouts import pick, play_out, softmax
from tysiac.bots.kernels.randomness import draw, new_seed, uniform
from tysiac.bots.kernels.rules.bits import ALL
from tysiac.bots.kernels.rules.choices import choices
from tysiac.bots.kernels.rules.play import act, start
from tysiac.bots.kernels.rules.state import (
    DECLARE,
    LAYOUT,
    MUSIK,
    NOBODY,
    OTHER_MUSIK,
    OVER,
    PLAY,
    REDEALT,
    Floats,
    Ints,
    State,
    States,
)
from tysiac.bots.kernels.visible import own_hand, unseen

BRANCHES = 12  # the most actions tried at one decision
LONGEST_GAME = 80
FEATURE_UNIT = 32  # features are stored as bytes, in these parts of 1

_FLOOR = 0.02  # the share of attention that goes to all actions alike
_TRY_FACTOR = 6.0  # an action with a sixth of the attention is always tried
_PLAYOUT_TEMPERATURE = 3.0  # the others', so that no lesson rests on their exact habits
_MEMORY = 0.75  # how much of a standing's label comes from deals after the next


class Decisions(NamedTuple):
    """Positions, each with what several actions went on to earn on the same cards."""

    features: Ints
    patterns: Ints
    """The four suits' patterns, and then the trump suit or -1."""
    suits: Ints
    heads: Ints
    earned: Floats
    weights: Floats

    @staticmethod
    def empty(size: int) -> Decisions:
        """Make room for that many."""
        return Decisions(
            np.zeros((size, SIZE), np.uint8),
            np.zeros((size, 5), np.int64),
            *(np.zeros((size, BRANCHES), kind) for kind in ("i8", "i8", "f4", "f4")),
        )


@inner
def deal(state: State, layout: Ints, rng: Ints) -> None:
    """Shuffle, and start a deal."""
    rest, two = ALL, state.seats == 2
    for place in range(3):
        layout[place] = draw(rng, rest, 7 if not two else 10 if place < 2 else 0)
        rest &= ~layout[place]
    layout[MUSIK] = draw(rng, rest, state.seats)
    layout[OTHER_MUSIK] = rest & ~layout[MUSIK]
    start(state, layout)


@inner
def _turn_left(values: Ints, players: int) -> None:
    first = values[0]
    for place in range(players):
        values[place] = values[place + 1] if place + 1 < players else first


@kernel
def play_game(
    setting: States, engine: Engine, rng: Ints, seen: States, features: Floats, labels: Floats
) -> int:
    """Play a game. Note each deal's setting and standings, labelled with the chances of winning."""
    state, layout, players = setting[0], np.zeros(LAYOUT, np.int64), setting[0].players
    deals = 0
    state.winner = NOBODY
    while state.winner == NOBODY and deals < LONGEST_GAME:
        seen[deals] = state
        win_chances(state, engine, 0)
        for place in range(players):
            labels[deals, place] = engine.values[place]
            clear(features[deals, place], 0, ODDS_SIZE)
            describe_standing(state, features[deals, place], place, 0)
        state.ending = REDEALT
        for _ in range(20):
            if state.ending == REDEALT:
                deal(state, layout, rng)
                play_out(state, engine, NOBODY, 2.0, new_seed(rng))
        for values in (state.totals, state.bolt_counts, state.bombs, state.attempts, state.falls):
            _turn_left(values, players)
        _turn_left(state.concessions, players)
        _turn_left(state.golden_made, players)
        deals += 1
    # Each label blends the next deal's estimate with its label, back from the result.
    win_chances(state, engine, 0)
    for place in range(players):
        won = state.winner == (place + 1) % players
        later = engine.values[place] if state.winner == NOBODY else 1.0 * won
        for back in range(deals):
            at = (deals - 1 - back, (place + 1 + back) % players)
            estimate, labels[at] = labels[at], later
            later = _MEMORY * later + (1 - _MEMORY) * estimate
    return deals


@inner
def note(state: State, engine: Engine, out: Decisions, row: int) -> None:
    """Write the position that the engine has just valued into a row."""
    features, read = out.features[row], engine.features
    for i in range(SIZE):
        features[i] = min(read[i] * np.float32(FEATURE_UNIT) + np.float32(0.5), np.float32(255))
    hand, hidden = own_hand(state, state.turn), unseen(state, state.turn)
    for suit in range(4):
        out.patterns[row, suit] = pattern(hand, hidden, suit)
    out.patterns[row, 4] = state.trumps


@inner
def _choose_branches(engine: Engine, number: int, rng: Ints, tried: Ints, weights: Floats) -> int:
    """Try the likely actions always and the others sometimes, weighted to make up for it."""
    branches = 0
    for i in range(number):
        attention = (1 - _FLOOR) * engine.values[i] + _FLOOR / number
        chance = min(1.0, _TRY_FACTOR * attention)
        if branches < BRANCHES and uniform(rng) < chance:
            tried[branches], weights[branches] = engine.actions[i], attention / chance
            branches += 1
    for i in range(branches, BRANCHES):
        weights[i] = 0
    return branches


@inner
def _phase_weight(state: State, at_stake: float) -> float:
    """Weigh down bids and close finishes, whose big swings would drown out the card play."""
    weight: float = ((1.0 if state.phase == PLAY else 0.6) / (1 + at_stake)) ** 0.5
    return weight


@kernel
def branch_deals(
    settings: States, scratch: States, engine: Engine, rng: Ints, temperature: float, out: Decisions
) -> tuple[int, int]:
    """Play deals until ``out`` is full, playing out the alternatives at each decision.

    They are played out on the same cards, so the luck of the deal cancels between them.
    Returns how many deals were played and how many decisions noted.
    """
    layout, tried, scales = np.zeros(LAYOUT, np.int64), np.zeros(BRANCHES, np.int64), np.ones(3)
    row = deals = 0
    while deals < len(settings) and row < len(out.earned):
        state = settings[deals]
        deals += 1
        deal(state, layout, rng)
        share = win_share(state)
        for place in range(state.seats):
            scales[place] = scale(state, scratch, engine, place, share)
        while state.phase != OVER and row < len(out.earned):
            me, number = state.turn, choices(state, engine.actions)
            if number == 1:
                act(state, engine.actions[0])
                continue
            evaluate(state, engine, number)
            # Now and then a blunder, so that the network also learns to play on from one.
            action = pick(engine, number, temperature, new_seed(rng))
            if uniform(rng) < _FLOOR:
                action = engine.actions[int(uniform(rng) * number)]
            softmax(engine, number, temperature)
            branches = _choose_branches(engine, number, rng, tried, out.weights[row])
            if branches > 1:
                note(state, engine, out, row)
                weight, seed = _phase_weight(state, share * scales[me]), new_seed(rng)
                for i in range(branches):
                    scratch[0] = state
                    act(scratch[0], tried[i])
                    play_out(scratch[0], engine, me, _PLAYOUT_TEMPERATURE, seed)
                    out.earned[row, i] = scales[me] * worth_to(scratch[0], engine, me, share)
                    out.weights[row, i] *= weight
                    out.suits[row, i] = tried[i] % DECLARE // 6
                    out.heads[row, i] = head_of(state, tried[i])
                row += 1
            act(state, action)
    return deals, row


@kernel
def duel(settings: States, scratch: States, engine: Engine, other: Engine, rng: Ints) -> Floats:
    """Return one network's edge over another on each setting, playing every place in turn."""
    edges, layout = np.zeros(len(settings)), np.zeros(LAYOUT, np.int64)
    for i in range(len(settings)):
        deal(settings[i], layout, rng)
        for me in range(settings[i].seats):
            scratch[0] = settings[i]
            state = scratch[0]
            while state.phase != OVER:
                player = engine if state.turn == me else other
                number = choices(state, player.actions)
                if number > 1:
                    evaluate(state, player, number)
                act(state, pick(player, number, 0.0, 0))
            play_out(state, engine, me, 0.0, 0)
            edges[i] += worth_to(state, engine, me, 0.0) / state.seats
    return edges
