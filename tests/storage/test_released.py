"""Databases written by each release, which every later one must open whole.

Never change a file in released/: add one. Its JSON twin says what the database held, with the
cookies and links of its made-up players.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, inspect, text

from tests.app.practice.test_released import covers
from tysiac import loads
from tysiac.server.guard import COOKIE
from tysiac.storage.database import FILE_NAME, Database
from tysiac.storage.engines import postgres_engine, sqlite_engine
from tysiac.storage.upgrade import MIGRATIONS

FOLDER = Path(__file__).with_name("released")
RELEASED = [FOLDER / "1.0.0.sqlite3", FOLDER / "1.1.0.sqlite3"]
"""Those of later releases are made by `tools.samples`, and opened in test_samples.py."""
REPLAY = FOLDER / "1.1.0-replay.sql"
"""A dump, with its JSON in a comment on its first line."""


def copy_to_postgres(file, url):
    """Make the database that the same release would have written on PostgreSQL."""
    engines = sqlite_engine(file), postgres_engine(url)
    with engines[0].begin() as source, engines[1].begin() as target:
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, source.scalar(text("SELECT version_num FROM alembic_version")))
        released = MetaData()
        released.reflect(source, only=lambda name, _: name != "alembic_version")
        for table in released.sorted_tables:
            for row in source.execute(table.select()).mappings():
                target.execute(table.insert(), dict(row))
    for engine in engines:
        engine.dispose()


@pytest.fixture(params=RELEASED, ids=lambda path: path.stem)
def held(request, tmp_path, url):
    if request.param == REPLAY:
        dump = REPLAY.read_text(encoding="utf-8")
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as file:
            file.executescript(dump)
        told = dump.splitlines()[0].removeprefix("--")
    else:
        shutil.copy(request.param, tmp_path / FILE_NAME)
        told = request.param.with_suffix(".json").read_text(encoding="utf-8")
    if url:
        copy_to_postgres(tmp_path / FILE_NAME, url)
    return json.loads(told)


@pytest.fixture
def returning(held, serve, browser, url):
    """Makes a browser that has one of the stored cookies, or a new one."""
    server = serve(database_url=url)

    def with_cookie(cookie=None):
        visitor = browser(server)
        if cookie:
            visitor.http.cookies.clear()
            visitor.http.cookies.set(COOKIE, cookie)
        return visitor

    return with_cookie


def test_every_game_stands_where_it_was_left(held, returning):
    for game in held["games"]:
        state = returning(game["cookie"]).sit(game["id"]).state
        table, deal = state["table"], state["game"]
        assert game == {
            **game,
            "seat": state["seat"],
            "rules": {name: table["rules"][name] for name in game["rules"]},
            "names": [seat["name"] for seat in table["seats"]],
            "taken_back": table["taken_back"],
            "totals": [[line["after"]["total"] for line in row["lines"]] for row in state["sheet"]],
            "winner": deal["winner"],
            "hand": " ".join(deal["hand"]),
            "moves": ", ".join(move for _, move in deal["history"]),
        }


def test_lone_games_go_on_and_export(held, returning):
    me = returning(held["cookie"])
    for game in (game for game in held["games"] if game["id"] != held["shared"]):
        seat = me.sit(game["id"])
        seat.play_deal()
        record = loads(me.call("ExportGame", game=game["id"])["text"])
        assert list(record.scores) == seat.game["scores"]


def test_links_records_and_pads_are_kept(held, returning):
    newcomer = returning()
    assert newcomer.call("GetInvitation", token=held["invitation"])["host"] == "Ola"
    assert returning().call("TakeSeat", token=held["seat_link"]) == {"id": held["shared"]}
    newcomer.call("TakeHistory", token=held["history_link"])

    listed = {game["id"] for game in newcomer.call("GetHistory")["games"]}
    assert listed == {held["import"], *(game["id"] for game in held["games"])}
    assert loads(newcomer.call("ExportGame", game=held["import"])["text"]).deals
    (pad,) = newcomer.call("ListPads")
    assert (pad["id"], pad["totals"]) == (held["pad"], [30, 110, 40])
    assert newcomer.post("GetStatistics").status_code == 200


def test_a_history_link_is_shown_as_it_was_and_works_until_a_new_one_is_made(held, returning):
    me = returning(held["cookie"])
    assert me.link("MakeHistoryLink") == held["history_link"]
    assert me.call("GetSettings") == held.get("settings", {})
    me.call("MakeHistoryLink", afresh=True)
    assert returning().refused("TakeHistory", token=held["history_link"]) == "bad_link"


@pytest.mark.parametrize("held", RELEASED[1:], indirect=True, ids=lambda path: path.stem)
def test_progress_is_kept(held, returning):
    me, progress = returning(held["cookie"]), held["progress"]
    rows = me.call("GetFive", five=progress["five"])["rows"]
    assert covers(rows, progress["rows"])
    assert me.call("GetFive", five=progress["challenge"])["rivals"][0]["name"] == "Jan"
    assert me.call("GetPuzzleProgress")["rating"] == progress["rating"]
    in_play = progress["in_play"]
    table = me.call("PlayFive", five=in_play["five"], deal=1, today="2026-12-31")
    seat = me.sit(table["id"])
    assert seat.game["history"] == in_play["history"]
    assert not me.call("GetFive", five=in_play["five"])["rows"]
    seat.play_deal()
    assert len(me.call("GetFive", five=in_play["five"])["rows"]) == 1


@pytest.mark.parametrize("held", [REPLAY], indirect=True, ids=lambda path: path.stem)
def test_a_replayed_deal_goes_on_and_stays_out_of_the_history(held, returning):
    me = returning(held["cookie"])
    seat = me.sit(held["replay"])
    assert seat.game["history"] == held["history"]
    seat.play_deal()
    assert "replay" in seat.state["table"]["addons"]
    assert me.call("GetHistory")["games"] == []


def rows_in(engine):
    found = MetaData()
    with engine.begin() as connection:
        found.reflect(connection, only=lambda name, _: name != "alembic_version")
        return {
            name: connection.execute(table.select().order_by(*table.primary_key)).mappings().all()
            for name, table in found.tables.items()
        }


@pytest.mark.parametrize("held", RELEASED[:1], indirect=True, ids=lambda path: path.stem)
@pytest.mark.parametrize("hidden", [(), (0,), (1,), (0, 1)])
def test_the_migration_deletes_only_a_game_that_everyone_had_hidden(held, url, tmp_path, hidden):
    shared = held["shared"]
    engine = postgres_engine(url) if url else sqlite_engine(tmp_path / FILE_NAME)
    with engine.begin() as connection:
        for seat in hidden:
            hide = text("UPDATE seats SET hidden = TRUE WHERE table_id = :id AND seat = :seat")
            assert connection.execute(hide, {"id": shared, "seat": seat}).rowcount == 1
    before = rows_in(engine)
    Database.open(tmp_path, url).close()
    after = rows_in(engine)
    engine.dispose()

    before["notes"] = before.pop("reviews")
    gone = shared if hidden == (0, 1) else "no table"
    for name, rows in before.items():
        kept = [row for row in rows if gone not in (row.get("id"), row.get("table_id"))]
        assert len(after[name]) == len(kept), name
        for old, new in zip(kept, after[name], strict=True):
            assert {column: new[column] for column in old} == old


@pytest.mark.parametrize("held", RELEASED[1:2], indirect=True, ids=lambda path: path.stem)
@pytest.mark.usefixtures("held")
def test_a_five_s_note_becomes_its_table_s_setup_and_the_other_notes_are_kept(url, tmp_path):
    engine = postgres_engine(url) if url else sqlite_engine(tmp_path / FILE_NAME)
    before = rows_in(engine)
    Database.open(tmp_path, url).close()
    after, found = rows_in(engine), inspect(engine)
    parts = [found.get_pk_constraint("notes"), *found.get_foreign_keys("notes")]
    names = [part["name"] for part in parts + found.get_indexes("notes")]
    engine.dispose()

    assert "reviews" not in str(names)
    fives = [note for note in before["reviews"] if note["key"].endswith(":five")]
    assert after["notes"] == [note for note in before["reviews"] if note not in fives]
    places = {note["table_id"]: json.loads(note["body"]) for note in fives}
    setups = {table: {"five": five, "deal": deal} for table, (five, deal) in places.items()}
    assert len(setups) == 16
    assert after["tables"] == [
        {**old, "setup": setups.get(old["id"]), "opponents": None} for old in before["tables"]
    ]
