"""The coach's queries, on both databases."""

from tests.support import dealt
from tysiac import dumps
from tysiac.storage import reviews


def test_notes_and_helps_go_with_their_table(url, database, serve, browser):
    ola = browser(serve(database_url=url))
    table, other = ola.new_table(), ola.new_table()
    for game in (table, other):
        notes = {reviews.note_key(game, kind, 0, 1): kind for kind in ("review", "losses")}
        database.run_now(reviews.save_notes, game, notes)
    for loss in (12.5, None):
        database.run_now(reviews.add_help, table, 0, 1, 3, loss)
    assert database.run_now(reviews.notes, [table], "losses") == {f"{table}:losses:0:1": "losses"}
    assert database.run_now(reviews.helps_at, [table, other]) == {(table, 0, 1, 3): 12.5}
    assert ola.get("/api/coach/statistics").json()["facts"]["deals"] == 0

    assert ola.http.delete(f"/api/coach/games/{table}").status_code == 204
    assert list(database.run_now(reviews.notes, [table, other], "review")) == [
        f"{other}:review:0:1"
    ]
    assert database.run_now(reviews.helps_at, [table]) == {}


def test_notes_on_a_record_go_with_it_and_never_come_back(url, database, serve, browser):
    ola = browser(serve(database_url=url))
    record = dumps(dealt(names=("Ola", "Jan", "Марія")))
    first, again = (ola.http.post("/api/import", content=record).json()["id"] for _ in range(2))
    assert first == again
    assert ola.get("/api/coach/history").json()["games"][0]["names"] == ["Ola", "Jan", "Марія"]
    key = reviews.note_key(first, "review", 0, 1)
    database.run_now(reviews.save_notes, first, {key: [1]}, imported=True)
    assert database.run_now(reviews.note, key) == [1]

    assert ola.http.delete(f"/api/coach/games/{first}").status_code == 204
    database.run_now(reviews.save_notes, first, {key: [2]}, imported=True)
    assert database.run_now(reviews.note, key) is None
