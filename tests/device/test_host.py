"""The device's host, over a stand-in for the browser's database."""

import asyncio
import json
import subprocess
import sys
from functools import wraps
from pathlib import Path

import pytest

from tests.app.practice.test_released import HELD, covers
from tests.device.indexeddb import IndexedDB
from tests.device.tab import Tab
from tysiac.device.messages import device_catalogue
from tysiac.language import LANGUAGES, catalogue
from tysiac.table import claim

RECORD = Path(__file__).parents[2] / "samples" / "kitchen-table.txt"
RELEASED = Path(__file__).with_name("released") / "1.json"


def on_a_loop(test):
    return wraps(test)(lambda *args, **fixtures: asyncio.run(test(*args, **fixtures)))


@pytest.fixture
def database():
    return IndexedDB()


async def seated(database, table=None, **wish):
    tab = Tab(database)
    await tab.sit(table, **wish)
    return tab


def revisions(database, table):
    return sorted(key[2] for key in database.values if key[:2] == ("events", table))


def test_it_imports_only_the_standard_library():
    code = (
        "import sys; old = {*sys.modules}; import tysiac.device.host; print(*{*sys.modules} - old)"
    )
    names = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.partition(".")[0] for name in names} - sys.stdlib_module_names == {"tysiac"}


@on_a_loop
async def test_a_move_is_stored_before_it_is_shown_and_a_new_tab_resumes_there(database):
    tab, early = await seated(database), []
    database.listeners.append(lambda _: early.append(tab.view["revision"] - stored()))

    def stored():
        return revisions(database, tab.table)[-1]

    await tab.play_deal()
    assert len(early) > 20
    assert max(early) < 0
    assert (await seated(database, tab.table)).view["game"] == tab.view["game"]


@on_a_loop
async def test_what_needs_the_rest_of_the_engine_waits_for_it_and_is_never_weaker(database):
    tab = Tab(database)
    tab.connected = False
    await tab.sit()
    assert tab.tries == 0
    refused = await tab.ask(
        "GetHint", table=tab.table, deal=1, ply=len(tab.view["game"]["history"])
    )
    assert (refused["refusal"]["reason"], tab.tries) == ("offline", 1)

    table = (await tab.call("NewTable", level="casual", rules={"players": 2}))["id"]
    playing = asyncio.create_task(plays_a_deal(tab, table))
    await tab.until(lambda: tab.tries > 1)
    assert not playing.done()
    tab.connected = True
    await playing
    assert not any("weaker" in str(row) for row in database.values.values())


async def plays_a_deal(tab, table):
    await tab.sit(table)
    await tab.play_deal()


@on_a_loop
async def test_two_tabs_show_one_game_and_only_one_of_two_moves_at_once_is_made(database):
    one = await seated(database)
    other = await seated(database, one.table)
    for _ in range(12):
        replies = await asyncio.gather(one.move(), other.move())
        assert sorted(reply["type"] for reply in replies) == ["ok", "refused"]
        last = revisions(database, one.table)[-1]
        await asyncio.gather(one.turn(last - 1), other.turn(last - 1))
        assert one.view["game"] == other.view["game"]
    assert revisions(database, one.table) == list(range(1, one.view["revision"] + 1))


@on_a_loop
async def test_a_tab_that_missed_the_news_catches_up_at_its_next_ping(database):
    one = await seated(database)
    other = await seated(database, one.table)
    database.listeners.clear()
    await one.move()
    assert other.view["revision"] < one.view["revision"]
    assert await other.command({"type": "ping"}) == {"type": "pong"}
    await other.turn(one.view["revision"] - 1)
    assert other.view["game"] == one.view["game"]


@on_a_loop
async def test_starting_and_moving_read_no_other_game_s_events_or_notes(database):
    async def rows_to_resume():
        before = database.rows_read
        tab = Tab(database)
        await tab.call("GetHome")
        await tab.sit(first.table)
        return database.rows_read - before

    first = await seated(database)
    alone, games = await rows_to_resume(), 3
    for _ in range(games):
        await (await seated(database)).play_deal()
    # The first screen reads each unfinished game's own row and its seat.
    assert await rows_to_resume() <= alone + 5 * games
    before, moves = database.rows_read, len(revisions(database, first.table))
    database.listeners.clear()
    await first.move()
    assert database.rows_read - before <= 2 * (len(revisions(database, first.table)) - moves)


@on_a_loop
async def test_a_full_store_refuses_a_move_until_there_is_room(database):
    tab = await seated(database)
    before, database.error = dict(database.values), "QuotaExceededError"
    assert (await tab.move())["reason"] == "disk_full"
    assert {"type": "fault", "fault": "disk_full"} in tab.heard
    assert database.values == before
    database.error = ""
    assert (await tab.move())["type"] == "ok"


