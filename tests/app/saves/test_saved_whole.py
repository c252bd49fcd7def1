"""However a game was played, saving and loading it changes no review and no statistic."""

import json
from contextlib import closing

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from tests.app.cards import ALL_TOPS
from tests.app.client import Browser, gather, saved
from tests.app.host import Host, passers
from tests.app.saves.test_saves import lines_of, settle_statistics
from tests.app.tables.test_finish import CARDS
from tysiac import shuffled
from tysiac.bots.warmup import warm_up
from tysiac.protocol.coach import CheckMove, GetGrades, GetHint, GetSteps
from tysiac.protocol.saves import LoadGames

DECKS = st.sampled_from([CARDS, ALL_TOPS]) | st.integers(0, 99).map(shuffled)
# At each of the player's turns, the next habit is followed if it can be.
HABITS = st.lists(
    st.sampled_from(["first", "last", "finish", "finish", "undo", "hint", "tutor", "away"]),
    min_size=1,
    max_size=12,
)
FEW = settings(max_examples=5, suppress_health_check=list(HealthCheck))


def act(browser, page, habit):
    can, legal = page.state["can"], page.game["legal"]
    if habit == "hint":
        browser.ask(GetHint(*page.turn))
    if habit == "tutor":
        browser.ask(CheckMove(*page.turn, legal[-1]))
    if habit == "finish" and can["play_out"]:
        page.do("play_out")
    elif page.game["phase"] == "give" and {"9H", "9D"} <= set(page.game["hand"]):
        page.move("give 9H 9D")  # With ALL_TOPS, the deal can then be claimed.
    else:
        page.move(legal[-1 if habit == "last" and page.game["phase"] == "play" else 0])


def reviews(browser):
    (game,) = browser.history()
    asked = [
        kind(game["id"], n + 1) for n in range(game["deals"]) for kind in (GetSteps, GetGrades)
    ]
    differing = dict.fromkeys(("id", "imported", "seats"))
    return [browser.ask(request) | differing for request in asked]


def figures(browser):
    """A game has another id on another host."""
    return json.dumps(settle_statistics(browser)).replace(browser.history()[0]["id"], "")


def games_in(data):
    return [line for line in lines_of(data) if "game" in line]


def assert_travels_whole(browser, *, reviewed):
    """It goes through two hosts, since a loaded game must also be saved whole."""
    if reviewed:
        reviews(browser)
    with closing(Host()) as first, closing(Host()) as second:
        phone, tablet = Browser(first), Browser(second)
        phone.ask(LoadGames(saved(browser)))
        tablet.ask(LoadGames(saved(phone)))
        assert games_in(saved(tablet)) == games_in(saved(browser))
        assert figures(tablet) == figures(browser)
        assert reviews(tablet) == reviews(browser)
        assert figures(tablet) == figures(browser)


@FEW
@given(st.lists(DECKS, min_size=1, max_size=2), HABITS, st.booleans(), st.just("solo"))
@example([CARDS], ["finish"], False, "solo")
@example([ALL_TOPS, CARDS], ["finish", "hint", "undo"], True, "solo")
@example([CARDS, ALL_TOPS, CARDS], ["finish", "undo"], False, "solo")
@example([CARDS, ALL_TOPS], ["finish"], True, "lesson")
def test_a_game_against_the_computer(decks, habits, reviewed, kind):
    warm_up()
    with closing(Host(decks=decks, bots=passers)) as host:
        me = Browser(host)
        page, turn, undone = me.play(kind=kind, level="beginner"), 0, 0
        while page.game["phase"] != "over" or page.game["deal"] < len(decks):
            habit, turn = habits[turn % len(habits)], turn + 1
            if page.game["phase"] == "over":
                page.do("next")
                continue
            act(me, page, habit)
            if habit == "undo" and undone < 2 and page.state["can"]["take_back"]:
                page.do("take_back")
                undone += 1
        assert_travels_whole(me, reviewed=reviewed)


@FEW
@given(DECKS, HABITS, st.booleans(), st.integers(0, 1))
@example(ALL_TOPS, ["finish"], False, 0)
@example(CARDS, ["first", "first", "first", "away", "hint"], True, 0)
def test_a_game_with_friends(deck, habits, reviewed, seat):
    warm_up()
    with closing(Host(decks=[deck], bots=passers)) as host:
        browsers = [Browser(host), Browser(host)]
        pages, turn = gather(browsers, level="beginner", hints=True, take_backs=True), 0
        while (mover := pages[0].game["turn"]) is not None:
            habit, turn = habits[turn % len(habits)], turn + 1
            if habit == "away" and not any(each["stand_in"] for each in pages[0].table["seats"]):
                host.advance(30)
                pages[1 - mover].do("stand_in", seat=mover)
                continue
            act(browsers[mover], pages[mover], habit)
        assert_travels_whole(browsers[seat], reviewed=reviewed)
