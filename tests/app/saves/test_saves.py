"""*Save my games*, and loading the file on another host."""

import base64
import gzip
import json
from pathlib import Path

import pytest

from tests.app.cards import SAMPLE
from tests.app.client import Browser, deal_next, play_deal_together, saved
from tests.app.practice.test_released import covers
from tysiac import dumps, loads
from tysiac.app.store.rows import ImportRow, ProgressRow, TableRow
from tysiac.formats import saved_file
from tysiac.formats.pads import Pad, PadDeal
from tysiac.protocol.coach import GetGrades, GetHint, GetSteps
from tysiac.protocol.games import ChangeSettings, ExportGame, GetSettings
from tysiac.protocol.pads import GetPad, ListPads, NewPad, SavePad
from tysiac.protocol.puzzles import AnswerPuzzle
from tysiac.protocol.saves import LoadGames, SaveGames
from tysiac.protocol.statistics import GetStatistics

RELEASED = Path(__file__).parents[1] / "released" / "saved-games-1.tysiac"
ROW = PadDeal(dealer=0, bidder=1, contract=100, cards=(10, 100, 10))


def pad(*rows):
    return Pad(names=("Ola", "Jan", "Іра"), rules={}, dealer=0, rows=rows)


def counted(browser, data):
    """Load a file, and give the counts that are not 0."""
    return {name: count for name, count in browser.ask(LoadGames(data)).items() if count}


def records(browser):
    return sorted(browser.ask(ExportGame(game["id"]))["text"] for game in browser.history())


def listed(browser):
    return [{**game, "id": None} for game in browser.history()]


def settle_statistics(browser):
    browser.ask(GetStatistics())
    figures = browser.ask(GetStatistics())
    return {**figures, "ungraded": [deal for _, deal in figures["ungraded"]]}


def play_deals(page, count):
    for _ in range(count):
        if page.game["phase"] == "over":
            page.do("next")
        page.play_deal()


@pytest.fixture
def regular(me):
    """Has a game with an Undo, a hint and a deal in play; a record; a pad; and settings."""
    page = me.play(level="casual", rules={"bid_step": 5})
    page.move()
    page.do("take_back")
    play_deals(page, 1)
    page.do("next")
    me.ask(GetHint(*page.turn))
    page.play_deal()
    me.ask(GetGrades(page.id, 2))
    page.do("next")
    me.host.advance(60)
    me.upload(SAMPLE)
    me.ask(NewPad("key", pad(ROW)))
    me.ask(ChangeSettings({"speed": "fast", "sound": False}))
    me.page = page
    return me


def test_everything_arrives_on_another_host_and_the_game_goes_on(regular, visit):
    phone = visit()
    phone.ask(ChangeSettings({"speed": "slow"}))
    assert counted(phone, saved(regular)) == {
        "games": 2,
        "pads": 1,
        "puzzles": len(regular.host.rows(ProgressRow)),
        "settings": 1,
        "settings_skipped": 1,
    }
    assert (listed(phone), records(phone)) == (listed(regular), records(regular))
    figures = settle_statistics(phone)
    assert figures == settle_statistics(regular)
    assert (figures["undone"], figures["ungraded"]) == (1, [])
    assert figures["overall"]["decisions"] > 0
    assert [each["totals"] for each in phone.ask(ListPads())] == [[10, 100, 10]]
    assert phone.ask(GetSettings()) == {"speed": "slow", "sound": False}
    page = phone.sit(phone.unfinished()[0])
    page.do("next")
    assert (page.game["deal"], page.table["level"]) == (3, "casual")


def test_the_file_holds_no_deal_in_play_and_no_seed(regular):
    text = gzip.decompress(saved(regular))
    (table,) = regular.host.rows(TableRow)
    assert str(table.seed).encode() not in text
    regular.page.move()
    assert gzip.decompress(saved(regular)) == text


def test_a_file_that_goes_there_and_back_adds_nothing(regular, visit):
    phone = visit()
    phone.ask(LoadGames(saved(regular)))
    for browser, other in ((regular, regular), (phone, regular), (regular, phone)):
        assert counted(browser, saved(other)) == {"known": 3}
    assert regular.sit(regular.page.id).game["hand"] == regular.page.game["hand"]


