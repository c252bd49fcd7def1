"""Any mix of house rules can be played at a table, exported, and read back from the store."""

import random

import pytest

from tests.app.cards import ALL_TOPS
from tests.app.host import passers
from tests.support import random_rules
from tysiac import Rules, loads
from tysiac.bots.warmup import warm_up
from tysiac.protocol.coach import GetGrades
from tysiac.protocol.games import ExportGame


@pytest.mark.parametrize("seed", range(12))
def test_a_game_is_the_same_at_the_table_in_its_record_and_after_a_restart(visit, seed):
    rng = random.Random(seed)
    rules = random_rules(rng, target=1000)
    me = visit(scores=[rng.choice((0, -150, 240, rules.barrel or 0)) for _ in range(rules.players)])
    page = me.play(rules=rules.options())
    while page.game["phase"] != "over" or (page.game["deal"] < 4 and page.state["can"]["next"]):
        if page.game["phase"] == "over":
            page.do("next")
        elif page.state["can"]["play_out"]:
            page.do("play_out")
        else:
            page.move(page.game["legal"][rng.choice((0, -1))])
    recorded = loads(me.ask(ExportGame(page.id))["text"])
    assert (recorded.rules, list(recorded.scores)) == (rules, page.game["scores"])
    me.host.restart()
    again = me.sit(page.id)
    assert (again.game, again.state["summary"]) == (page.game, page.state["summary"])


@pytest.mark.parametrize("move", ["concede", "contract 400"])
def test_a_waste_that_the_computer_never_considers_is_still_graded(visit, move):
    warm_up()
    rules = Rules(concede="rospis", concede_after_gifts=True, bid_limit="none")
    me = visit(decks=[ALL_TOPS], bots=passers)
    page = me.play(rules=rules.options())
    page.play_to("contract")
    ply = len(page.game["history"])
    page.move(move)
    page.play_deal()
    grades = {
        each["ply"]: each["verdict"]["grade"] for each in me.ask(GetGrades(page.id, 1))["decisions"]
    }
    assert grades[ply] == "blunder"