@on_a_loop
async def test_playing_without_saving_leaves_the_store_and_the_other_tabs_alone(database):
    tab = await seated(database)
    other = await seated(database, tab.table)
    before = dict(database.values)
    tab.send(type="stop_saving")
    await tab.move()
    assert database.values == before
    await other.play_deal()
    await other.move()
    before = dict(database.values)
    await tab.play_deal()
    assert (await tab.call("GetHistory"))["games"][0]["deals"] == 1
    await tab.call("DeleteGame", game=tab.table)
    assert (await tab.call("GetHistory"))["games"] == []
    assert database.values == before


@on_a_loop
async def test_a_damaged_row_is_reported_and_left_as_it_is(database):
    tab = await seated(database)
    database.values["tables", tab.table] = {"row": '{"id": 3}'}
    before = dict(database.values)
    assert (await tab.ask("DeleteGame", game=tab.table))["refusal"]["reason"] == "storage_damaged"
    assert database.values == before


@on_a_loop
async def test_a_review_in_the_second_worker_holds_up_no_move_and_no_hint(database):
    tab = await seated(database, hints=True)
    await tab.play_deal()
    tab.holding = True
    review = asyncio.create_task(tab.call("GetGrades", game=tab.table, deal=1))
    await tab.until(lambda: tab.held)
    assert (await tab.move())["type"] == "ok"
    game = tab.view["game"]
    assert await tab.call("GetHint", table=tab.table, deal=2, ply=len(game["history"]))
    assert not review.done()
    tab.holding = False
    tab.work()
    assert (await review)["decisions"]


@on_a_loop
async def test_a_long_search_for_a_claim_goes_to_the_second_worker(database, monkeypatch):
    monkeypatch.setattr(claim, "QUICK", 0)
    tab = await seated(database)
    await tab.play_deal()
    await tab.move()
    await tab.play_deal()
    views = [said["message"] for said in tab.heard if said["type"] == "message"]
    assert any(said["type"] == "job" for said in tab.heard)
    assert any(view["can"]["play_out"] for view in views if view["type"] == "view")


@on_a_loop
async def test_a_file_is_read_in_the_second_worker_and_its_refusal_comes_back_whole(database):
    tab = Tab(database)
    assert (await tab.call("ImportGames", file=memoryview(RECORD.read_bytes())))["games"] == 1
    refusal = (await tab.ask("ImportGames", file=memoryview(b"tysiac 1\nnonsense\n")))["refusal"]
    assert (refusal["area"], refusal["details"]["line"]) == ("record", 2)
    tab.holding = True
    lost = asyncio.create_task(tab.ask("ImportGames", file=memoryview(b"")))
    await tab.until(lambda: tab.held)
    tab.send(type="done", id=tab.held[0]["id"], outcome=None)
    assert (await lost)["refusal"]["reason"] == "failed"


@on_a_loop
async def test_a_link_for_another_device_needs_a_server(database):
    assert (await Tab(database).ask("MakeHistoryLink"))["refusal"]["reason"] == "needs_server"


@on_a_loop
async def test_the_first_release_s_store_opens_whole():
    tab = Tab(IndexedDB(json.loads(RELEASED.read_bytes())))
    assert await tab.call("GetSettings") == {"language": "pl"}
    assert [pad["names"] for pad in await tab.call("ListPads")] == [["Żaneta", "Ola", "Jan"]]
    games = (await tab.call("GetHistory"))["games"]
    assert [(game["imported"], game["deals"] > 0) for game in games] == [
        (True, True),
        (False, True),
    ]
    for game in games:
        assert (await tab.call("GetSteps", game=game["id"], deal=1))["steps"]
    statistics = await tab.call("GetStatistics")
    # Its grades still count. They name no themes, so the deal is offered for a new review.
    assert statistics["overall"]["decisions"] > 0
    assert (statistics["facts"]["deals"], statistics["ungraded"]) == (1, [[games[1]["id"], 1]])
    await tab.sit(games[1]["id"])
    await tab.play_deal()
    assert (await tab.call("GetHome"))["unfinished"][0]["deals"] == 2


@on_a_loop
async def test_the_store_of_release_1_1_0_opens_whole():
    tab = Tab(IndexedDB(json.loads(RELEASED.with_name("1.1.0.json").read_bytes())))
    assert await tab.call("GetSettings") == {"language": "uk"}
    assert len((await tab.call("GetHistory"))["games"]) == HELD["loaded"]["games"]
    assert len(await tab.call("ListPads")) == HELD["loaded"]["pads"]
    assert covers((await tab.call("GetFive", five="2026-12-31.polish"))["rows"], HELD["rows"])
    assert (await tab.call("GetPuzzleProgress"))["rating"] == HELD["rating"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_of_the_device_s_own_sentences_replaces_one_about_a_server(language):
    ours, usual = device_catalogue(language), catalogue(language)
    replaced = {f"device.instead.{key}" for key in usual if ours[key] != usual[key]}
    assert replaced == {key for key in usual if key.startswith("device.instead.")}
