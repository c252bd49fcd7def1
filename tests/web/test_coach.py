"""The coach's routes: who may ask, what they are told, and what is kept."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import func, select

from tests.support import deck
from tests.web.client import gather, play_deal_together
from tysiac import loads
from tysiac.coach import answers
from tysiac.coach import review as reviewing
from tysiac.storage.database import Database
from tysiac.storage.schema import reviews
from tysiac.web import coach_desk, coach_history

SAMPLE = (Path(__file__).parents[2] / "samples" / "kitchen-table.txt").read_text(encoding="utf-8")
WEAK = deck("KS QS 9H JH 9D JD 9C", "AH 10H KH QH AD 10D AC")


@pytest.fixture
def server(serve):
    return serve(decks=[WEAK] * 3)


@pytest.fixture
def ola(server, browser):
    return browser(server)


def turn(seat):
    return {"deal": seat.game["deal"], "ply": len(seat.game["history"])}


def upload(browser, record):
    return browser.http.post("/api/import", content=record)


def notes_kept(folder):
    database = Database.open(folder)
    try:
        return database.run_now(lambda c: c.scalar(select(func.count()).select_from(reviews)))
    finally:
        database.close()


def test_a_hint_is_for_the_own_turn_only(server, ola, browser):
    seat = ola.play()
    path = f"/api/coach/tables/{seat.id}"
    suggestions = ola.post(f"{path}/hint", **turn(seat)).json()["suggestions"]
    assert suggestions[0]["move"] == "bid 100"
    assert ola.post(f"{path}/hint", deal=1, ply=5).json()["reason"] == "not_now"
    assert ola.post(f"{path}/check", **turn(seat), move="pass").json()["reason"] == "must_open"
    assert ola.post(f"{path}/check", **turn(seat), move="<b>").json()["reason"] == "unreadable"
    assert browser(server).post(f"{path}/hint", **turn(seat)).status_code == 404


def test_friends_get_no_help_unless_the_table_allows_it(server, ola, browser):
    seat = gather([ola, browser(server)])[0]
    for route, more in (("hint", {}), ("check", {"move": "bid 100"})):
        refused = ola.post(f"/api/coach/tables/{seat.id}/{route}", **turn(seat), **more)
        assert refused.json()["reason"] == "no_hints"


def test_the_deal_in_play_is_never_shown_or_exported(ola):
    seat = ola.play()
    seat.play_deal()
    seat.do("next")
    path = f"/api/coach/games/{seat.id}"
    assert len(ola.get(path).json()["deals"]) == 1
    assert len(loads(ola.get(f"{path}/record").content).deals) == 1
    for number in (0, 2, -1):
        for route in ("steps", "review"):
            assert ola.get(f"{path}/deals/{number}/{route}").json()["reason"] == "no_such_deal"
        assert ola.post(f"{path}/deals/{number}/retry", ply=0, move="pass").status_code == 404
        assert ola.post(f"{path}/deals/{number}/replay").status_code == 404


def test_games_and_records_are_private(server, ola, browser):
    seat, jan = ola.play(), browser(server)
    seat.play_deal()
    jan.new_table()
    for game in (seat.id, upload(ola, SAMPLE).json()["id"]):
        path = f"/api/coach/games/{game}"
        for route in ("", "/record", "/deals/1/steps", "/deals/1/review"):
            assert jan.get(path + route).status_code == 404
        assert jan.http.delete(path).status_code == 404
        assert ola.get(path).status_code == 200


def test_a_review_is_kept_until_the_coach_changes(server, ola, monkeypatch):
    runs, real = [], answers.review
    monkeypatch.setattr(answers, "review", lambda *about: runs.append(1) or real(*about))
    path = f"/api/coach/games/{upload(ola, SAMPLE).json()['id']}/deals/1/review?seat=2"
    first = ola.get(path).json()
    server.restart()
    assert (ola.get(path).json(), len(runs)) == (first, 1)
    monkeypatch.setattr(reviewing, "version", lambda: "newer")
    assert (ola.get(path).json(), len(runs)) == (first, 2)


def test_play_and_hints_go_on_while_reviews_wait(serve, browser, monkeypatch):
    started, gate = threading.Event(), threading.Event()

    def stuck(*_):
        started.set()
        gate.wait()
        return {"decisions": []}

    monkeypatch.setattr(answers, "review", stuck)
    monkeypatch.setattr(coach_desk, "WAITING", 1)
    ola = browser(serve())
    path = f"/api/coach/games/{upload(ola, SAMPLE).json()['id']}/deals/1/review"
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ola.get, path)
        try:
            assert started.wait(60)
            refused = ola.get(f"{path}?seat=1")
            assert (refused.status_code, refused.json()["reason"]) == (429, "busy")
            seat = ola.play()
            assert ola.post(f"/api/coach/tables/{seat.id}/hint", **turn(seat)).status_code == 200
            seat.play_deal()
        finally:
            gate.set()
        assert waiting.result().status_code == 200


def test_trying_again_and_replaying_change_nothing(ola):
    seat = ola.play()
    seat.move("bid 300")
    seat.play_deal()
    path = f"/api/coach/games/{seat.id}"
    before = ola.get(f"{path}/record").text
    tries = [ola.post(f"{path}/deals/1/retry", ply=0, move=m) for m in ("bid 100", "bid 250", "AH")]
    assert [answer.json().get("accepted") for answer in tries] == [True, False, None]
    assert ola.post(f"{path}/deals/1/retry", ply=1, move="pass").json()["reason"] == "not_your_turn"
    assert ola.post(f"{path}/deals/1/retry", ply=99, move="pass").status_code == 400
    again = ola.sit(ola.post(f"{path}/deals/1/replay").json()["id"])
    assert set(again.game["hand"]) == set(map(str, WEAK[:7]))
    again.play_deal()
    assert ola.get(f"{path}/record").text == before
    assert [game["id"] for game in ola.get("/api/coach/history").json()["games"]] == [seat.id]


def test_an_import_round_trips_once_and_is_deleted_with_its_notes(ola, tmp_path):
    game = upload(ola, SAMPLE.replace("\n", "\r\n").encode("utf-16")).json()["id"]
    path = f"/api/coach/games/{game}"
    exported = ola.get(f"{path}/record").content
    assert loads(exported) == loads(SAMPLE)
    assert upload(ola, exported).json()["id"] == game
    assert ola.get(f"{path}?seat=3").status_code == 400
    ola.get(f"{path}/deals/1/review?seat=2")
    assert notes_kept(tmp_path) > 0
    assert ola.http.delete(path).status_code == 204
    assert (ola.get("/api/coach/history").json()["games"], notes_kept(tmp_path)) == ([], 0)


@pytest.mark.parametrize(
    ("record", "reason", "line"),
    [
        (SAMPLE.replace("10H AD", "AH AD"), "card_twice", 7),
        (SAMPLE.replace("AC KC 9C", "AC QS 9C"), "illegal", 13),
        (SAMPLE.replace("tysiac 1", "tysiac 2"), "newer_version", 1),
        ("#" * 1_000_001, "too_large", None),
        ("tysiac 1", "no_deals", None),
        (SAMPLE.replace("Ola", "O" * 101), "long_name", None),
    ],
    ids=["twice", "revoke", "newer", "large", "empty", "name"],
)
def test_a_bad_record_gets_its_line_and_cause(ola, record, reason, line):
    refused = upload(ola, record).json()
    assert (refused["reason"], refused["details"].get("line")) == (reason, line)
    assert ola.get("/api/coach/history").json()["games"] == []


def test_imports_are_limited_and_paged(ola, monkeypatch):
    monkeypatch.setattr(coach_history, "MOST_RECORDS", 3)
    monkeypatch.setattr(coach_history, "PAGE", 2)
    answered = [
        upload(ola, SAMPLE.replace("Ola", name)).json() for name in ("Al", "Bo", "Cy", "Di")
    ]
    assert answered[-1]["reason"] == "too_many_records"
    pages = [ola.get(f"/api/coach/history?offset={offset}").json() for offset in (0, 2)]
    assert [page["more"] for page in pages] == [True, False]
    assert [game["names"][0] for page in pages for game in page["games"]] == ["Cy", "Bo", "Al"]


def test_a_shared_game_is_only_hidden(server, ola, browser):
    jan = browser(server)
    seats = gather([ola, jan])
    play_deal_together(seats)
    assert ola.http.delete(f"/api/coach/games/{seats[0].id}").status_code == 204
    assert ola.get("/api/coach/history").json()["games"] == []
    assert ola.get("/api/coach/statistics").json()["facts"]["deals"] == 0
    assert jan.get(f"/api/coach/games/{seats[0].id}").json()["seat"] == 1


def test_statistics_leave_out_hints_and_take_backs_and_count_a_first_thought(ola, monkeypatch):
    monkeypatch.setattr("tysiac.coach.statistics.ENOUGH_DECISIONS", 2)
    hinted, tutored, undone = ola.play(), ola.play(), ola.play()
    ola.post(f"/api/coach/tables/{hinted.id}/hint", **turn(hinted))
    stopped = ola.post(f"/api/coach/tables/{tutored.id}/check", **turn(tutored), move="bid 300")
    undone.move()
    undone.wait_for_turn()
    undone.do("take_back")
    for seat in (hinted, tutored, undone):
        seat.play_deal()
    figures = ola.get("/api/coach/statistics").json()
    assert (figures["facts"]["deals"], figures["luck"]["marriages"]["dealt"]) == (2, 2)
    assert {game for game, _ in figures["ungraded"]} == {hinted.id, tutored.id}
    losses = [
        decision["verdict"]["loss"]
        for game, deal in figures["ungraded"]
        for decision in ola.get(f"/api/coach/games/{game}/deals/{deal}/review").json()["decisions"]
        if decision["ply"] > 0
    ] + [stopped.json()["mistake"]["loss"]]
    figures = ola.get("/api/coach/statistics").json()
    assert (figures["overall"]["decisions"], figures["ungraded"]) == (len(losses), [])
    assert figures["overall"]["loss"] == pytest.approx(sum(losses) / len(losses), abs=0.01)


def test_wins_are_counted_by_level(serve, browser):
    sure = deck("AH 10H KH QH AD 10D AC", "JH KD JD KC JC KS 9S", "9H QD 9D QC 9C QS JS")
    ola = browser(serve(decks=[sure], scores=(990, 0, 0)))
    seat = ola.play(level="casual")
    seat.move("bid 100")
    seat.wait_for_turn()
    seat.move("give KH QH")
    seat.play_deal()
    ola.play(level="expert")
    wins = ola.get("/api/coach/statistics").json()["wins"]
    assert wins == [{"level": "casual", "games": 1, "won": 1, "par": 0.333}]