def test_the_longer_copy_wins_and_two_that_differ_both_stay(regular, visit):
    phone, tablet = visit(), visit(decks=[None, None, regular.host.ports.decks.shuffle(77)])
    early = saved(regular)
    for device in (phone, tablet):
        device.ask(LoadGames(early))
        play_deals(device.sit(device.unfinished()[0]), 1)
    (kept,) = phone.ask(ListPads())
    phone.ask(SavePad(kept["id"], phone.ask(GetPad(kept["id"]))["revision"], pad(ROW, ROW)))

    assert counted(regular, saved(phone)) == {"games": 1, "pads": 1, "known": 1}
    assert records(regular) == records(phone)
    assert regular.ask(LoadGames(early))["known"] == 3
    assert [each["totals"] for each in regular.ask(ListPads())] == [[20, 200, 20]]
    for new in (1, 0):
        assert regular.ask(LoadGames(saved(tablet)))["games"] == new
    assert records(regular) == sorted({*records(phone), *records(tablet)})


def test_two_players_on_one_server_may_load_the_same_file(regular):
    other = Browser(regular.host)
    assert other.ask(LoadGames(saved(regular)))["games"] == 2
    assert not {game["id"] for game in other.history()} & {regular.page.id}


def test_a_game_with_friends_travels_as_a_record_from_the_player_s_seat(friends, visit):
    host, (_, guest), pages = friends()
    play_deal_together(pages)
    deal_next(pages)
    phone = visit()
    phone.ask(LoadGames(saved(guest)))
    (game,) = phone.history()
    assert (game["imported"], game["seat"], game["names"][:2]) == (True, 1, ["Ola", "Jan"])
    assert phone.ask(GetSteps(game["id"], 1))["deals"] == 1
    assert guest.ask(LoadGames(saved(phone)))["known"] == 1
    assert pages[0].closed is None
    assert len(host.rows(TableRow)) == 1


def changed(data, **fields):
    """The file, with these fields changed in its oldest game."""
    *lines, last = gzip.decompress(data).decode().splitlines()
    game = {**json.loads(last)["game"], **fields}
    return gzip.compress("\n".join([*lines, json.dumps({"game": game})]).encode())


WRONG_FIELDS = [
    {"seat": 3},
    {"seat": "0"},
    {"created": float("nan")},
    {"name": "\ud800"},
    {"record": "tysiac 1\n"},
    {"record": "nonsense"},
    {"helps": [[1, 10**30, None]]},
    {"losses": [[1, [[0, "cards", float("inf")]]]]},
    {"lineups": [[2, ["Ola"]]]},
    {"opponents": [None, "club"]},
    {"opponents": [None, "club", "club"]},
]
LATER_FIELDS = [
    {"surprise": 1},
    {"level": "grandmaster"},
    {"opponents": [None, "club", "grandmaster"]},
    {"losses": [[1, [[0, "lunch", 1.0]]]]},
    {"losses": [[1, [[0, "cards", 9.0, "lunch"]]]]},
    {"record": "tysiac 2\n"},
    {"record": "tysiac 1\nrules: jokers=yes\n"},
]
LATER_LINES = [
    b'{"league": {}}',
    b'{"pad": {"pad": {"names": [], "rules": {"jokers": true}, "dealer": 0}}}',
]


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(regular, visit, monkeypatch):
    data, phone = saved(regular), visit()
    middle, record = len(data) // 2, dumps(lines_of(data)[-1]["game"]["record"])
    cases = [
        (b"", "not_ours"),
        (SAMPLE.encode(), "not_ours"),
        (gzip.compress(b"something else\n"), "not_ours"),
        (gzip.compress(b"tysiac games 4\n{}\n"), "newer"),
        *((changed(data, **fields), "newer") for fields in LATER_FIELDS),
        *((saved_file.pack([line]), "newer") for line in LATER_LINES),
        (gzip.decompress(data)[:-9], "damaged"),
        (gzip.decompress(data).decode().encode("cp1251", errors="replace"), "encoding"),
        (data[:-1], "damaged"),
        *((changed(data, record=f"{record}# {sign}"), "damaged") for sign in "\0\ud800"),
        (data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :], "damaged"),
        (gzip.compress(b"tysiac games 1\n" + b"[" * 100_000), "damaged"),
        (gzip.compress(b"tysiac games 1\n" + b"{}\n" * 5001), "too_large"),
        (gzip.compress(b"tysiac games 1\n" + b"1" * 2**23), "too_large"),
        *((changed(data, **fields), "damaged") for fields in WRONG_FIELDS),
    ]
    assert [phone.refused(LoadGames(bad)) for bad, _ in cases] == [why for _, why in cases]
    monkeypatch.setattr(saved_file, "MOST_BYTES", 1000)
    assert phone.refused(LoadGames(data)) == "too_large"
    assert (phone.history(), phone.ask(ListPads()), phone.ask(GetSettings())) == ([], [], None)


