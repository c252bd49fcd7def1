"""Tables that people share: invitations, absences, seat links and agreeing on things."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.web.client import gather, play_deal_together, step
from tests.web.serving import QUICK


@pytest.fixture
def friends(serve, browser):
    """Seats some people at a table, and gives their server, browsers and sockets."""

    def seated(people=2, timing=None, scores=None, **wishes):
        server = serve(timing=replace(QUICK, **(timing or {})), scores=scores)
        browsers = [browser(server) for _ in range(people)]
        return server, browsers, gather(browsers, **wishes)

    return seated


def test_an_invitation_shows_the_rules_and_gives_only_an_empty_seat(serve, browser):
    server = serve()
    host, friend, late = (browser(server) for _ in range(3))
    table = host.new_table(kind="friends", name="Ola", rules={"players": 2, "bid_step": 5})
    token = host.link(f"/api/tables/{table}/invitation")
    assert host.link(f"/api/tables/{table}/invitation") == token

    shown = friend.get(f"/api/invitations/{token}").json()
    assert (shown["rules"]["bid_step"], shown["host"], shown["free"]) == (5, "Ola", 1)
    assert (shown["hints"], shown["take_backs"], shown["table"]) == (False, False, None)
    assert friend.post(f"/api/invitations/{token}", name=" ola ").json()["reason"] == "name_taken"
    for _ in range(2):
        assert friend.post(f"/api/invitations/{token}", name="Jan").json() == {"id": table}
    assert late.post(f"/api/invitations/{token}", name="Ewa").json()["reason"] == "table_full"
    assert late.get(f"/api/tables/{table}").status_code == 404
    assert late.get(f"/api/invitations/{token[::-1]}").json()["reason"] == "bad_link"
    assert late.post(f"/api/seats/{token}").json()["reason"] == "bad_link"
    assert friend.sit(table).refused("start") == "not_host"


def test_a_rush_for_the_last_seat_seats_one(serve, browser):
    server = serve()
    host, *rivals = (browser(server) for _ in range(5))
    table = host.new_table(kind="friends", name="Ola", rules={"players": 2})
    path = f"/api/invitations/{host.link(f'/api/tables/{table}/invitation')}"
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda n: rivals[n].post(path, name=f"N{n}").status_code, range(4))
    assert sorted(answers) == [200, 409, 409, 409]


def test_computers_fill_the_empty_seats_and_keep_them(friends, browser):
    server, (host, _), seats = friends()
    kinds = [seat["kind"] for seat in seats[1].state["table"]["seats"]]
    assert kinds == ["human", "human", "computer"]
    token = host.link(f"/api/tables/{seats[0].id}/invitation")
    refusal = browser(server).post(f"/api/invitations/{token}", name="Ewa").json()
    assert refusal["reason"] == "table_full"
    assert not set(seats[0].game["hand"]) & set(seats[1].game["hand"])
    assert seats[1].refused("move", move="bid 100") == "not_your_turn"


def test_the_next_deal_waits_for_everyone(friends):
    _, _, seats = friends(people=3)
    play_deal_together(seats)
    for seat in seats[:2]:
        seat.do("next")
    waiting = seats[2].until(lambda state: state["confirmed"] == [0, 1])
    assert waiting["game"]["phase"] == "over"
    assert 0 < waiting["next_in"] <= 20.1
    seats[2].do("next")
    assert seats[2].game["deal"] == 2


def test_the_next_deal_comes_by_itself_after_the_first_has_waited(friends):
    _, _, seats = friends(timing={"next_deal": 0.1})
    play_deal_together(seats)
    seats[0].do("next")
    assert seats[1].until(lambda state: state["game"]["deal"] == 2)["sheet"]


def test_a_phrase_reaches_everyone_and_leaves_a_move_valid(friends):
    _, _, (ola, jan) = friends()
    seen = ola.state["revision"]
    jan.do("say", phrase="good_luck")
    said = {"type": "say", "seat": 1, "phrase": "good_luck"}
    ola.until(lambda state: state["last"] == said)
    ola.do("move", move="bid 100", revision=seen)
    assert "too_fast" in [jan.send("say", phrase="hello").get("reason") for _ in range(20)]


def test_nobody_stands_in_before_the_time_is_up(friends):
    _, _, (ola, jan) = friends()
    assert ola.refused("stand_in", seat=1) == "too_soon"
    jan.close()
    away = ola.until(lambda state: state["presence"][1]["state"] == "away")["presence"][1]
    assert 0 < away["stand_in_after"] <= 30.1
    assert ola.refused("stand_in", seat=1) == "too_soon"


def test_the_computer_stands_in_until_the_seat_s_owner_returns(friends):
    _, (_, absent), (ola, jan) = friends(timing={"stand_in": 0.1})
    jan.close()
    ola.until(lambda state: state["presence"][1] == {"state": "away", "stand_in_after": 0})
    ola.do("stand_in", seat=1)
    ola.play_deal()
    ola.do("next")
    assert ola.game["deal"] == 2

    jan = absent.sit(ola.id)
    assert not jan.state["table"]["seats"][1]["stand_in"]
    ola.until(lambda state: not state["table"]["seats"][1]["stand_in"])
    play_deal_together([ola, jan])
    assert any(message["type"] == "ok" for message in jan.heard)


def test_an_idle_player_is_shown_and_may_take_the_seat_back(friends):
    _, _, (ola, jan) = friends(timing={"stand_in": 0.1})
    jan.until(lambda state: state["presence"][0] == {"state": "idle", "stand_in_after": 0})
    jan.do("stand_in", seat=0)
    jan.until(lambda state: state["game"]["turn"] == 1)
    ola.do("back")
    assert not ola.state["table"]["seats"][0]["stand_in"]


def test_a_seat_link_moves_the_seat_once(friends, browser):
    server, (host, old), (ola, jan) = friends()
    token = old.link(f"/api/tables/{jan.id}/seat-link", seat=1)
    assert host.post(f"/api/seats/{token}").json()["reason"] == "already_seated"
    phone = browser(server)
    assert phone.post(f"/api/seats/{token}").json() == {"id": jan.id}
    assert jan.hear("closed")["reason"] == "seat_moved"
    assert phone.sit(jan.id).game["hand"] == jan.game["hand"]
    assert old.sit(jan.id).heard[0]["reason"] == "no_table"
    assert old.post(f"/api/seats/{token}").json()["reason"] == "bad_link"
    assert not ola.until(lambda s: s["last"])["table"]["seats"][1]["reissued"]


def test_only_the_host_issues_a_friend_s_link_and_everyone_sees_it(friends, browser):
    server, (host, friend, _), seats = friends(people=3)
    path = f"/api/tables/{seats[0].id}/seat-link"
    assert friend.post(path, seat=2).json()["reason"] == "not_host"
    assert host.post(path, seat=-1).status_code == 400
    lost = friend.link(path, seat=1)
    issued = host.link(path, seat=1)
    for seat in seats:
        told = seat.until(lambda state: state["last"] == {"type": "notice", "seat": 1})
        assert told["table"]["seats"][1]["reissued"]
    assert browser(server).post(f"/api/seats/{lost}").status_code == 404
    assert browser(server).post(f"/api/seats/{issued}").status_code == 200


def test_take_backs_are_off_unless_the_host_chose_them(friends):
    _, _, (ola, _) = friends()
    ola.move()
    assert not ola.state["can"]["take_back"]
    assert ola.refused("take_back") == "no_take_back"


def ask_to_take_back(asker, *others):
    asked = asker.do("take_back")["revision"]
    for other in others:
        other.until(lambda state: state["revision"] >= asked)


def test_a_take_back_needs_everyone(friends):
    _, _, seats = friends(people=3, take_backs=True)
    ola, jan, maria = seats
    step(seats)
    ask_to_take_back(*seats)
    jan.do("answer", agree=True)
    maria.do("answer", agree=False)
    assert ola.until(lambda state: not state["asking"])["game"]["bid"] == 100

    ask_to_take_back(*seats)
    for _ in range(2):
        jan.do("answer", agree=True)
    assert jan.game["bid"] == 100
    maria.do("answer", agree=True)
    assert (maria.game["history"], maria.state["table"]["taken_back"]) == ([], True)


def test_a_late_yes_does_not_answer_a_later_request(friends):
    _, _, (ola, jan) = friends(take_backs=True)
    ola.move()
    ask_to_take_back(ola, jan)
    ola.do("answer", agree=False)
    ask_to_take_back(ola)
    assert jan.refused("answer", agree=True) == "stale"
    assert jan.game["bid"] == 100


def test_an_unanswered_request_lapses(friends):
    _, _, (ola, _) = friends(timing={"answer": 0.05}, take_backs=True)
    ola.move()
    ola.do("take_back")
    ola.until(lambda state: state["last"] == {"type": "declined", "seat": 0})
    assert ola.game["bid"] == 100


def test_an_automatic_move_and_a_computer_s_are_not_made_early(friends):
    _, _, (ola, jan) = friends(timing={"forced": (0.2, 0.2), "computer": 0.2})
    start = time.time()
    ola.do("move", move="bid 100", auto=True)
    assert time.time() - start >= 0.19
    jan.wait_for_turn()
    start = time.time()
    jan.move("pass")
    jan.until(lambda state: len(state["game"]["history"]) >= 3)
    assert time.time() - start >= 0.19


def test_a_rematch_keeps_the_seats(friends):
    _, browsers, seats = friends(scores=(490, 490, 490), rules={"target": 500, "last_stretch": 0})
    play_deal_together(seats)
    seats[1].do("rematch")
    following = seats[0].until(lambda state: state["table"]["rematch"])["table"]["rematch"]
    for number, person in enumerate(browsers):
        state = person.sit(following).state
        assert (state["seat"], state["game"]["deal"]) == (number, 1)
        assert [seat["name"] for seat in state["table"]["seats"]] == ["Ola", "Jan", None]


def test_forgetting_hides_a_shared_game_and_deletes_a_lone_one(friends):
    server, (host, friend), (ola, _) = friends()
    alone = host.play()
    for table in (ola.id, alone.id):
        server.call(server.services.tables.forget(table, server.player(host.token)))
    assert alone.hear("closed")["reason"] == "no_table"
    assert host.get("/api/home").json()["unfinished"] == []
    assert [game["id"] for game in friend.get("/api/home").json()["unfinished"]] == [ola.id]


def test_a_snapshot_for_the_coach_leaves_out_the_deal_in_play(friends):
    server, (_, friend), seats = friends()
    play_deal_together(seats)
    for seat in seats:
        seat.do("next")
    seated = server.call(server.services.tables.seat(seats[1].id, server.player(friend.token)))
    assert (seated.number, seated.deal, len(seated.finished.deals)) == (1, 2, 1)
    assert seated.finished.names == ("Ola", "Jan", "Player 3")


def test_a_history_link_joins_two_browsers_games(serve, browser):
    server = serve()
    laptop, phone = browser(server), browser(server)
    tables = {laptop.new_table(), phone.new_table()}
    stale = phone.link("/api/history-link")
    assert phone.post(f"/api/history-link/{laptop.link('/api/history-link')}").status_code == 200
    for device in (laptop, phone):
        assert {game["id"] for game in device.get("/api/home").json()["unfinished"]} == tables
    assert browser(server).post(f"/api/history-link/{stale}").json()["reason"] == "bad_link"


def test_a_history_link_does_not_give_a_second_hand(friends):
    _, (host, friend), _ = friends()
    refusal = host.post(f"/api/history-link/{friend.link('/api/history-link')}").json()
    assert refusal["reason"] == "already_seated"


def test_nor_does_a_rematch_between_two_who_have_become_one(friends):
    ending = {"scores": (490, 490, 490), "rules": {"target": 500, "last_stretch": 0}}
    _, (host, friend), seats = friends(**ending)
    play_deal_together(seats)
    assert friend.post(f"/api/history-link/{host.link('/api/history-link')}").status_code == 200
    again = host.sit(seats[0].id)
    again.do("rematch")
    following = host.sit(again.state["table"]["rematch"]).state
    assert [seat["name"] for seat in following["table"]["seats"]] == ["Ola", None, None]


def test_idle_tables_leave_memory_and_come_back(serve, browser):
    server = serve(timing=replace(QUICK, idle_table=0))
    me = browser(server)
    watched, left = me.play(), me.play()
    left.close()

    async def evicted():
        while left.id in server.services.tables.open_tables:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    server.call(evicted())
    watched.move()
    assert me.sit(left.id).state == left.state


def test_tables_that_never_started_expire(serve, browser):
    server = serve(timing=replace(QUICK, unstarted_table=0))
    me = browser(server)
    playing, waiting = me.new_table(), me.new_table(kind="friends", name="Ola")
    server.call(server.services.tables._sweep())
    assert me.get(f"/api/tables/{waiting}").status_code == 404
    assert me.get(f"/api/tables/{playing}").status_code == 200
