"""How often saving and loading play a game, and how many rows they keep of it."""

from dataclasses import replace

import pytest

from tests.app.client import saved
from tests.app.saves.test_merging import file_of, game_of
from tests.app.saves.test_saves import counted, lines_of, play_deals
from tysiac.app.saves import played
from tysiac.app.store.rows import EventRow, NoteRow
from tysiac.deal import Deal
from tysiac.formats.saved_file import SavedLine, line_of, pack
from tysiac.protocol.games import DeleteGame
from tysiac.protocol.saves import CheckGames, LoadGames

DEALS = 3


@pytest.fixture
def started(monkeypatch):
    """Each deal that is begun from now on."""
    deals, start = [], Deal.start
    played._gists.clear()
    monkeypatch.setattr(Deal, "start", lambda *given: deals.append(given) or start(*given))
    return deals


def test_a_game_is_played_once_to_load_it_and_once_to_save_it(me, started):
    data = file_of(game_of(1, DEALS))
    # A take-back in the last deal needs its moves one by one.
    for step, plays in ((CheckGames(data), DEALS), (LoadGames(data), 1)):
        started.clear()
        me.ask(step)
        assert len(started) == plays
    assert len(me.host.rows(EventRow)) < 50
    started.clear()
    saved(me)
    assert len(started) == DEALS


def test_games_past_those_that_are_remembered_load_the_same(me, visit, monkeypatch):
    data, other = file_of(*(game_of(seed, 2, created=seed) for seed in range(4))), visit()
    me.ask(LoadGames(data))
    played._gists.clear()
    played._games.clear()
    monkeypatch.setattr(played, "_MOST_GAMES", 1)
    other.ask(CheckGames(data))
    assert len(played._games) == 1
    assert counted(other, data) == {"games": 4}
    assert (saved(other), played._games) == (saved(me), {})


def test_a_check_counts_a_file_s_games_only_if_loading_it_would_change_nothing(me):
    short, long, other = game_of(1, 2), game_of(1, DEALS), game_of(2, created=1)
    assert me.ask(CheckGames(file_of(short))) == 0
    me.ask(LoadGames(file_of(short, other)))
    assert me.ask(CheckGames(file_of(short, other))) == 2
    assert me.ask(CheckGames(file_of(long, other))) == 0
    with_settings = [SavedLine(game=other), SavedLine(settings={"sound": False})]
    assert me.ask(CheckGames(pack([line_of(each) for each in with_settings]))) == 0


def test_games_that_are_here_already_are_not_played(me, started):
    play_deals(me.play(), DEALS)
    typed = game_of(2, created=1)
    typed = replace(typed, record=f"Friday\n{typed.record}")
    me.ask(LoadGames(file_of(game_of(1, DEALS), typed)))
    files = [saved(me), file_of(game_of(1, DEALS - 1))]
    played._gists.clear()
    started.clear()
    assert [counted(me, data) for data in files] == [{"known": 3}, {"known": 1}]
    assert started == []


def test_a_game_that_is_here_already_is_still_refused_for_a_wrong_field_or_move(me):
    game = game_of(1, DEALS)
    me.ask(LoadGames(file_of(game)))
    passing = game.record.replace("bid 100", "pass", 1)
    for wrong in ({"seat": 3}, {"helps": ((DEALS + 1, 0, None),)}, {"record": passing}):
        assert me.refused(LoadGames(file_of(replace(game, **wrong)))) == "damaged"


def test_games_with_no_notes_are_saved_and_known_and_leave_none_behind(me):
    play_deals(me.play(), 2)
    me.ask(LoadGames(file_of(game_of(1, DEALS), game_of(2, created=1))))
    data = saved(me)
    me.host.query(lambda db: db.delete(NoteRow))
    assert counted(me, data) == {"known": 3}
    me.host.query(lambda db: db.delete(NoteRow))
    assert lines_of(saved(me)) == lines_of(data)
    assert counted(me, data) == {"known": 3}
    for game in me.history():
        me.ask(DeleteGame(game["id"]))
    assert me.host.rows(NoteRow) == []