def test_a_file_that_cannot_hold_all_has_the_newest_games_and_still_loads(
    regular, visit, monkeypatch
):
    monkeypatch.setattr(saved_file, "MOST_LINES", 4)  # With the settings and the progress.
    answer, phone = regular.ask(SaveGames()), visit()
    assert (answer["games"], answer["pads"], answer["left_out"]) == (1, 1, 1)
    phone.ask(LoadGames(base64.b64decode(answer["base64"])))
    assert [game["imported"] for game in phone.history()] == [True]


def test_the_released_file_opens_whole(me):
    assert counted(me, RELEASED.read_bytes()) == {"games": 2, "pads": 1, "settings": 2}
    assert covers(lines_of(saved(me)), lines_of(RELEASED.read_bytes()))
    assert settle_statistics(me)["undone"] == 1


def test_a_file_of_version_2_opens_whole(me):
    data = RELEASED.with_name("saved-games-2.tysiac").read_bytes()
    assert counted(me, data).items() >= {"games": 3, "pads": 1}.items()
    assert covers(lines_of(saved(me)), lines_of(data))
    assert settle_statistics(me)["facts"]["deals"] == 4


def test_a_file_of_version_3_opens_whole(me):
    """It has picked opponents, alone and among friends, half a rung, and a step of the course."""
    data = RELEASED.with_name("saved-games-3.tysiac").read_bytes()
    assert counted(me, data).items() >= {"games": 2, "settings": 2}.items()
    assert covers(lines_of(saved(me)), lines_of(data))
    seated = [game["opponents"][1:] for game in me.history()]
    assert seated == [["club", "dreamer"], ["champion", "gambler"]]


def lines_of(data):
    """Each record is read, since releases differ in how they write its rules."""
    lines = list(map(json.loads, saved_file.unpack(data)))
    for game in (line["game"] for line in lines if "game" in line):
        game["record"] = loads(game["record"])
    return lines


@pytest.mark.parametrize(
    "resaved",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\r").rstrip().encode("utf-16-be"),
        lambda text: ("\n" + text.replace("\n", " \t\n\n") + "\x1a").encode(),
    ],
)
def test_an_unpacked_file_loads_however_an_editor_saved_it(me, visit, resaved):
    other = visit()
    other.ask(LoadGames(resaved(gzip.decompress(RELEASED.read_bytes()).decode())))
    me.ask(LoadGames(RELEASED.read_bytes()))
    assert saved(other) == saved(me)


@pytest.mark.parametrize("years", [-60, 4000])
def test_a_file_from_a_device_with_a_wrong_clock_loads(me, visit, years):
    me.host.clock.offset += years * 365 * 24 * 3600
    play_deals(me.play(), 1)
    me.ask(NewPad("key", pad(ROW)))
    me.ask(AnswerPuzzle("1"))
    assert counted(visit(), saved(me)) == {"games": 1, "pads": 1, "puzzles": 1}


def test_a_game_that_no_longer_replays_is_left_out_and_the_rest_loads(regular, visit):
    regular.host.query(lambda db: db.update(ImportRow, {"record": "tysiac 1\ndeal 1\n"}))
    assert regular.ask(SaveGames())["left_out"] == 1
    assert counted(visit(), saved(regular))["games"] == 1
