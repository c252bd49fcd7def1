"""The compiled network computes what its weights say, from what its seat may know."""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import numpy as np
import platformdirs
import pytest

from tests.support import positions
from tysiac import Rules
from tysiac.bots.kernels import win_chances
from tysiac.bots.kernels.backends import call, prepared
from tysiac.bots.kernels.bindings.encoding import history_of, layout_of, setting_of
from tysiac.bots.kernels.bindings.engine import (
    OPPONENTS,
    engine_of,
    new_engine,
    weights_for,
)
from tysiac.bots.kernels.bindings.knowledge import Knowledge
from tysiac.bots.kernels.entry_points import value_actions
from tysiac.bots.kernels.network.features import pattern
from tysiac.bots.kernels.network.packing import packed
from tysiac.bots.kernels.network.policy import head_of
from tysiac.bots.kernels.network.shapes import SIZE, SUIT_SIZE, TABLE
from tysiac.bots.kernels.playouts import pick
from tysiac.bots.kernels.rules.state import HIDDEN, STAY
from tysiac.bots.kernels.visible import own_hand, unseen
from tysiac.bots.warmup import warm_up
from tysiac.scoring import Standing


def thought(states, file=None):
    engine = engine_of(file or weights_for(states["players"][0]))
    number = value_actions(states, engine, HIDDEN)
    return engine.features.copy(), engine.actions[:number].copy(), engine.values[:number].copy()


def plainly(weights, state, features, action):
    """The network as its description has it, in ordinary matrix products."""

    def relu(x):
        return np.maximum(x, 0)

    table, me = features[TABLE:], state.turn
    patterns = [pattern(own_hand(state, me), unseen(state, me), suit) for suit in range(4)]
    suits = features[:TABLE].reshape(4, SUIT_SIZE) @ weights["suit"]
    suits = relu(suits + table @ weights["context"] + weights["pattern"][patterns])
    pooled = np.concatenate([suits.sum(0), suits[state.trumps] * (state.trumps >= 0)])
    trunk = pooled @ weights["pool"] + table @ weights["table"]
    last = relu(trunk + relu(trunk) @ weights["deeper"])
    if action < STAY:
        last = relu(last @ weights["advice"] + suits[action % 24 // 6] @ weights["recall"])
    return last @ weights["heads"][head_of(state, action), : len(last)]


def in_play(seeds):
    return (game for seed in seeds for game in positions(seed, deals=1) if game.turn is not None)


@pytest.mark.parametrize("file", [None, OPPONENTS], ids=["policy", "opponents"])
def test_kernel_matches_plain_matrix_products(file):
    files = {n: dict(np.load(file or weights_for(n))) for n in (2, 3, 4)}
    errors = []
    for game in in_play(range(4)):
        states = prepared(Knowledge(game.view(game.turn)).states)
        features, actions, values = thought(states, file)
        state, weights = states.view(np.recarray)[0], files[game.rules.players]
        expected = [plainly(weights, state, features, action) for action in actions]
        assert (features >= 0).all()
        # The values share their units, so rounding moves a small one as far as the largest.
        assert values == pytest.approx(expected, abs=1 + 0.02 * float(np.abs(expected).max()))
        errors.extend(np.abs(values - expected))
    assert np.mean(errors) < 0.3


def test_the_memo_never_changes_a_value():
    weights = packed(np.load(weights_for(3)))
    practised, fresh, remembered = new_engine(weights), new_engine(weights), 0
    for game in [*in_play(range(12))] * 2:
        states = prepared(Knowledge(game.view(game.turn)).states)
        fresh.memo["key"] = 0
        practised.work[SIZE:] = 0
        number = value_actions(states, practised, HIDDEN)
        value_actions(states, fresh, HIDDEN)
        assert np.array_equal(practised.values[:number], fresh.values[:number])
        remembered += not practised.work[SIZE:].any()
    assert remembered > 100


def test_a_weight_too_heavy_for_the_kernels_is_refused():
    weights = dict(np.load(weights_for(3)))
    weights["deeper"][0, 0] = 1
    with pytest.raises(ValueError, match="too heavy"):
        packed(weights)


def test_noise_picks_each_action_as_often_as_the_temperature_says():
    engine, values = new_engine(packed(np.load(weights_for(3)))), np.array([0.0, -3.0, -9.0])
    engine.actions[:3], engine.values[:3] = range(3), values
    compiled = numba.njit(pick)
    picks = [compiled(engine, 3, 3.0, seed << 31) for seed in range(4000)]
    chances = np.exp(values / 3) / np.exp(values / 3).sum()
    assert np.bincount(picks) / len(picks) == pytest.approx(chances, abs=0.02)
    assert {compiled(engine, 3, 0.0, seed << 31) for seed in range(100)} == {0}


def test_a_seat_in_a_playout_reads_only_what_its_view_shows():
    for game in in_play(range(150)):
        deal = game.deals[-1]
        whole = prepared(setting_of(deal))
        call("replay", whole, layout_of(deal), history_of(deal.history))
        known = prepared(Knowledge(game.view(game.turn)).states)
        for with_secrets, without in zip(thought(whole), thought(known), strict=True):
            assert np.array_equal(with_secrets, without)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_chances_of_winning_add_up_and_follow_the_lead(players):
    rng, rules = random.Random(players), Rules(players=players)
    for leader in range(players):
        totals = [700 if seat == leader else rng.randrange(300) for seat in range(players)]
        chances = win_chances(rules, [Standing(total) for total in totals], dealer=0)
        assert sum(chances) == pytest.approx(1)
        assert chances[leader] > 0.55


def run(code, **environment):
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().strip()


def test_a_second_process_plays_from_the_cache_without_pytorch():
    code = """
import sys
from tysiac.bots.kernels import entry_points
from tysiac.bots.warmup import load_cached
print(load_cached(), len(entry_points.try_plans.stats.cache_hits), "torch" in sys.modules)
"""
    warm_up()
    assert run(code) == "[] 1 False"


@pytest.mark.slow
def test_a_level_plays_on_after_a_file_in_the_cache_is_emptied(tmp_path):
    code = """
from tysiac import Game, shuffled
from tysiac.bots import Bot
from tysiac.bots.warmup import load_cached
print(load_cached(), Bot("club", 0).choose(Game().deal(shuffled(1)).play("bid 100").view(2)))
"""
    warm_up()
    base = Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("tysiac"))
    shutil.copytree(base, tmp_path, dirs_exist_ok=True)
    move = run(code).removeprefix("[] ")
    for file in tmp_path.rglob("replay*"):
        file.write_bytes(b"")
    assert run(code, NUMBA_CACHE_DIR=str(tmp_path)) == f"['policy', 'playouts'] {move}"
    assert run(code, NUMBA_CACHE_DIR=str(tmp_path)) == f"[] {move}"


def test_warming_up_leaves_nothing_for_a_player_or_the_coach_to_compile():
    code = """
from numba.core.event import install_recorder
from tysiac import Game, shuffled
from tysiac.bots import Bot
from tysiac.bots.warmup import warm_up
from tysiac.coach.review import review_deal
warm_up()
game = Game().deal(shuffled(1))
with install_recorder("numba:compiler_lock") as compiles:
    while game.turn is not None:
        game = game.play(Bot("expert", seed=1).choose(game.view(game.turn)))
    review_deal(game.deals[-1], 0)
print(len(compiles.buffer))
"""
    assert run(code) == "0"
