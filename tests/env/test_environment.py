"""The PettingZoo environment."""

import hashlib
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from tests.support import positions, random_rules, swap_unseen
from tysiac import IllegalMove, Move, Rules
from tysiac.env import MOVES, env
from tysiac.env.observation import action_mask, features

RULES = [
    Rules(),
    Rules.preset("polish", players=2),
    Rules.preset("russian", players=4),
    Rules.preset("ukrainian", concede_after_gifts=True, silence=True, bid_limit="none"),
]

# Any environment that has an action mask draws these two, unless it ships with PettingZoo.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


@pytest.mark.parametrize("rules", RULES)
def test_pettingzoo_accepts_it(rules):
    api_test(env(rules, deals=3), num_cycles=100)
    seed_test(lambda: env(rules, deals=2), num_cycles=100)


@pytest.mark.parametrize("seed", range(12))
def test_observations_and_masks_hold_nothing_unseen(seed):
    rng, compared = random.Random(seed), 0
    rules = random_rules(rng)
    table = env(rules).unwrapped
    for game in positions(seed, rules, deals=2):
        seat = rng.randrange(rules.players)
        if game.turn is None or not (other := swap_unseen(game, seat, rng, tries=6)):
            continue
        seen = []
        for table._game in (game, other):
            seen.append(table.observe(f"player_{seat}"))
        np.testing.assert_equal(*seen)
        allowed = {MOVES[action] for action in np.flatnonzero(seen[0]["action_mask"])}
        assert allowed == set(game.view(seat).legal_moves)
        compared += 1
    assert compared


@pytest.mark.parametrize("rules", RULES)
def test_rewards_add_up_to_the_totals_and_every_move_shows(rules):
    table, rng = env(rules, deals=4), random.Random(1)
    table.reset(seed=1)
    earned, watched = dict.fromkeys(table.agents, 0), []
    for agent in table.agent_iter():
        observation, reward, over, _, _ = table.last()
        earned[agent] += reward
        if not over:
            watched.append(table.observe("player_0")["observation"].tobytes())
        table.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))
    assert tuple(earned.values()) == table.view("player_0").scores
    assert any(earned.values())
    assert len(set(watched)) == len(watched)


def test_an_episode_ends_with_the_game():
    table = env(Rules(last_stretch=0), deals=50)
    table.reset(seed=2, options={"dealer": 2, "scores": (0, 995, 0)})
    while not table.last()[2]:
        table.step(MOVES.index(table.view(table.agent_selection).legal_moves[0]))
    assert [info["won"] for info in table.infos.values()] == [False, True, False]


def test_a_bad_action_changes_nothing():
    table = env()
    table.reset(seed=3)
    before = table.view(table.agent_selection)
    with pytest.raises(IllegalMove, match="must open"):
        table.step(MOVES.index(Move.parse("pass")))
    with pytest.raises(ValueError, match="0 to 992"):
        table.step(-1)
    assert table.view(table.agent_selection) == before


def test_actions_keep_the_numbers_they_were_released_with():
    listed = ",".join(map(str, MOVES[:993])).encode()
    assert hashlib.sha256(listed).hexdigest()[:12] == "e60b84b62a87"


@pytest.mark.parametrize("rules", RULES)
def test_an_observation_is_as_long_as_the_manual_says(rules):
    space = env(rules).observation_space("player_0")["observation"]
    assert space.shape == (87 + 89 * rules.players,)


def test_observations_are_the_released_ones():
    digest = hashlib.sha256()
    for seed, rules in enumerate(RULES[:3]):
        for game in positions(seed, rules, deals=6):
            view = game.view(game.turn or 0)
            digest.update(features(view).astype("<f4").tobytes() + action_mask(view).tobytes())
    assert digest.hexdigest()[:12] == "26d814faa8d9"
