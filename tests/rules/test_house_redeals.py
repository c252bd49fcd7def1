"""The house rules that end a deal early: more redeals, and the limits and costs of conceding."""

import pytest

from tests.rules.helpers import (
    NINES,
    NO_MARRIAGE,
    UKRAINIAN,
    WON_AT_100,
    causes,
    concede,
    legal,
    refused,
    totals,
)
from tests.support import dealt, deck, play
from tysiac import Rules
from tysiac.scoring import Standing, concessions_left
from tysiac.view import if_conceded

JACKS = "JH JD JC JS"
KINDS = ("bomba", "rospis", "rospis_half", "bomba_60")


def won_by_seat_0(game):
    """The next deal of three, as far as seat 0 holding the musik."""
    game = game.deal(deck())
    while game.view(0).phase == "auction":
        if game.turn == 0:
            game = game.play(f"bid {max(game.view(0).bid + 10, 100)}")
        else:
            game = game.play("pass" if "pass" in legal(game) else "bid 100")
    return game


def test_four_jacks_may_redeal_at_the_first_turn_only():
    game = dealt(JACKS, rules=Rules(four_jacks=True))
    assert game.view(0).redeal_cause == "four_jacks"
    assert game.play("redeal").results[0].outcome.ending == "redeal"
    assert refused(play(game, "bid 100, bid 110, pass"), "redeal") == "no_redeal"
    assert refused(dealt(JACKS), "redeal") == "no_redeal"
    assert refused(dealt("JH JD JC", "JS", rules=game.rules), "redeal") == "no_redeal"


@pytest.mark.parametrize(
    ("musik", "cause"),
    [("9D 9C AS", "musik_two_nines"), ("9D 9C 9S", "musik_two_nines"), ("9D JD JC", None)],
)
def test_a_musik_with_two_nines_may_be_redealt(musik, cause):
    game = play(dealt(NO_MARRIAGE, "", "", musik, rules=Rules(musik_two_nines=True)), WON_AT_100)
    assert (game.view(0).redeal_cause, "redeal" in legal(game)) == (cause, bool(cause))
    assert game.view(1).redeal_cause is None


def test_two_players_may_redeal_the_musik_taken_and_not_the_other():
    game = dealt("", "", "9D 9C", "AS 9S", rules=Rules(players=2, musik_two_nines=True))
    assert "redeal" in legal(play(game, "bid 100, pass, take 1"))
    assert "redeal" not in legal(play(game, "bid 100, pass, take 2"))


@pytest.mark.parametrize("option", [{"musik_two_nines": True}, {"poor_musik": 4}])
def test_a_musik_may_be_redealt_only_at_100(option):
    game = dealt(NO_MARRIAGE, "", "", "9D 9C JD", rules=Rules(musik_redeal_at_100=True, **option))
    assert play(game, WON_AT_100).view(0).redeal_cause == next(iter(option))
    higher = play(game, "bid 110, pass, pass")
    assert refused(higher, "redeal") == "musik_redeal_at_100"
    assert higher.view(0).redeal_cause is None


def test_the_limit_on_a_musik_leaves_four_nines_alone():
    rules = Rules(musik_redeal_at_100=True, poor_musik=4, four_nines="after_gifts")
    game = play(dealt(f"{NINES} AH AD", rules=rules), "bid 110, pass, pass, give AH AD")
    assert game.view(0).redeal_cause == "four_nines"


def test_ukrainian_concessions_give_60_each_and_the_third_is_fined():
    game = dealt(rules=UKRAINIAN)
    game = play(game, f"{WON_AT_100}, concede")
    for _ in range(2):
        game = won_by_seat_0(game).play("concede")
    changes = [[line.change for line in result.lines] for result in game.results]
    assert changes == [[0, 60, 60], [0, 60, 60], [-120, 60, 60]]
    assert causes(game.results[-1], 0) == ["bomba", "concede_fine"]


def test_bomba_60_gives_nothing_to_the_sitting_dealer_or_in_the_last_stretch():
    rules = Rules(players=4, concede="bomba_60")
    assert totals(concede(rules, (0, 0, 800, 0), sitter=3)) == (0, 60, 800, 0)


@pytest.mark.parametrize(
    ("before", "change"), [(0, -110), (1, -110), (2, -230), (3, -110), (5, -230)]
)
def test_every_third_rospis_costs_the_fine_too(before, change):
    rules = Rules(concede="rospis", concede_fine=True)
    result = concede(rules, (Standing(concessions=before), 0, 0), contract=110)
    assert result.standings[0] == Standing(change, concessions=before + 1)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("limit", [1, 2, 3])
def test_a_concession_past_the_limit_is_refused_with_the_reason(kind, limit):
    game = play(dealt(rules=Rules(concede=kind, concede_limit=limit)), f"{WON_AT_100}, concede")
    for _ in range(limit - 1):
        game = won_by_seat_0(game).play("concede")
    assert [concessions_left(game.rules, each) for each in game.standings] == [0, limit, limit]
    game = won_by_seat_0(game)
    refusal = game.view(0).refusal("concede")
    assert (refusal.reason, refusal.details) == ("concede_limit", {"count": limit})
    assert "concede" not in legal(game)


@pytest.mark.parametrize("kind", KINDS)
def test_concessions_are_counted_only_where_they_are_limited_or_fined(kind):
    after = concede(Rules(concede=kind), (0, 0, 0)).standings[0]
    assert (after.bombs, after.concessions) == (kind.startswith("bomba"), 0)


@pytest.mark.parametrize(
    ("players", "moves"),
    [(3, f"{WON_AT_100}, give AH 10H"), (2, "bid 100, pass, take 1, discard AH 10H")],
)
def test_conceding_instead_of_naming_the_contract(players, moves):
    options = {"players": players, "concede": "rospis", "open_gifts": True}
    assert refused(play(dealt(rules=Rules(**options)), moves), "concede") == "concede_too_late"
    game = dealt(rules=Rules(concede_after_gifts=True, **options))
    assert refused(game, "concede") == "concede_not_now"
    game = play(game, moves)
    assert game.play("concede").scores == (-100, 60, 60)[:players]
    assert if_conceded(game.view(0)).lines == game.play("concede").results[0].lines
    assert refused(game.play("contract 100"), "concede") == "concede_not_now"


@pytest.mark.parametrize(
    ("option", "auction", "reason"),
    [("dark_bid", "dark, pass, pass", "dark_deal"), ("golden_round", "", "golden_deal")],
)
def test_a_doubled_deal_is_not_conceded_after_the_gifts_either(option, auction, reason):
    rules = Rules(concede="bomba", concede_after_gifts=True, **{option: True})
    assert refused(play(dealt(rules=rules), f"{auction}, give AH 10H"), "concede") == reason


def test_conceding_on_the_barrel_uses_an_attempt():
    game = play(dealt(rules=UKRAINIAN, scores=(880, 0, 0)), WON_AT_100)
    assert refused(game, "concede") == "concede_on_barrel"
    rules = Rules.preset("ukrainian", concede_on_barrel=True, barrel_counts="contracts")
    game = play(dealt(rules=rules, scores=(880, 0, 0)), f"{WON_AT_100}, concede")
    assert (game.scores, game.view(0).barrel_attempts) == ((880, 60, 60), (1, 0, 0))


def test_a_rospis_on_the_barrel_is_not_a_free_miss():
    rules = Rules.preset("russian", concede_on_barrel=True, barrel_free_misses=True)
    assert concede(rules, (880, 0, 0)).standings[0] == Standing(780)
