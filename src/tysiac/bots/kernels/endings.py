"""The last tricks with open cards, scored as the score sheet would score them.

A deal is not zero-sum, so a position gets two answers: one with every place playing for itself,
and one with the others playing against the place that asks.
"""

from __future__ import annotations

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.rules.choices import choices
from tysiac.bots.kernels.rules.play import act
from tysiac.bots.kernels.rules.scoring import edge, settle
from tysiac.bots.kernels.rules.state import NOBODY, OVER, Floats, Ints, State, States

# A row of scores starts with each place's, when all play for themselves.
AGAINST = 3

_GAME_OVER = 1000.0  # so that no points make up for losing the game
_UNTRIED = 1e9


@inner
def _score(state: State, me: int, scores: Floats) -> None:
    settle(state)
    for place in range(state.seats):
        scores[place] = edge(state, place)
        if state.winner != NOBODY:
            scores[place] += _GAME_OVER if state.winner == place else -_GAME_OVER
    scores[AGAINST] = scores[me]


@inner
def _open(state: State, me: int, actions: Ints, scores: Floats) -> int:
    """Make the forced moves, and return how many actions are then to be tried."""
    while state.phase != OVER:
        number = choices(state, actions)
        if number > 1:
            scores[state.turn] = -_UNTRIED
            scores[AGAINST] = -_UNTRIED if state.turn == me else _UNTRIED
            return number
        act(state, actions[0])
    _score(state, me, scores)
    return 0


@inner
def _keep_better(turn: int, me: int, best: Floats, tried: Floats) -> None:
    # Nobody is counted on for a favour that gains them nothing.
    if tried[turn] > best[turn] or (tried[turn] == best[turn] and tried[me] < best[me]):
        for place in range(AGAINST):
            best[place] = tried[place]
    if (tried[AGAINST] > best[AGAINST]) == (turn == me):
        best[AGAINST] = tried[AGAINST]


@inner
def solve_ending(states: States, me: int, actions: Ints, left: Ints, scores: Floats) -> None:
    """Put the scores of ``states[1]`` in ``scores[1]``. The later rows are the search's stack."""
    depth = 1
    left[1] = _open(states[1], me, actions[1], scores[1])
    while depth > 1 or left[1]:
        if left[depth]:
            left[depth] -= 1
            states[depth + 1] = states[depth]
            act(states[depth + 1], actions[depth, left[depth]])
            depth += 1
            left[depth] = _open(states[depth], me, actions[depth], scores[depth])
        else:
            depth -= 1
            _keep_better(states[depth].turn, me, scores[depth], scores[depth + 1])
