"""A device's games and progress, copied to the server and brought to another."""

from dataclasses import replace

import pytest

from tests.app.cards import SAMPLE
from tests.app.client import Browser, saved
from tests.app.copy.devices import change_pad, everything, games, pads, play
from tests.app.one_phone import phones
from tests.app.practice import playing
from tests.app.saves.test_saves import ROW, pad, settle_statistics
from tysiac.app.copy import things
from tysiac.app.store.rows import CopyRow, ItemRow, LedgerRow, PlayerRow
from tysiac.formats import copy
from tysiac.protocol.coach import GetGrades
from tysiac.protocol.copy import CopyNow, Exchange, GetCopy, Item, JoinHistory, Mark, SetCopy
from tysiac.protocol.games import ChangeSettings, DeleteGame, GetSettings
from tysiac.protocol.pads import ListPads, NewPad
from tysiac.protocol.rule_sets import KeepRules, RenameRules
from tysiac.protocol.saves import LoadGames


def sent_keys(device):
    items = [item for name, body in device.requests if name == "Exchange" for item in body["items"]]
    device.requests.clear()
    return [item["body"].partition("\n")[0] for item in items]


def stored(server):
    return sorted(row.body.partition("\n")[0] for row in server.rows(ItemRow))


def test_a_second_device_gets_everything_under_the_same_ids(phone, tablet):
    game, record = play(phone, deals=2), phone.upload(SAMPLE)
    score_pad = phone.ask(NewPad("key", pad(ROW)))["id"]
    phone.ask(ChangeSettings({"speed": "fast"}))
    phone.ask(KeepRules("Ours", {"bid_step": 5}))
    playing.play(phone, deals=2)
    assert phone.copy() == (6, 0)
    assert tablet.copy() == (0, 6)
    assert everything(tablet) == everything(phone)
    assert {each["id"] for each in tablet.history()} == {game, record}
    assert [each["id"] for each in tablet.ask(ListPads())] == [score_pad]
    assert phone.ask(GetCopy())["copied"] == phone.host.clock.time()


def test_only_what_changed_is_sent_and_it_replaces_its_earlier_version(server, phone):
    first, second = play(phone), play(phone)
    phone.copy()
    sent_keys(phone)
    play(phone, first)
    phone.copy()
    assert sent_keys(phone) == [f"game {first}"]
    assert stored(server) == sorted([f"game {first}", f"game {second}"])
    assert phone.copy(playing=True) == (0, 0)
    assert phone.requests == []


def test_at_a_table_the_latest_games_are_sent_and_the_rest_wait_unread(phone, tablet, monkeypatch):
    phone.copy()
    game, copied = play(phone), phone.ask(GetCopy())["copied"]
    phone.ask(NewPad("key", pad(ROW)))
    phone.host.advance(60)
    with monkeypatch.context() as patch:
        patch.delattr(things, "of_player")
        assert phone.copy(playing=True) == (1, 0)
    assert (sent_keys(phone), phone.ask(GetCopy())["copied"]) == ([f"game {game}"], copied)
    assert (phone.copy(), tablet.copy()) == ((1, 0), (0, 2))


def test_a_game_on_one_phone_goes_on_with_its_people(phone, tablet):
    page = phone.play(**phones.wish("xx-"))
    phones.play_deal(page)
    phone.copy(), tablet.copy()
    assert tablet.sit(page.id).names == ["Ola", "Jan", None]
    assert tablet.history() == phone.history()


def test_a_deal_in_play_is_not_copied(server, phone):
    game = play(phone)
    phone.copy()
    before = server.rows(ItemRow)
    (page := phone.sit(game)).do("next")
    page.move()
    phone.copy()
    assert server.rows(ItemRow) == before


def test_someone_who_only_looks_around_stores_nothing_on_the_server(server, phone):
    assert phone.copy() == (0, 0)
    assert server.rows(PlayerRow) == []


def test_a_long_history_goes_in_batches(monkeypatch, phone, tablet):
    monkeypatch.setattr(copy, "BATCH_BYTES", 1)
    for _ in range(12):
        play(phone)
    assert phone.ask(CopyNow())["more"]
    phone.copy()
    assert max(len(body.get("items", ())) for _, body in phone.requests) == 1
    assert tablet.copy() == (0, 12)
    assert games(tablet) == games(phone)


