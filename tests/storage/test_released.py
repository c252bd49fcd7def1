"""Databases written by each release, which every later one must open whole.

Never change a file in released/: add one. Its JSON twin says what the database held, with the
cookies and links of its made-up players.
"""

import json
import shutil
from pathlib import Path

import pytest

from tysiac import loads
from tysiac.storage.database import FILE_NAME
from tysiac.web.guard import COOKIE

RELEASED = sorted(Path(__file__).with_name("released").glob("*.sqlite3"))


@pytest.fixture(params=RELEASED, ids=lambda path: path.stem)
def held(request, tmp_path):
    shutil.copy(request.param, tmp_path / FILE_NAME)
    return json.loads(request.param.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
def returning(held, serve, browser):
    """Makes a browser that has one of the stored cookies, or a new one."""
    server = serve()

    def with_cookie(cookie=None):
        visitor = browser(server)
        if cookie:
            visitor.http.cookies.clear()
            visitor.http.cookies.set(COOKIE, cookie)
        return visitor

    return with_cookie


def test_there_is_a_released_database():
    assert RELEASED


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
        record = loads(me.get(f"/api/coach/games/{game['id']}/record").text)
        assert list(record.scores) == seat.game["scores"]


def test_links_records_and_pads_are_kept(held, returning):
    newcomer = returning()
    assert newcomer.get(f"/api/invitations/{held['invitation']}").json()["host"] == "Ola"
    assert returning().post(f"/api/seats/{held['seat_link']}").json() == {"id": held["shared"]}
    assert newcomer.post(f"/api/history-link/{held['history_link']}").status_code == 200

    listed = {game["id"] for game in newcomer.get("/api/coach/history").json()["games"]}
    assert listed == {held["import"], *(game["id"] for game in held["games"])}
    assert loads(newcomer.get(f"/api/coach/games/{held['import']}/record").text).deals
    (pad,) = newcomer.get("/api/pads").json()
    assert (pad["id"], pad["totals"]) == (held["pad"], [30, 110, 40])
    assert newcomer.get("/api/coach/statistics").status_code == 200
