"""What every opponent and the sampler must do, under any rules."""

import pickle
import random
from dataclasses import replace
from functools import cache

import pytest

from tests.support import positions, random_rules, swap_unseen
from tysiac import Game, Rules, shuffled
from tysiac.bots import LEVELS, OPPONENTS, Bot
from tysiac.bots.baselines import Styled
from tysiac.bots.baselines.sampler.player import Sampler
from tysiac.bots.levels import STYLES
from tysiac.position import Phase
from tysiac.rules import PRESETS

NAMES = (*OPPONENTS, "sampler")
TABLES = [(preset, players) for preset in PRESETS for players in (2, 3, 4)]


def make(name, seed=1):
    return Sampler(seed) if name == "sampler" else Bot(name, seed)


def hurried(name):
    """The same code on a small budget, for the tests that need thousands of moves."""
    if name in ("master", "champion"):
        return Styled(replace(STYLES[name], layouts=20, playouts=1, plans=2))
    return Sampler(effort=0.03) if name == "sampler" else make(name)


@cache
def choices():
    """Real choices from random play: under each preset and table size, and random options."""
    rng = random.Random(0)
    rules = [Rules.preset(preset, players=players) for preset, players in TABLES]
    rules += [random_rules(rng) for _ in range(60)]
    games = (game for seed, each in enumerate(rules) for game in positions(seed, each, deals=2))
    return [game for game in games if len(game.legal_moves) > 1]


def some_choices(each):
    """A few of every sort: by phase, table size, and whether the deal can be ended."""
    sorts = {}
    for game in choices():
        endings = [move.kind for move in game.legal_moves if move.kind in ("redeal", "concede")]
        sorts.setdefault((game.deals[-1].phase, game.rules.players, *endings), []).append(game)
    rng = random.Random(each)
    return [
        game
        for (phase, *_), games in sorts.items()
        for game in rng.sample(games, min(len(games), each * (4 if phase == "play" else 1)))
    ]


def test_the_choices_reach_every_phase_and_way_out():
    games = some_choices(1)
    assert {game.deals[-1].phase for game in games} == set(Phase) - {Phase.OVER}
    assert {move.kind for game in games for move in game.legal_moves} >= {"redeal", "concede"}


@pytest.mark.parametrize("name", NAMES)
def test_moves_are_legal_wherever_random_play_leads(name):
    player = hurried(name)
    for game in some_choices(15):
        assert player.choose(game.view(game.turn)) in game.legal_moves


@pytest.mark.parametrize("name", NAMES)
def test_a_move_depends_on_the_seed_and_the_view_alone(name):
    """Neither unseen cards nor what the player was asked before can change it."""
    rng, veteran, swapped = random.Random(2), make(name), 0
    for game in some_choices(1):
        other = swap_unseen(game, game.turn, rng)
        swapped += other is not None
        view = pickle.loads(pickle.dumps((other or game).view(game.turn)))
        assert make(name).choose(view) == veteran.choose(game.view(game.turn))
    assert swapped > 25


def tables_for(name):
    """The levels and the sampler meet every table, and their variations each preset and size."""
    return TABLES if name in (*LEVELS, "sampler") else [TABLES[n] for n in (0, 4, 7, 11)]


@pytest.mark.parametrize(
    ("name", "preset", "players"), [(name, *table) for name in NAMES for table in tables_for(name)]
)
def test_games_are_finished(name, preset, players):
    """From a little short of the last stretch, which only a player who bids can get through."""
    rules, player = Rules.preset(preset, players=players), hurried(name)
    game = Game(rules, scores=[rules.barrel - 30] * players)
    while game.winner is None and len(game.deals) < 150:
        game = game.deal(shuffled(len(game.deals)))
        while game.turn is not None:
            game = game.play(player.choose(game.view(game.turn)))
    assert game.winner is not None


@pytest.mark.parametrize("name", NAMES)
def test_asking_out_of_turn_is_refused(name):
    with pytest.raises(ValueError, match="not seat 0's turn"):
        make(name).choose(Game().deal(shuffled(0)).view(0))
