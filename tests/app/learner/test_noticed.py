"""What she says that she has noticed."""

from tests.app.client import Browser
from tests.app.copy.devices import play
from tests.app.learner.wanda import beginners_file
from tysiac.app.coaching.handlers import noticed as handlers
from tysiac.protocol.coach import GetGrades, GetSteps
from tysiac.protocol.opponents import GetNoticed
from tysiac.protocol.saves import LoadGames


def test_a_few_deals_show_nothing(me):
    play(me, deals=2)
    play(me, rules={"players": 2})
    assert me.ask(GetNoticed()) == {"watched": 3, "forgotten": False, "habits": []}
    assert Browser(me.host).ask(GetNoticed())["watched"] == 0


def test_each_example_is_a_decision_of_the_players_own(me):
    me.ask(LoadGames(beginners_file()))
    noticed = me.ask(GetNoticed())
    assert (noticed["watched"], len(noticed["habits"]) in (1, 2, 3)) == (100, True)
    for habit in noticed["habits"]:
        step = me.ask(GetSteps(habit["game"], habit["deal"]))["steps"][habit["ply"]]
        details = habit["example"]["details"]
        assert (step["turn"], len(step["legal"]) > 1) == (0, True)
        assert details.get("card", "") in step["move"]
        assert "card" in details or set(details["cards"].split()) == set(step["hands"][0])


def test_the_review_marks_each_example_and_names_the_same_better_card(me):
    me.ask(LoadGames(beginners_file()))
    habits = me.ask(GetNoticed())["habits"]
    assert any("card_better" in habit["example"]["details"] for habit in habits)
    for habit in habits:
        decisions = me.ask(GetGrades(habit["game"], habit["deal"]))["decisions"]
        (verdict,) = (each["verdict"] for each in decisions if each["ply"] == habit["ply"])
        assert verdict["grade"] in ("inaccuracy", "mistake", "blunder")
        assert habit["example"]["details"].get("card_better", "") in verdict["better"][0]["move"]


def test_a_habit_still_has_an_example_if_the_review_confirms_none(me, monkeypatch):
    me.ask(LoadGames(beginners_file(12)))
    named = len(me.ask(GetNoticed())["habits"])
    monkeypatch.setattr(handlers, "_confirmed", lambda *_: None)
    assert len([habit["example"] for habit in me.ask(GetNoticed())["habits"]]) == named > 0
