"""What differs between the kinds of table."""

import pytest

from tests.app.host import beginners
from tests.support import random_game
from tysiac import Game, Rules, dumps, shuffled
from tysiac.app.store.rows import TableRow
from tysiac.bots import OPPONENTS
from tysiac.practice import lesson
from tysiac.protocol.coach import Replay
from tysiac.protocol.games import NewTable
from tysiac.protocol.home import GetHome
from tysiac.protocol.statistics import GetStatistics


def shown(page):
    """The table's add-ons, after whatever sets it apart."""
    apart = [name for name in ("with_friends", "one_deal") if page.table["mode"][name]]
    return " ".join([*apart, *page.table["addons"]])


def helps(page):
    return page.table["hints"], page.table["take_backs"]


def test_a_game_alone_is_dealt_at_once_and_always_has_help(me):
    page = me.play(level="casual", hints=False, take_backs=False)
    assert (shown(page), helps(page), page.game["deal"]) == (
        "coach review friends rating",
        (True, True),
        1,
    )
    assert me.unfinished() == [game["id"] for game in me.history()] == [page.id]


@pytest.mark.parametrize("allowed", [(True, False), (False, True)])
def test_a_game_with_friends_waits_for_its_host_and_has_the_help_that_they_chose(me, allowed):
    assert me.refused(NewTable(kind="friends")) == "bad_name"
    page = me.play(kind="friends", name="Ola", hints=allowed[0], take_backs=allowed[1])
    assert (shown(page), helps(page), page.game) == (
        "with_friends coach review friends",
        allowed,
        None,
    )
    assert (me.unfinished(), me.history()) == ([page.id], [])
    page.do("start")
    assert [(game["id"], game["with_friends"]) for game in me.history()] == [(page.id, True)]


def test_a_lesson_has_its_own_terms_scripts_one_deal_and_goes_on_as_a_listed_game(visit):
    asked = []
    me = visit(bots=lambda level, seed: asked.append(level) or beginners(level, seed))
    page = me.play(kind="lesson", level="master", rules={"players": 2, "head_trick": False})
    assert (shown(page), helps(page)) == ("lesson", (True, True))
    assert page.table["rules"] == Rules(head_trick=False).options()
    taught = Game(dealer=lesson.DEALER).deal(lesson.CARDS)
    assert page.game["hand"] == list(map(str, taught.view(0).hand))
    assert [(game["id"], game["guided"]) for game in me.ask(GetHome())["unfinished"]] == [
        (page.id, True)
    ]
    while page.game["phase"] != "over":
        page.move(lesson.SCRIPT[len(page.game["history"])])
        assert not page.state["can"]["take_back"]
    assert (tuple(move for _, move in page.game["history"]), asked) == (lesson.SCRIPT, [])

    page.do("next")
    page.play_deal()
    hands = page.state["summary"]["open"]["hands"]
    assert set(hands[1]) == set(map(str, shuffled(1001)[:7]))
    assert set(asked) == set(OPPONENTS[:2])
    assert shown(page) == "coach review friends rating"
    assert [(game["id"], game["guided"]) for game in me.ask(GetHome())["unfinished"]] == [
        (page.id, False)
    ]
    assert [game["id"] for game in me.history()] == [page.id]
    # The guided deal's moves were not the player's own.
    figures = me.ask(GetStatistics())
    assert (figures["facts"]["deals"], figures["ungraded"]) == (1, [[page.id, 2]])


def test_a_lesson_is_resumed_until_its_guided_deal_is_over(me):
    page = me.play(kind="lesson")
    assert me.new_table(kind="lesson") == page.id != me.new_table()
    page.play_deal()
    assert me.new_table(kind="lesson") != page.id


def test_a_lesson_s_rematch_is_an_ordinary_game(me):
    page = me.play(kind="lesson")
    page.play_until(lambda game: game["winner"] is not None)
    page.do("rematch")
    following = me.sit(page.table["rematch"])
    assert (shown(following), me.unfinished()) == ("coach review friends rating", [following.id])


def test_a_replay_is_one_deal_from_where_it_stood_and_is_in_no_list(me):
    real, game = me.new_table(), random_game(5, Rules.preset("russian"), deals=3)
    page = me.sit(me.ask(Replay(me.upload(dumps(game)), 2, seat=1))["id"])
    assert (shown(page), helps(page)) == ("one_deal coach replay", (True, True))
    assert (page.state["seat"], page.game["deal"]) == (1, 2)
    assert page.game["hand"] == list(map(str, game.deals[1].dealt[1]))
    assert page.game["standings"] == [each._asdict() for each in game.deals[1].standings]
    page.play_deal()
    assert page.refused("next") == "not_now"
    assert me.unfinished() == [real]


def test_after_a_week_only_games_that_started_and_are_in_a_history_are_kept(me):
    played = me.play()
    played.play_deal()
    me.new_table(kind="friends", name="Ola")
    halfway = me.new_table(kind="lesson")
    me.ask(Replay(played.id, 1))
    for passed, kept in ((7 * 24 * 3600, 4), (1, 2)):
        me.host.clock.offset += passed
        me.host.restart()
        assert len(me.host.rows(TableRow)) == kept
    assert set(me.unfinished()) == {played.id, halfway}
