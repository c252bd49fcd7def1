"""The coach's notes go with their game, on both databases."""

from tests.support import dealt
from tysiac import dumps
from tysiac.app.store.rows import HelpRow, NoteRow
from tysiac.app.tables import notes
from tysiac.formats.notes import note_key


def note(server, game, body, *, imported):
    bodies, ports = {note_key(game, "review", 0, 1): body}, server.services.app.ports
    server.call(notes.save(ports, game, bodies, imported=imported, replace=True))


def noted(database):
    return {row.key: row.body for row in database.run_now(lambda db: db.find(NoteRow))}


def test_notes_and_helps_go_with_their_table(url, database, serve, browser):
    server = serve(database_url=url)
    ola = browser(server)
    table, other = ola.new_table(), ola.new_table()
    for game in (table, other):
        note(server, game, [1], imported=False)
    database.run_now(lambda db: db.add(HelpRow(table, 0, 1, 3, 12.5)))
    assert ola.call("GetStatistics")["facts"]["deals"] == 0

    ola.call("DeleteGame", game=table)
    note(server, table, [2], imported=False)
    assert noted(database) == {f"{other}:review:0:1": "[1]"}
    assert database.run_now(lambda db: db.find(HelpRow)) == []


def test_notes_on_a_record_go_with_it_and_never_come_back(url, database, serve, browser):
    server = serve(database_url=url)
    ola = browser(server)
    record = dumps(dealt(names=("Ola", "Jan", "Марія")))
    first, again = (ola.upload(record)["id"] for _ in range(2))
    assert first == again
    assert ola.call("GetHistory")["games"][0]["names"] == ["Ola", "Jan", "Марія"]
    other = ola.upload(record.replace("Jan", "Ivo"))["id"]
    for game in (first, other):
        note(server, game, [1], imported=True)
    parts = ("deal:1", "review:0:1")
    assert noted(database).keys() == {f"{game}:{part}" for game in (first, other) for part in parts}

    ola.call("DeleteGame", game=first)
    note(server, first, [2], imported=True)
    assert noted(database).keys() == {f"{other}:{part}" for part in parts}
    assert noted(database)[f"{other}:review:0:1"] == "[1]"