def test_grades_follow_a_game_that_was_copied_before_them(phone, tablet):
    game = play(phone)
    phone.copy(), tablet.copy()
    phone.ask(GetGrades(game, 1))
    sent_keys(phone)
    phone.copy()
    assert f"game {game}" in sent_keys(phone)
    assert tablet.copy()[0] == 0
    assert settle_statistics(tablet) == settle_statistics(phone)
    assert settle_statistics(tablet)["ungraded"] == []


def test_nothing_arrives_under_a_player_at_a_table(phone, tablet):
    game = play(phone)
    phone.copy(), tablet.copy()
    play(tablet, game)
    tablet.copy()
    page = phone.sit(game)
    play(phone)
    assert phone.copy(playing=True) == (0, 0)
    assert page.closed is None


@pytest.mark.parametrize(("moved_last", "kept"), [(False, 1), (True, 2)])
def test_half_a_deal_stays_if_it_is_later_than_the_other_devices_play(
    phone, tablet, moved_last, kept
):
    game = play(phone)
    phone.copy(), tablet.copy()
    if moved_last:
        play(tablet, game)
    phone.host.advance(1)
    (page := phone.sit(game)).do("next")
    page.move()
    page.close()
    if not moved_last:
        play(tablet, game)
    tablet.copy(), phone.copy()
    assert len(phone.history()) == kept


def test_a_deal_that_is_taken_back_leaves_one_game(phone, tablet):
    game = play(phone, deals=2)
    phone.copy(), tablet.copy()
    phone.host.advance(1)
    phone.sit(game).do("take_back")
    phone.copy(), tablet.copy()
    assert [(each["id"], each["deals"]) for each in tablet.history()] == [(game, 1)]


def test_a_deleted_game_leaves_the_server_and_comes_back_only_from_a_file(server, phone, tablet):
    game = play(phone, deals=2)
    file = saved(phone)
    phone.copy(), tablet.copy()
    tablet.ask(DeleteGame(game))
    tablet.copy(), phone.copy()
    assert phone.history() == []
    assert not any("tysiac 1" in row.body for row in server.rows(ItemRow))
    phone.ask(LoadGames(file))
    phone.copy(), tablet.copy()
    assert len(games(tablet)) == 1


def test_what_was_deleted_before_joining_stays_deleted(phone, device):
    play(phone)
    (other := device()).ask(LoadGames(saved(phone)))
    phone.copy()
    other.ask(DeleteGame(other.history()[0]["id"]))
    other.join(phone)
    other.copy(), phone.copy()
    assert phone.history() == other.history() == []


def test_a_record_imported_on_both_is_one_and_is_deleted_on_both(phone, tablet):
    record = phone.upload(SAMPLE)
    phone.host.advance(60)
    tablet.upload(SAMPLE)
    phone.copy(), tablet.copy(), phone.copy()
    assert len(phone.history()) == len(tablet.history()) == 1
    phone.ask(DeleteGame(record))
    phone.copy(), tablet.copy()
    assert tablet.history() == []


def test_a_correction_to_a_pad_replaces_it(phone, tablet):
    score_pad = phone.ask(NewPad("key", pad(ROW, ROW)))["id"]
    phone.copy(), tablet.copy()
    change_pad(tablet, score_pad, lambda old: replace(old, rows=(ROW,)))
    corrected = pads(tablet)
    tablet.copy(), phone.copy()
    assert pads(phone) == corrected


def test_two_devices_may_change_a_setting_each_and_rename_a_set(phone, tablet):
    phone.ask(ChangeSettings({"speed": "fast", "sound": True}))
    phone.ask(KeepRules("Ours", {"bid_step": 5}))
    tablet.ask(ChangeSettings({"speed": "slow"}))
    phone.copy(), tablet.copy()
    assert tablet.ask(GetSettings())["speed"] == "fast"
    phone.ask(ChangeSettings({"sound": False}))
    tablet.ask(ChangeSettings({"speed": "instant"}))
    tablet.ask(RenameRules("Ours", "Grandma's"))
    phone.copy(), tablet.copy()
    assert phone.ask(CopyNow())["settings"]
    wanted = {"speed": "instant", "sound": False, "ruleSets": {"Grandma's": "bid_step=5"}}
    assert everything(phone)["settings"] == everything(tablet)["settings"] == wanted


