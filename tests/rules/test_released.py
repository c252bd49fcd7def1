"""Pickles made by each release load, and mean what they meant."""

import pickle
from pathlib import Path

import pytest

from tysiac import Card, Rules, loads

RELEASED = sorted((Path(__file__).parent / "released").glob("*.pickle"))


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_released_pickle_loads_and_plays_on(path):
    old = pickle.loads(path.read_bytes())
    game = loads(old["record"])
    assert (old["rules"], old["game"], old["view"]) == (game.rules, game, game.view(game.turn))
    assert hash(old["game"]) == hash(game)
    assert old["card"] is Card.parse("QH")
    assert old["bot"].choose(old["view"]) == old["move"]
    assert old["game"].play(old["move"]) == game.play(old["move"])


def test_rules_pickled_before_an_option_existed_get_its_default():
    rules = Rules(players=2)
    del vars(rules)["four_nines"]
    old = pickle.loads(pickle.dumps(rules))
    assert "four_nines" not in vars(old)
    assert (old, hash(old)) == (Rules(players=2), hash(Rules(players=2)))
    assert old.options()["four_nines"] == "dealt"
