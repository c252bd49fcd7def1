"""Requests that arrive together, and slow work that must not hold up the rest."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tools.harness.serving import beginners
from tysiac.server.workers import Threads


def test_a_rush_for_the_last_seat_seats_one(serve, browser, url):
    server = serve(database_url=url)
    host, *rivals = (browser(server) for _ in range(5))
    table = host.new_table(kind="friends", name="Ola", rules={"players": 2})
    token = host.link("Invite", table=table)
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda n: rivals[n].post("Join", token=token, name=f"N{n}"), range(4))
    assert sorted(answer.status_code for answer in answers) == [200, 400, 400, 400]


def test_a_new_browser_s_repeated_request_makes_one_table(serve, browser, url):
    me = browser(serve(database_url=url))
    with ThreadPoolExecutor(4) as pool:
        (table,) = set(pool.map(lambda _: me.new_table(key="play"), range(4)))
    assert [game["id"] for game in me.call("GetHome")["unfinished"]] == [table]


def test_settings_changed_at_once_are_all_kept(serve, browser, url):
    me = browser(serve(database_url=url))
    names = [f"n{number}" for number in range(24)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: me.call("ChangeSettings", changes={name: 1}), names))
    assert me.call("GetSettings") == dict.fromkeys(names, 1)


def test_play_and_hints_go_on_while_a_review_is_stuck(serve, browser):
    server, gate = serve(), threading.Event()
    stuck = server.services.app.ports.workers.run("review", gate.wait)
    waiting = asyncio.run_coroutine_threadsafe(stuck, server._loop)
    try:
        me = browser(server)
        seat = me.play()
        seat.move()
        seat.play_until(lambda game: len(game["legal"]) > 1)
        assert me.call("GetHint", table=seat.id, deal=1, ply=len(seat.game["history"]))
        seat.play_deal()
        assert not waiting.done()
    finally:
        gate.set()
    assert waiting.result(60)


def test_jobs_of_one_kind_share_one_thread():
    all_asked = threading.Event()

    def job():
        all_asked.wait()
        return threading.current_thread().name

    async def scene():
        with closing(Threads(beginners)) as workers:
            jobs = asyncio.gather(*(workers.run("review", job) for _ in range(3)))
            await asyncio.sleep(0)
            all_asked.set()
            return await jobs

    assert asyncio.run(scene()) == ["review_0"] * 3
