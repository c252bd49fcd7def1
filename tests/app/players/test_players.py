"""What is kept with a player: settings, games, and the link that carries them."""

from tests.app.client import Browser
from tysiac import Rules
from tysiac.app.store.rows import PlayerRow
from tysiac.protocol.games import ChangeSettings, GetHistory, GetSettings, GetTable
from tysiac.protocol.home import GetHome
from tysiac.protocol.links import GetInvitation, Invite, MakeHistoryLink, TakeHistory
from tysiac.protocol.pads import ListPads
from tysiac.protocol.statistics import GetStatistics


def change(browser, **settings):
    browser.ask(ChangeSettings(settings))


def link_of(browser, *, afresh=False):
    return TakeHistory(browser.token_of(MakeHistoryLink(afresh)))


def test_looking_around_stores_nothing(me):
    for request in (GetHome(), GetHistory(), GetStatistics(), ListPads()):
        me.ask(request)
    assert me.ask(GetSettings()) is None
    assert me.host.rows(PlayerRow) == []


def test_settings_are_one_player_s_and_outlast_a_restart(me):
    other = Browser(me.host)
    chosen = {"rules": Rules.preset("russian").options(), "name": "Żaneta 🌷\0", "language": None}
    change(me, **chosen, sound=True)
    change(me, sound=False)
    change(other, speed="slow")
    me.host.restart()
    assert me.ask(GetSettings()) == {**chosen, "sound": False}
    assert other.ask(GetSettings()) == {"speed": "slow"}


def test_too_many_settings_are_refused_and_the_rest_kept(me):
    kept, more = ({f"{letter}{number}": "x" * 100 for number in range(50)} for letter in "ab")
    change(me, **kept)
    assert me.refused(ChangeSettings(more)) == "too_large"
    assert me.ask(GetSettings()) == kept


def test_settings_travel_with_the_link_and_the_owner_s_prevail(me):
    phone = Browser(me.host)
    change(me, speed="slow", level="master")
    change(phone, speed="fast", sound=False)
    phone.ask(link_of(me))
    change(phone, level="casual")
    both = {"speed": "slow", "level": "casual", "sound": False}
    assert me.ask(GetSettings()) == phone.ask(GetSettings()) == both


def test_a_history_link_joins_two_browsers_games(me):
    phone = Browser(me.host)
    tables, stale = {me.new_table(), phone.new_table()}, link_of(phone)
    phone.ask(link_of(me))
    assert set(me.unfinished()) == set(phone.unfinished()) == tables
    assert Browser(me.host).refused(stale) == "bad_link"


def test_a_history_link_does_not_give_a_second_hand(friends):
    _, (owner, friend), _ = friends()
    assert owner.refused(link_of(friend)) == "already_seated"


def test_nor_does_a_rematch_between_two_who_have_become_one(finished):
    _, (owner, friend), (ola, jan) = finished(2)
    friend.ask(link_of(owner))
    again = owner.sit(ola.id)
    jan.do("rematch")
    again.do("rematch")
    assert owner.sit(again.table["rematch"]).names == ["Ola", None, None]


def test_every_history_link_works_until_a_new_one_is_made(me):
    phone, other = Browser(me.host), Browser(me.host)
    table = me.new_table(kind="friends", name="Ola")
    invitation, first = me.token_of(Invite(table)), link_of(me)
    phone.ask(first)
    old, theirs = [first, link_of(phone)], link_of(other)

    def opens(link):
        (task,) = me.host.start(Browser(me.host).call(link))
        return task.exception() is None

    assert link_of(me) == first
    assert all(map(opens, old))
    new = link_of(me, afresh=True)
    # Showing the link again, on either device, must not bring an ended one back.
    assert link_of(me) == new
    assert all(map(opens, [new, link_of(phone), theirs]))
    assert not any(map(opens, old))
    assert phone.ask(GetTable(table))["seat"] == 0
    assert other.ask(GetInvitation(invitation))["host"] == "Ola"
