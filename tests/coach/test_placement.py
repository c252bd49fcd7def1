"""A player's costliest theme and their place among the levels, and no claim from too little."""

import random

import pytest

from tysiac.bots import LEVELS
from tysiac.coach.placement import LEVEL_LOSSES, costliest_themes, placement


def slips(theme, *losses):
    return [(theme, {"loss": loss}) for loss in losses]


def test_the_costliest_theme_is_one_that_recurs():
    deals = [slips("rare", 300, 300), slips("cheap", 6, 6, 6, 6), slips("dear", 10, 50, 20), []]
    found = [(each["theme"], each["slips"], each["loss"]) for each in costliest_themes(deals)]
    assert found == [("dear", 3, 80), ("cheap", 4, 24)]


def test_the_examples_are_the_costliest_of_the_recent():
    (cost,) = costliest_themes([slips("a", loss) for loss in (99, *range(10, 20))])
    assert [slip["loss"] for slip in cost["examples"]] == [19, 18, 17]


@pytest.mark.parametrize(
    ("earlier", "later", "trend"),
    [(9, 0, "few"), (8, 2, "level"), (9, 1, "better"), (10, 25, "worse"), (20, 25, "level")],
)
def test_a_theme_has_a_trend_only_beyond_chance(earlier, later, trend):
    (cost,) = costliest_themes([slips("a", *[9] * earlier), [], [], slips("a", *[9] * later)])
    assert (cost["halves"], cost["trend"]) == ((earlier, later), trend)


def player(rng, mean, deals):
    """Most decisions lose nothing, and one in ten loses much."""
    losses = [rng.expovariate(0.1 / mean) * (rng.random() < 0.1) for _ in range(7 * deals)]
    return [losses[start::deals] for start in range(deals)]


def test_nobody_is_placed_on_too_few_decisions():
    assert placement([[0.0]] * 199) is None
    assert placement([[0.0]] * 200)["level"] == "master"


def test_the_range_mostly_holds_the_true_level():
    rng, held = random.Random(1), 0
    for true, level in enumerate(LEVELS):
        for _ in range(40):
            placed = placement(player(rng, LEVEL_LOSSES[level], 30))
            held += LEVELS.index(placed["weakest"]) <= true <= LEVELS.index(placed["strongest"])
    assert held >= 0.93 * 200


def test_a_player_who_has_improved_is_placed_by_their_latest_play():
    expert = [[LEVEL_LOSSES["expert"]] * 5] * 200
    placed = placement([[9.0] * 5] * 500 + expert)
    assert [placed[end] for end in ("weakest", "level", "strongest")] == ["expert"] * 3
    assert placed["mean"].decisions == 1000


def test_every_level_has_a_loss():
    assert tuple(LEVEL_LOSSES) == LEVELS
