"""A seat is sent all that the table says about a house rule, since the page works nothing out."""

import pytest

from tests.app.cards import ALL_TOPS
from tests.app.host import passers
from tests.support import deck
from tysiac import Rules

NINES_IN_MUSIK = deck("AH 10H KH QH AD 10D KD", "", "", "9S 9C AS")


def reasons(page):
    return {move: why["reason"] for move, why in page.game["refused"].items()}


def steps(line):
    return [(step["cause"], step["change"]) for step in line["events"]]


@pytest.mark.parametrize(
    ("rules", "setup", "refused"),
    [
        ({"open_at_100": True}, {}, {"bid 110": "open_at_100"}),
        ({"bid_limit": "none"}, {}, {"bid 410": "over_top"}),
        ({"silence": True}, {"scores": (-120, 0, 0)}, {"bid 110": "silenced_opening"}),
        ({"silence": True}, {"scores": (-120, 0, 0), "dealer": 0}, {"bid 110": "silenced"}),
        (
            {"barrel_unopposed": True},
            {"scores": (0, 800, 0), "dealer": 0},
            {"bid 110": "unopposed"},
        ),
    ],
)
def test_the_first_bid_out_of_reach_names_its_rule(visit, rules, setup, refused):
    page = visit(decks=[ALL_TOPS], bots=passers, **setup).play(rules=rules)
    assert {move: why for move, why in reasons(page).items() if move != "pass"} == refused
    assert page.game["silenced"] == ["silence" in rules, False, False]


def test_a_golden_contract_that_may_not_be_raised_says_so(visit):
    page = visit(decks=[ALL_TOPS]).play(rules={"golden_round": True, "golden_raise": False})
    page.play_to("contract")
    assert reasons(page) == {"contract 130": "golden_no_raise"}


def test_each_concession_is_priced_beforehand_until_none_is_left(visit):
    rules = Rules.preset("ukrainian", concede_limit=3, fine=100, last_stretch=0)
    page = visit(decks=[ALL_TOPS] * 10, bots=passers).play(rules=rules.options())
    told = []
    for _ in range(3):
        page.play_to("give")
        concession = page.game["concession"]
        told.append((steps(concession["lines"][0]), concession["left"]))
        page.move("concede")
        assert page.state["summary"]["lines"] == concession["lines"]
    bomba = ("bomba", 0)
    assert told == [([bomba], 2), ([bomba], 1), ([bomba, ("concede_fine", -100)], 0)]
    page.play_to("give")
    assert (page.game["concession"], reasons(page)) == (None, {"concede": "concede_limit"})


def test_a_way_out_that_a_rule_has_closed_names_that_rule(visit):
    options = {"musik_two_nines": True, "musik_redeal_at_100": True, "concede_after_gifts": True}
    me = visit(decks=[NINES_IN_MUSIK], bots=passers, scores=(880, 0, 0))
    page = me.play(rules=Rules.preset("ukrainian", **options).options())
    page.move("bid 105")
    assert reasons(page) == {"redeal": "musik_redeal_at_100", "concede": "concede_on_barrel"}
    page.move("give 9S 9C")
    assert reasons(page) == {"contract 405": "over_top", "concede": "concede_on_barrel"}


def test_conceding_in_place_of_the_contract_shows_the_attempt_that_it_uses(visit):
    rules = Rules.preset("ukrainian", concede_after_gifts=True, concede_on_barrel=True)
    page = visit(decks=[ALL_TOPS], bots=passers, scores=(880, 0, 0)).play(rules=rules.options())
    page.play_to("contract")
    concession = page.game["concession"]
    assert steps(concession["lines"][0]) == [("bomba", 0), ("attempt", 0)]
    assert concession["left"] is None


@pytest.mark.parametrize(
    ("cause", "cards", "phase"),
    [("four_jacks", deck("JH JD JC JS"), "auction"), ("musik_two_nines", NINES_IN_MUSIK, "give")],
)
def test_a_redeal_names_its_cause_before_and_after(visit, cause, cards, phase):
    page = visit(decks=[cards], bots=passers).play(rules={cause: True})
    page.play_to(phase)
    assert page.game["redeal_cause"] == cause
    page.move("redeal")
    assert (page.game["redeal_cause"], page.state["summary"]["redeal_cause"]) == (None, cause)


def test_rounding_lowers_the_points_that_a_bidder_needs(visit):
    page = visit(decks=[ALL_TOPS], bots=passers).play(rules={"round_bidder": True})
    page.play_to("play")
    assert (page.game["contract"], page.game["needed"]) == (100, 95)
    page.play_deal()
    assert (page.state["summary"]["needed"], page.state["summary"]["redeal_cause"]) == (95, None)
