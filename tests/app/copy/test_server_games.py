"""Games with friends, and all that a player had before the server had a site, reach the device."""

import pytest

from tests.app.cards import SAMPLE
from tests.app.client import Browser, gather, play_deal_together
from tests.app.copy.devices import address, everything, games, play
from tests.app.practice import playing
from tests.app.saves.test_saves import ROW, pad, settle_statistics
from tysiac.app.store.rows import ItemRow
from tysiac.protocol.coach import GetGrades
from tysiac.protocol.copy import GetServerGames, ListServerGames, SetCopy
from tysiac.protocol.games import ChangeSettings, DeleteGame, GetSettings
from tysiac.protocol.pads import DeletePad, ListPads, NewPad
from tysiac.protocol.rule_sets import DeleteRules, KeepRules


@pytest.fixture
def regular(server):
    """Played on the server, and is in mid-deal there."""
    me = Browser(server)
    me.game, me.record = play(me, deals=2), me.upload(SAMPLE)
    me.ask(GetGrades(me.game, 1))
    me.page = me.sit(me.game)
    me.page.do("next")
    me.pad = me.ask(NewPad("key", pad(ROW)))["id"]
    me.ask(ChangeSettings({"speed": "fast"}))
    me.ask(KeepRules("Ours", {"bid_step": 5}))
    playing.play(me, deals=2)
    return me


def test_a_server_that_turns_the_site_on_keeps_everything(server, regular, device):
    phone = device(regular)
    phone.copy()
    assert everything(phone) == everything(regular)
    assert settle_statistics(phone) == settle_statistics(regular)
    assert {game["id"] for game in phone.history()} == {regular.game, regular.record}
    assert phone.copy() == (0, 0)
    assert server.rows(ItemRow) == []

    regular.page.play_deal()
    assert phone.copy() == (0, 1)
    assert games(phone) == games(regular)
    regular.page.do("take_back")
    phone.copy()
    assert games(phone) == games(regular)
    assert phone.unfinished() == [regular.game]


def test_what_was_changed_or_deleted_since_does_not_come_back(regular, device):
    phone = device(regular)
    phone.copy()
    phone.ask(DeleteGame(regular.record))
    phone.ask(DeletePad(regular.pad))
    phone.ask(DeleteRules("Ours"))
    phone.ask(ChangeSettings({"speed": "slow"}))
    phone.copy()
    assert [game["id"] for game in regular.history()] == [regular.game]
    assert regular.ask(ListPads()) == []
    (cleared := device()).join(phone)
    cleared.copy()
    assert everything(cleared) == everything(phone)
    assert cleared.ask(GetSettings()) == {"speed": "slow"}


@pytest.mark.parametrize("copying", [True, False])
def test_a_game_with_friends_comes_once_it_is_over(copying):
    with address(scores=(490, 490, 490)) as (server, device):
        phone, friends = device(), [Browser(server), Browser(server)]
        phone.ask(SetCopy(copying))
        pages = gather([phone.cookie, *friends], rules={"target": 500, "last_stretch": 0})
        key = f"game {pages[0].id}"
        assert phone.cookie.ask(GetServerGames((key,))) == {key: None}
        play_deal_together(pages)
        assert Browser(server).ask(ListServerGames()) == {}
        assert Browser(server).ask(GetServerGames((key,))) == {key: None}
        assert phone.copy() == (0, 1)

        phone.fault = "offline"
        (listed,) = phone.history()
        assert (listed["id"], listed["with_friends"]) == (pages[0].id, True)
        assert list(listed["names"]) == ["Ola", "Jan", "Марія"]
        assert phone.ask(GetGrades(listed["id"], 1)) == phone.cookie.ask(GetGrades(listed["id"], 1))

        phone.fault = None
        phone.ask(DeleteGame(listed["id"]))
        phone.copy()
        assert phone.history() == phone.cookie.history() == []
        assert len(friends[0].history()) == 1
