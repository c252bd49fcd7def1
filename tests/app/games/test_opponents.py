"""Picking opponents: who plays, what they are called, where they travel, and the record."""

import re
from pathlib import Path

import pytest

import tysiac
from tests.app.client import Browser, carry, play_deal_together
from tests.app.host import beginners
from tysiac import loads
from tysiac.app.store.rows import TableRow
from tysiac.bots import OPPONENTS
from tysiac.bots.ratings import RATINGS
from tysiac.language import LANGUAGES, catalogue
from tysiac.protocol.coach import GetOutline, GetSteps, Replay
from tysiac.protocol.games import DeleteGame, ExportGame, NewTable
from tysiac.protocol.opponents import GetOpponents

PICKED = ("champion", "gambler", "careful")
SHORT = {"target": 500, "last_stretch": 0}


def exported(browser, game, language="en"):
    return loads(browser.ask(ExportGame(game, language))["text"]).names


def record(browser):
    listed = browser.ask(GetOpponents())
    return {each["id"]: (each["won"], each["games"]) for each in listed if each["games"]}


class Watched:
    """Notes who is asked to move for each seat."""

    def __init__(self, level, asked):
        self._level, self._asked = level, asked

    def choose(self, view):
        self._asked.add((view.seat, self._level))
        return beginners(self._level, 0).choose(view)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_seat_is_played_by_its_own_opponent_after_a_restart_too(visit, players):
    asked, picked = set(), PICKED[: players - 1]
    me = visit(bots=lambda level, _: Watched(level, asked))
    table = me.new_table(opponents=picked, level="casual", rules={"players": players})
    me.host.restart()
    page = me.sit(table)
    page.play_until(lambda game: game["deal"] == 3)
    assert asked == set(enumerate(picked, 1))
    assert page.table["opponents"] == me.history()[0]["opponents"] == [None, *picked]


@pytest.mark.parametrize(
    ("picked", "reason"),
    [
        (("club", "Zofia"), "unknown"),
        (("club", "club"), "twice"),
        (("club",), "miscounted"),
        (PICKED, "miscounted"),
    ],
)
def test_a_wrong_choice_is_refused_with_its_cause(me, picked, reason):
    why = me.why(NewTable(opponents=picked))
    assert (why["area"], why["reason"], me.unfinished()) == ("opponent", reason, [])


def test_a_record_names_the_opponents_and_a_table_with_only_a_level_keeps_its_names(me):
    picked, plain = me.play(opponents=PICKED[:2]), me.play(level="master")
    for page in (picked, plain):
        page.play_deal()
    assert exported(me, picked.id) == ("You", "Wanda", "Kuba")
    assert exported(me, picked.id, "uk")[1:] == ("Віра", "Гриць")
    assert (exported(me, plain.id), plain.table["opponents"]) == (("You", "Zofia", "Marek"), [])


def test_a_player_may_share_an_opponent_s_name(me, visit):
    page, phone = me.play(opponents=PICKED[:2], name="Kuba"), visit()
    page.play_deal()
    carry(me, phone)
    assert exported(phone, phone.history()[0]["id"]) == ("Kuba", "Wanda", "Kuba")


def test_they_stay_for_a_review_a_replay_a_rematch_and_another_device(visit):
    me, phone, seated = visit(scores=(490, 490, 490)), visit(), [None, *PICKED[:2]]
    page = me.play(opponents=PICKED[:2], rules=SHORT)
    page.play_until(lambda game: game["winner"] is not None)
    carry(me, phone)
    page.do("rematch")
    assert me.ask(GetOutline(page.id))["opponents"] == seated
    assert me.ask(GetSteps(page.id, 1))["opponents"] == seated
    assert me.sit(me.ask(Replay(page.id, 1))["id"]).table["opponents"] == seated
    assert me.sit(page.table["rematch"]).table["opponents"] == seated
    assert phone.sit(phone.history()[0]["id"]).table["opponents"] == seated
    assert record(phone) == record(me) != {}


def test_among_friends_they_take_the_empty_seats_and_keep_their_names_in_a_copy(friends, visit):
    _, (ola, jan), pages = friends(opponents=PICKED[:2])
    play_deal_together(pages)
    spare, *picked = pages[1].table["opponents"]
    assert (spare, picked) == (OPPONENTS[-2], list(PICKED[:2]))
    carry(jan, phone := visit())
    pages[0].do("leave", seat=0)
    for browser in (ola, phone):
        (game,) = browser.history()
        assert (game["imported"], game["opponents"]) == (True, [spare, *picked])
        assert exported(browser, game["id"]) == ("Ola", "Jan", "Kuba")


def test_the_record_counts_a_player_s_finished_games_against_each(visit):
    me = visit(scores=(490, -5000, -5000), dealer=0)
    won = me.play(opponents=("club", "hasty"), rules=SHORT)
    lost = me.play(opponents=("gambler", "club"), rules=SHORT)
    earlier = me.play(level="master", rules=SHORT)
    for page in (won, lost, earlier):
        page.play_until(lambda game: game["winner"] is not None)
        assert page.game["winner"] == 0
    me.host.query(lambda db: db.update(TableRow, {"winner": 2}, id=lost.id))
    me.play(opponents=("club", "champion"))
    assert record(me) == {"club": (1, 2), "hasty": (1, 1), "gambler": (0, 1), "master": (1, 1)}
    assert record(Browser(me.host)) == {}
    me.ask(DeleteGame(won.id))
    assert record(me) == {"club": (0, 1), "gambler": (0, 1), "master": (1, 1)}


def test_a_newcomer_is_given_all_twelve_with_their_ratings(me):
    listed = [(each["id"], (each["rating"], each["margin"])) for each in me.ask(GetOpponents())]
    assert listed == [(name, RATINGS[name]) for name in OPPONENTS]


def test_the_page_has_them_in_the_same_order_each_with_a_court_card_of_their_own():
    cast = Path(tysiac.__file__).parent / "page" / "opponents" / "cast.js"
    cards = dict(re.findall(r'(\w+): "([KQJ][HDCS])"', cast.read_text(encoding="utf-8")))
    assert (tuple(cards), len(set(cards.values()))) == (OPPONENTS, 12)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_has_a_name_and_six_lines_of_their_own(language):
    messages = catalogue(language)
    assert len({messages[f"app.opponent.{name}"] for name in OPPONENTS}) == 12
    occasions = [f"{occasion}.{n}" for occasion in ("marriage", "miss", "win") for n in (0, 1)]
    lines = {messages[f"opponent.says.{name}.{each}"] for name in OPPONENTS for each in occasions}
    assert len(lines) == 72
