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


def test_an_example_is_one_that_the_review_marks_if_any_is(me, monkeypatch):
    def first_example():
        habit, *_ = me.ask(GetNoticed())["habits"]
        return habit["game"], habit["deal"], habit["ply"]

    me.ask(LoadGames(beginners_file(12)))
    game, deal, ply = first_example()
    (decision,) = (d for d in me.ask(GetGrades(game, deal))["decisions"] if d["ply"] == ply)
    assert decision["verdict"]["grade"] in ("inaccuracy", "mistake", "blunder")
    monkeypatch.setattr(handlers, "_is_marked", lambda *_: False)
    clearest, verdicts = first_example(), iter([False])
    monkeypatch.setattr(handlers, "_is_marked", lambda *_: next(verdicts, True))
    assert first_example() != clearest
