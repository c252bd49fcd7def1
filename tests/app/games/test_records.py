"""Export and import: whatever goes out comes back, under the names that the page shows."""

import pytest

from tests.app.cards import SAMPLE
from tysiac import Game, Rules, dumps, loads, shuffled
from tysiac.app.games import importing
from tysiac.app.store.rows import ImportRow, NoteRow
from tysiac.protocol.coach import GetGrades, Replay
from tysiac.protocol.games import DeleteGame, ExportGame, ImportGames, NewTable

BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159\u200b\u2060\u034f\ufe0f\u00ad\u180e\U000e0041"


def exported(browser, *what):
    return browser.ask(ExportGame(*what))["text"]


def test_an_import_round_trips_once_and_is_deleted_with_its_notes(me):
    game = me.ask(ImportGames(SAMPLE.replace("\n", "\r\n").encode("utf-16")))["id"]
    assert loads(exported(me, game)) == loads(SAMPLE)
    assert me.upload(exported(me, game)) == game
    assert me.refused(GetGrades(game, 1, 3)) == me.refused(Replay(game, 1, 3)) == "bad_request"
    me.ask(GetGrades(game, 1, seat=2))
    assert me.host.rows(NoteRow)
    me.ask(DeleteGame(game))
    assert me.history() == me.host.rows(NoteRow) == []


def test_a_typed_record_is_exported_as_it_was_typed(me):
    first = f"Piątek u babci\n{SAMPLE.replace('pass', 'pas')}# a lucky musik\n"
    second = f"# the return match\n{SAMPLE.replace('Jan', 'Ewa')}Wynik: 140 0 30 {{again}}\n"
    me.ask(ImportGames(f"{first}\n{second}".encode("utf-16")))
    assert [exported(me, game["id"]) for game in me.history()] == [first, second]


def test_a_nul_in_a_comment_is_not_stored(me):
    assert exported(me, me.upload(f"{SAMPLE}# a\0b\n")) == f"{SAMPLE}# a\ufffdb\n"


@pytest.mark.parametrize(
    ("record", "reason", "line"),
    [
        (SAMPLE.replace("10H AD", "AH AD"), "card_twice", 7),
        (SAMPLE.replace("AC KC 9C", "AC QS 9C"), "illegal", 13),
        (SAMPLE.replace("tysiac 1", "tysiac 2"), "newer_version", 1),
        ("#" * 1_000_001, "too_large", None),
        ("tysiac 1", "no_deals", None),
        (SAMPLE.replace("Ola", "\u3164"), "blank_name", None),
    ],
    ids=["twice", "revoke", "newer", "large", "empty", "name"],
)
def test_a_bad_record_gets_its_line_and_cause(me, record, reason, line):
    why = me.why(ImportGames(record.encode()))
    assert (why["reason"], why["details"].get("line")) == (reason, line)
    assert me.history() == []


def test_a_long_game_with_long_names_comes_back_whole(me):
    game = Game(Rules(forced_opening=False), names=["Ola" * 100, "Jan", "Ewa"])
    for number in range(300):
        game = game.deal(shuffled(number)).play("pass").play("pass").play("pass")
    assert loads(exported(me, me.upload(dumps(game)))) == game


def test_a_file_of_several_games_is_stored_whole_or_not_at_all(me, monkeypatch):
    monkeypatch.setattr(importing, "MOST_RECORDS", 3)
    al, bo, cy, di = (SAMPLE.replace("Ola", name).encode() for name in ("Al", "Bo", "Cy", "Di"))
    assert me.why(ImportGames(al + bo.replace(b"AC KC", b"AC QS")))["details"]["line"] == 33
    assert me.refused(ImportGames(al + bo + cy + di)) == "too_many_records"
    assert me.history() == []
    assert me.ask(ImportGames(al + bo + cy + al))["games"] == 3
    assert [game["names"][0] for game in me.history()] == ["Al", "Bo", "Cy"]


def test_an_export_has_the_names_that_the_page_shows(me):
    table = me.new_table()
    assert loads(exported(me, table, "ru")).names == ("Вы", "Софья", "Миша")
    assert loads(exported(me, table, "pl-PL")).names == ("Ty", "Zofia", "Marek")


def test_an_old_invisible_name_is_exported_as_one_that_imports(me):
    game, old = me.upload(SAMPLE), {"record": SAMPLE.replace("Jan", "\u3164")}
    me.host.query(lambda db: db.update(ImportRow, old))
    assert loads(exported(me, me.upload(exported(me, game)))).names[:2] == ("Ola", "Zofia")


@pytest.mark.parametrize("name", [*BLANKS, BLANKS, "\u2800 \u0301"], ids=ascii)
def test_a_name_that_cannot_be_seen_is_refused(me, name):
    assert me.refused(NewTable(name=name)) == "bad_name"
    record = SAMPLE.replace("Jan,", f'"{name}",').replace("hand Jan", "hand 2")
    assert me.refused(ImportGames(record.encode())) == "blank_name"


@pytest.mark.parametrize(("typed", "kept"), [("\u3164Ola\u2800", "Ola"), ("김철수 ⠓", "김철수 ⠓")])
def test_a_blank_does_not_make_a_second_ola(me, typed, kept):
    assert me.play(name=typed).names[0] == kept
