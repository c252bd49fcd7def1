"""A player's costliest theme, and no claim from too little."""

import pytest

from tysiac.coach.theme_costs import costliest_themes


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