def test_turning_it_off_deletes_the_copy_and_stops_every_device(server, phone, tablet):
    play(phone)
    phone.copy(), tablet.copy()
    phone.fault = "offline"
    assert phone.ask(SetCopy(on=False))["deleting"]
    assert phone.refused(CopyNow()) == "offline"
    phone.fault = None
    play(phone), play(tablet)
    phone.copy(), tablet.copy()
    assert stored(server) == []
    assert [phone.ask(GetCopy())[name] for name in ("on", "deleting")] == [False, False]
    assert not tablet.ask(GetCopy())["on"]
    assert len(games(phone)) == len(games(tablet)) == 2

    phone.cookie = Browser(server)  # Nor does a lost cookie turn it on.
    phone.copy()
    assert stored(server) == []
    tablet.ask(SetCopy(on=True))
    assert tablet.copy() == (2, 0)


def test_a_device_sends_everything_again_to_a_server_that_has_lost_some(server, phone):
    play(phone)
    phone.copy()
    backup = *server.rows(CopyRow), *server.rows(ItemRow)
    play(phone)
    phone.copy()
    server.query(lambda db: (db.delete(ItemRow), db.put(*backup)))
    phone.copy()
    assert len(stored(server)) == 2
    phone.cookie = Browser(server)
    assert phone.copy() == (2, 0)


@pytest.mark.parametrize(("limit", "room"), [("MOST_ITEMS", 2), ("MOST_BYTES", 3000)])
def test_a_full_copy_says_so_and_takes_more_once_there_is_room(
    monkeypatch, server, phone, limit, room
):
    monkeypatch.setattr(copy, limit, room)
    played = [play(phone) for _ in range(5)]
    phone.copy()
    (head,), kept = server.rows(CopyRow), server.rows(ItemRow)
    assert phone.ask(GetCopy())["full"]
    assert (head.items, head.size) == (len(kept), sum(len(row.body.encode()) for row in kept))
    assert 0 < (head.items if limit == "MOST_ITEMS" else head.size) <= room
    assert f"game {played[-1]}" in stored(server)
    monkeypatch.undo()
    phone.copy()
    assert not phone.ask(GetCopy())["full"]
    assert len(stored(server)) == 5


def test_joining_keeps_what_only_the_former_copy_had(device, phone):
    lost, spare = device(), device()
    spare.join(lost)
    play(lost), play(phone)
    lost.copy(), phone.copy()
    spare.join(phone)
    spare.copy(), phone.copy()
    assert len(games(phone)) == 2
    assert spare.refused(JoinHistory("x" * 32)) == "bad_link"


def test_a_stranger_gets_nothing_of_a_copy(server, phone):
    play(phone)
    phone.copy()
    (head,), stranger = server.rows(CopyRow), Browser(server)
    assert stranger.player
    assert stranger.ask(Exchange(Mark(head.id, 0)))["items"] == []
    stranger.ask(Exchange(Mark(head.id, 1), turn_on=False))
    assert len(stored(server)) == 1


@pytest.mark.parametrize(
    ("line", "reason"), [('{"tournament": 1}', "newer_copy"), ("{", None), ("", None)]
)
def test_a_newer_item_waits_and_a_damaged_one_is_passed_over(server, phone, tablet, line, reason):
    play(phone)
    phone.copy()
    (head,) = server.rows(CopyRow)
    phone.cookie.ask(Exchange(Mark(head.id, head.number), (Item("0" * 12, f"game x\n{line}"),)))
    if reason:
        assert tablet.refused(CopyNow()) == reason
    else:
        assert tablet.copy() == (0, 1)


def test_a_server_keeps_no_ledger(me):
    me.ask(DeleteGame(play(me)))
    assert me.refused(CopyNow()) == me.refused(SetCopy(on=False)) == "not_found"
    assert me.host.rows(LedgerRow) == []
