"""What a table does by itself, and when: never early, and never late."""

import pytest

from tests.app.client import play_deal_together
from tests.app.host import MOMENT

DAY = 86_400


@pytest.fixture(params=[0, -DAY, DAY], ids=["clock kept", "clock set back", "clock set forward"])
def set_clock(request):
    def set_time_of_day(host):
        host.clock.offset += request.param

    return set_time_of_day


def test_the_next_deal_comes_by_itself_after_the_first_has_waited(friends, set_clock):
    host, _, pages = friends(people=3)
    ola, jan, _ = pages
    play_deal_together(pages)
    host.advance(60)
    ola.do("next")
    host.advance(5)
    set_clock(host)
    jan.do("next")
    assert ola.state["next_in"] == 15
    assert host.takes(15, lambda: jan.game["deal"] == 2)
    assert jan.state["sheet"]


def test_an_unanswered_request_lapses(friends, set_clock):
    host, _, (ola, _) = friends(take_backs=True)
    ola.move()
    ola.do("take_back")
    set_clock(host)
    assert host.takes(30, lambda: not ola.state["asking"])
    assert {"type": "declined", "seat": 0, "lapsed": True} in [m.get("last") for m in ola.heard]
    assert ola.game["bid"] == 100


@pytest.mark.parametrize(("set_back", "left"), [(0, 20), (DAY, 30)])
def test_timers_go_on_after_a_restart_and_at_worst_start_again(friends, set_back, left):
    host, (owner, _), (ola, jan) = friends(take_backs=True)
    ola.move()
    ola.do("take_back")
    jan.close()
    host.advance(10)
    host.clock.offset -= set_back
    host.restart()
    ola = owner.sit(ola.id)
    assert ola.state["presence"][1] == {"state": "away", "stand_in_after": left}
    assert host.takes(left, lambda: not ola.state["asking"])
    assert ola.game["bid"] == 100


@pytest.mark.parametrize("before", [0, MOMENT])
def test_a_request_that_lands_as_an_old_one_runs_out_gets_its_own_time(friends, before):
    host, _, (ola, jan, _) = friends(people=3, take_backs=True)
    ola.move()
    ola.do("take_back")

    async def move_and_ask():
        await host.clock.sleep(30 - before)
        await jan.send("move", move="pass")
        await jan.send("take_back")

    host.start(move_and_ask())
    host.advance(30 - before)
    assert ola.state["asking"]["seat"] == 1
    assert host.takes(30, lambda: not ola.state["asking"])


def test_an_automatic_move_and_a_computer_s_take_their_time_among_friends(friends, set_clock):
    host, _, (ola, jan) = friends(timing={"forced": (2, 2), "computer": 0.75})
    host.start(ola.send("move", move="bid 100", auto=True))
    set_clock(host)
    assert host.takes(2, lambda: jan.game["history"])
    jan.move("pass")
    set_clock(host)
    assert host.takes(0.75, lambda: len(jan.game["history"]) == 3)


def test_neither_waits_in_a_game_alone(visit):
    page = visit(timing={"computer": 0.75}).play()
    page.do("move", move="bid 100", auto=True)
    assert len(page.game["history"]) >= 3


def test_the_computer_may_stand_in_only_once_the_time_is_up(friends, set_clock):
    host, _, (ola, jan) = friends()
    assert ola.refused("stand_in", seat=1) == "too_soon"
    host.advance(7)
    jan.close()
    assert ola.state["presence"][1] == {"state": "away", "stand_in_after": 30}
    set_clock(host)
    host.advance(30 - MOMENT)
    assert ola.refused("stand_in", seat=1) == "too_soon"
    host.advance(MOMENT)
    assert ola.state["presence"][1] == {"state": "away", "stand_in_after": 0}
    ola.do("stand_in", seat=1)


def test_an_idle_player_is_shown_and_may_take_the_seat_back(friends, set_clock):
    host, _, (ola, jan) = friends()
    set_clock(host)
    idle = {"state": "idle", "stand_in_after": 0}
    assert host.takes(30, lambda: jan.state["presence"][0] == idle)
    jan.do("stand_in", seat=0)
    assert jan.game["turn"] == 1
    ola.do("back")
    assert not ola.table["seats"][0]["stand_in"]


def test_idle_tables_leave_memory_and_come_back(me):
    watched, left = me.play(), me.play()
    left.close()
    in_memory = me.host.app.tables.open_tables
    assert me.host.takes(121, lambda: left.id not in in_memory)
    watched.move()
    assert me.sit(left.id).state == left.state


def test_a_table_that_never_started_is_closed_by_the_hourly_sweep(visit):
    me = visit(timing={"unstarted_table": 60, "tick": 600, "heartbeat": 600})
    playing, waiting = me.play(), me.play(kind="friends", name="Ola")
    assert me.host.takes(3600, lambda: waiting.closed == "closed.deleted")
    assert me.unfinished() == [playing.id]
