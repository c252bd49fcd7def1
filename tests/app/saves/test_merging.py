"""Loading saved games where copies of them are already: nothing is lost, and nothing doubled."""

import json
from dataclasses import replace

import pytest

from tests.app.cards import SAMPLE
from tests.app.client import Browser, carry, follow_link, saved
from tests.app.practice.playing import DAILY, DAY, play
from tests.app.saves.test_saves import ROW, counted, pad, play_deals, records
from tests.record.test_released import FOLDER as WRITTEN
from tysiac import Game, Rules, dumps, loads, shuffled
from tysiac.app.saves import games, pads, played
from tysiac.app.store.memory import MemoryTransaction
from tysiac.app.store.rows import PadRow, ProgressRow
from tysiac.deal import Deal
from tysiac.formats import saved_file, versions
from tysiac.formats.pads import Pad, Start
from tysiac.formats.saved_file import SavedGame, SavedLine, SavedPad
from tysiac.protocol.pads import GetPad, ListPads, NewPad, SavePad
from tysiac.protocol.saves import LoadGames, SaveGames

OTHER_ROW = replace(ROW, contract=110)
CORRECTIONS = {
    "name": {"names": ("Aleksandra", "Jan", "Іра")},
    "total": {"start": (Start(total=300), Start(), Start())},
    "rules": {"rules": {"rounding": 5}},
    "first dealer": {"dealer": 2},
    "next dealer": {"next_dealer": 0},
    "row": {"rows": (OTHER_ROW, ROW)},
    "row removed": {"rows": (ROW,)},
    "row added": {"rows": (ROW, ROW, ROW)},
}


def written(browser):
    shown = [browser.ask(GetPad(each["id"]))["pad"] for each in browser.ask(ListPads())]
    return sorted(map(json.dumps, shown))


def correct(browser, **changes):
    (listed,) = browser.ask(ListPads())
    shown = browser.ask(GetPad(listed["id"]))
    changed = replace(Pad.from_json(json.dumps(shown["pad"])), **changes)
    browser.ask(SavePad(listed["id"], shown["revision"], changed))
    return written(browser)


@pytest.fixture(params=["this release's", "an earlier release's"])
def phone(request, me, visit):
    """It has a copy of `me`'s one pad."""
    me.ask(NewPad("key", pad(ROW, ROW)))
    if request.param != "this release's":
        me.host.query(lambda db: db.update(PadRow, {"body": pad(ROW, ROW).to_json()}))
    carry(me, phone := visit())
    return phone


@pytest.mark.parametrize("changes", CORRECTIONS.values(), ids=CORRECTIONS)
def test_a_correction_replaces_the_copy_that_it_was_made_to(me, phone, changes):
    old = saved(me)
    corrected = correct(phone, **changes)
    assert counted(phone, old) == {"known": 1}
    assert counted(me, saved(phone)) == {"pads": 1}
    assert counted(me, old) == counted(me, saved(phone)) == {"known": 1}
    assert written(me) == written(phone) == corrected


@pytest.mark.parametrize("changes", CORRECTIONS.values(), ids=CORRECTIONS)
def test_a_correction_outlasts_a_longer_copy_whatever_the_clocks_say(me, phone, changes):
    phone.host.clock.offset -= 365 * DAY
    both = sorted([*correct(phone, **changes), *correct(me, rows=(ROW, ROW, OTHER_ROW, ROW))])
    for _ in range(2):
        carry(me, phone)
        carry(phone, me)
        assert written(me) == written(phone) == both


def test_a_correction_that_is_taken_back_is_a_later_version_still(me, phone):
    correct(phone, dealer=1)
    carry(phone, me)
    restored = correct(phone, dealer=0)
    carry(me, phone)
    carry(phone, me)
    assert written(me) == written(phone) == restored


def file_of(*things):
    lines = (SavedLine(pad=it) if type(it) is SavedPad else SavedLine(game=it) for it in things)
    return saved_file.pack(map(saved_file.line_of, lines))


@pytest.mark.parametrize(("written_at", "left"), [(30, 1), (10, 2)])
def test_an_earlier_release_s_pad_grows_unless_it_was_shortened_since(me, written_at, left):
    me.ask(LoadGames(file_of(SavedPad(pad(ROW), 0, 20))))
    me.ask(LoadGames(file_of(SavedPad(pad(ROW, ROW), 0, written_at))))
    assert len(written(me)) == left


@pytest.mark.parametrize(("written_at", "left"), [(30, 2), (10, 1)])
def test_an_earlier_release_s_shorter_pad_arrives_if_it_was_shortened_since(me, written_at, left):
    me.ask(LoadGames(file_of(SavedPad(pad(ROW, ROW), 0, 20))))
    for _ in range(2):
        me.ask(LoadGames(file_of(SavedPad(pad(ROW), 0, written_at))))
        assert len(written(me)) == left


