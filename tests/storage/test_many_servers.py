"""Several servers on one PostgreSQL, and the database going away under them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from queue import Queue

import pytest

from tests.server.client import gather, play_deal_together, step
from tests.storage.proxy import Proxy
from tools.harness.process import Process
from tools.harness.serving import QUICK
from tysiac.app.tables import stored
from tysiac.storage import wakeups
from tysiac.storage.database import Database


@pytest.fixture
def shared(cluster):
    return cluster.new_database()


def moves_in(server, table):
    entries = server.database.run_now(stored.entries, table, 0)
    assert [entry.revision for entry in entries] == list(range(1, len(entries) + 1))
    return [entry.event["move"] for entry in entries if entry.event["type"] == "move"]


def test_friends_play_a_deal_through_a_restart(serve, browser, url):
    server = serve(database_url=url)
    people = [browser(server), browser(server)]
    seats = gather(people)
    for _ in range(6):
        step(seats)
    server.restart()
    seats = [person.sit(seats[0].id) for person in people]
    play_deal_together(seats)
    assert moves_in(server, seats[0].id) == [move for _, move in seats[1].game["history"]]


def test_a_server_is_woken_by_the_others_and_not_by_itself(shared, tmp_path):
    async def hear(own, other):
        heard = asyncio.Queue()
        own.listen(heard.put_nowait)
        async with asyncio.timeout(60):
            assert await heard.get() is None
            await own.run(lambda db: db.announce(["ours"]))
            await other.run(lambda db: db.announce(["theirs"]))
            first = await heard.get()
        await own.stop_listening()
        return first

    with ExitStack() as stack:
        both = [stack.enter_context(closing(Database.open(tmp_path, shared))) for _ in "12"]
        assert asyncio.run(hear(*both)) == "theirs"


def test_servers_that_race_take_a_computer_s_turn_once(serve, browser, shared):
    first, second = (serve(database_url=shared, timing=replace(QUICK, takeover=0)) for _ in "12")
    seats = gather([browser(first), browser(second)])
    play_deal_together(seats)
    assert moves_in(first, seats[0].id) == [move for _, move in seats[1].game["history"]]
    for seat in seats:
        told = [m["last"] for m in seat.heard if m.get("last") and m["last"]["type"] == "move"]
        assert len(told) == len(seat.game["history"])


def test_presence_and_seat_links_cross_servers(serve, browser, shared):
    first, second = (serve(database_url=shared) for _ in "12")
    host, friend = browser(first), browser(second)
    ola, jan = gather([host, friend])
    ola.until(lambda state: state["presence"][1]["state"] == "here")
    token = host.link("MakeSeatLink", table=ola.id, seat=1)
    browser(first).call("TakeSeat", token=token)
    assert jan.hear("closed")["reason"] == "closed.seat_moved"
    ola.until(lambda state: state["presence"][1]["state"] == "away")


def test_a_database_restart_in_mid_game_is_survived(serve, browser, cluster, shared):
    first, second = (serve(database_url=shared) for _ in "12")
    host = browser(first)
    ola, jan = seats = gather([host, browser(second)])
    cluster.stop()
    try:
        assert ola.refused("move", move="bid 100") == "storage_down"
        assert host.get("/health").status_code == 503
    finally:
        cluster.start()
    play_deal_together(seats)
    assert moves_in(second, ola.id) == [move for _, move in jan.game["history"]]


def test_a_silently_cut_connection_is_noticed_and_the_table_read_again(
    serve, browser, cluster, shared, monkeypatch
):
    warnings = Queue()
    monkeypatch.setattr(wakeups.log, "warning", lambda _, cause: warnings.put(cause))
    monkeypatch.setattr(wakeups, "_CHECK_EVERY", 0.1)
    monkeypatch.setattr(wakeups, "_PATIENCE", 1)
    with Proxy(cluster.port) as proxy:
        far = serve(database_url=shared.replace(f":{cluster.port}/", f":{proxy.port}/"))
        ola, jan = gather([browser(serve(database_url=shared)), browser(far)])
        proxy.silent = True
        # Before the move, which a reading of the table that is still under way could also bring.
        assert "no answer" in warnings.get(timeout=60)
        ola.move("bid 100")
        proxy.silent = False
        jan.until(lambda state: state["game"]["history"])
        jan.move("pass")
        ola.until(lambda state: len(state["game"]["history"]) > 1)
        far.stop()


def test_a_computer_s_turn_is_taken_over_when_its_server_goes(serve, browser, shared):
    slow = serve(database_url=shared, timing=replace(QUICK, computer=3600))
    other = serve(database_url=shared, timing=replace(QUICK, takeover=0.2))
    _, jan = seats = gather([browser(other), browser(slow)])
    for _ in range(2):
        step(seats)
    assert jan.game["turn"] == 2
    slow.stop()
    seats[0].until(lambda state: len(state["game"]["history"]) > 2)


def test_two_processes_start_at_once_and_serve_one_table_while_one_is_killed(
    browser, shared, tmp_path
):
    with ExitStack() as stack, ThreadPoolExecutor(2) as pool:
        starting = [Process(tmp_path, "--database", shared) for _ in "12"]
        survivor, victim = pool.map(stack.enter_context, starting)
        people = [browser(survivor), browser(victim)]
        seats = gather(people, level="beginner", rules={"four_nines": "no"})
        for _ in range(2):
            step(seats)
        before = seats[1].game["history"]
        victim.kill()

        seats[1] = people[1].sit(seats[1].id, server=survivor)
        assert seats[1].game["history"][: len(before)] == before
        while {seat for seat, _ in seats[0].game["history"][len(before) :]} != {0, 1, 2}:
            assert step(seats)