def test_a_five_that_an_earlier_release_stored_is_not_called_new(me):
    play(me, deals=1)
    (row,) = me.host.rows(ProgressRow, name=DAILY)
    body = {name: value for name, value in json.loads(row.body).items() if name != "own"}
    me.host.query(lambda db: db.put(replace(row, body=json.dumps(body))))
    assert counted(me, saved(me)) == {}


def test_two_browsers_joined_with_51_pads_each_save_a_file_that_loads(me, visit):
    other = Browser(me.host)
    for browser in (me, other):
        for number in range(51):
            browser.ask(NewPad(str(number), pad()))
    follow_link(other, me)
    assert counted(visit(), saved(me)) == {"pads": 102}


def test_pads_past_the_limit_are_counted_and_hold_nothing_else_up(me, visit, monkeypatch):
    for key in "abc":
        me.ask(NewPad(key, pad()))
    me.upload(SAMPLE)
    monkeypatch.setattr(pads, "MOST_KEPT", 2)
    (phone := visit()).ask(NewPad("own", pad(ROW)))
    assert me.ask(SaveGames())["left_out"] == 1
    assert counted(phone, saved(me)) == {"games": 1, "pads": 1, "pads_left_out": 1}


def game_of(seed, deals=1, created=0):
    game = Game(Rules())
    for number in range(deals):
        game = game.deal(shuffled(100 * seed + number))
        while game.turn is not None:
            game = game.play(game.legal_moves[0])
    return SavedGame(dumps(game), created, created, 0, "club" if seed % 2 else None)


@pytest.mark.parametrize(
    "make", [game_of, lambda n: SavedPad(pad(replace(ROW, contract=n)), 0, 0)], ids=["game", "pad"]
)
def test_things_begun_at_one_moment_are_merged_in_linear_work(visit, monkeypatch, make):
    work = []

    def count(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a, **k: work.append(name) or real(*a, **k))

    def cost(things):
        data, browser = file_of(*map(make, range(things))), visit()
        work.clear()
        played._gists.clear()
        assert sum(counted(browser, data).values()) == counted(browser, data)["known"] == things
        return len(work)

    for place in (versions, "sha256"), (Deal, "played"), (Pad, "__post_init__"):
        count(*place)
    count(MemoryTransaction, "find")
    assert cost(40) <= 4 * cost(10)


def test_a_file_past_a_limit_is_refused_before_a_line_is_parsed(me):
    assert me.refused(LoadGames(saved_file.pack([b"not JSON\n"] * 5001))) == "too_large"


def test_loads_at_the_same_time_store_each_thing_once(me):
    longer = [game_of(seed, 2, created=seed) for seed in range(4)]
    me.ask(LoadGames(file_of(game_of(0, created=0), game_of(1, created=1))))
    request = LoadGames(file_of(*longer, SavedPad(pad(ROW), 0, 0)))
    answers = [load.result() for load in me.host.start(*(me.call(request) for _ in range(3)))]
    assert [sum(each[name] for each in answers) for name in ("games", "pads")] == [4, 1]
    assert ([game["deals"] for game in me.history()], len(written(me))) == ([2] * 4, 1)


def test_a_load_that_died_before_it_deleted_a_shorter_copy_is_finished(me, monkeypatch):
    async def die(*_):
        raise InterruptedError

    me.ask(LoadGames(file_of(game_of(1))))
    longer = LoadGames(file_of(game_of(1, 2)))
    with monkeypatch.context() as patch:
        patch.setattr(games, "delete", die)
        with pytest.raises(InterruptedError):
            me.ask(longer)
    me.ask(longer)
    assert [game["deals"] for game in me.history()] == [2]


def test_a_loaded_game_that_was_undone_and_played_otherwise_loads_again(me, visit):
    play_deals(me.play(), 1)
    carry(me, phone := visit())
    page = phone.sit(phone.unfinished()[0])
    page.do("take_back")
    while page.game["phase"] != "over":
        page.move(page.game["legal"][-1])
    changed = records(phone)
    carry(me, phone)
    assert records(phone) == sorted([*changed, *records(me)])


def test_a_record_that_an_earlier_release_kept_plain_gets_its_typed_text_back(me):
    plain = (WRITTEN / "1.1.0-four-players.txt").read_text(encoding="utf-8")
    other_rules, remarked = plain.replace("target=1000", "target=500"), f"{plain}# at Ola's\n"
    typed = f"Friday\n{dumps(loads(plain))}"
    *_, game = map(me.upload, (other_rules, remarked, plain))
    assert me.upload(typed) == game
    assert records(me) == sorted([typed, other_rules, remarked])
    for _ in range(2):
        me.upload(plain + typed)
        assert records(me) == sorted([plain, typed, other_rules, remarked])


def test_a_record_imported_on_two_devices_is_known(me, visit):
    phone = visit()
    phone.host.clock.offset += DAY
    for browser in (me, phone):
        browser.upload(SAMPLE)
    assert counted(phone, saved(me)) == {"known": 1}
