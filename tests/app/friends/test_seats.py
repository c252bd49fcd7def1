"""Invitations, and links that move a seat."""

from tests.app.client import Browser
from tysiac.protocol.games import GetTable
from tysiac.protocol.links import GetInvitation, Invite, Join, MakeSeatLink, TakeSeat


def test_an_invitation_shows_the_rules_and_gives_only_an_empty_seat(me):
    friend, late = Browser(me.host), Browser(me.host)
    table = me.new_table(kind="friends", name="Ola", rules={"players": 2, "bid_step": 5})
    token = me.token_of(Invite(table))
    assert me.token_of(Invite(table)) == token

    shown = friend.ask(GetInvitation(token))
    assert (shown["rules"]["bid_step"], shown["host"], shown["free"]) == (5, "Ola", 1)
    assert (shown["hints"], shown["take_backs"], shown["table"]) == (False, False, None)
    assert friend.refused(Join(token, " ola ")) == "name_taken"
    for _ in range(2):
        assert friend.ask(Join(token, "Jan")) == {"id": table}
    assert late.refused(Join(token, "Ewa")) == "table_full"
    assert late.refused(GetTable(table)) == late.refused(Invite(table)) == "no_table"
    assert late.refused(GetInvitation(token[::-1])) == late.refused(TakeSeat(token)) == "bad_link"
    assert friend.sit(table).refused("start") == "not_host"


def test_a_rush_for_the_last_seat_seats_one(me):
    token = me.token_of(Invite(me.new_table(kind="friends", name="Ola", rules={"players": 2})))
    rush = me.host.start(*(Browser(me.host).call(Join(token, f"N{n}")) for n in range(4)))
    assert sorted(str(task.exception()) for task in rush) == ["None", *["table_full"] * 3]


def test_a_double_tap_takes_one_seat(me):
    page, friend = me.play(kind="friends", name="Ola"), Browser(me.host)
    token = me.token_of(Invite(page.id))
    taps = me.host.start(*(friend.call(Join(token, name)) for name in ("Jan", "Jan", "Janek")))
    assert [task.result() for task in taps] == [{"id": page.id}] * 3
    assert page.names == ["Ola", "Jan", None]


def test_nobody_joins_a_game_against_the_computer(me):
    token = me.token_of(Invite(me.new_table()))
    assert Browser(me.host).refused(Join(token, "Ewa")) == "table_full"


def test_a_seat_link_moves_the_seat_once(friends):
    host, (owner, old), (ola, jan) = friends()
    move, phone = TakeSeat(old.token_of(MakeSeatLink(jan.id, 1))), Browser(host)
    assert owner.refused(move) == "already_seated"
    assert old.ask(move) == phone.ask(move) == {"id": jan.id}
    assert jan.closed == "closed.seat_moved"
    assert phone.sit(jan.id).game["hand"] == jan.game["hand"]
    assert old.sit(jan.id).closed == "closed.seat_moved"
    assert Browser(host).sit(jan.id).closed == "no_table"
    assert old.refused(move) == "bad_link"
    assert not ola.table["seats"][1]["reissued"]
    assert not [person for person in (old, phone) if person.player in str(ola.heard)]


def test_only_the_host_issues_a_friend_s_link_and_everyone_sees_it(friends):
    host, (owner, friend, _), pages = friends(people=3)
    table = pages[0].id
    assert friend.refused(MakeSeatLink(table, 2)) == "not_host"
    assert owner.refused(MakeSeatLink(table, -1)) == "not_now"
    lost, issued = (person.token_of(MakeSeatLink(table, 1)) for person in (friend, owner))
    for page in pages:
        assert page.state["last"] == {"type": "notice", "seat": 1}
        assert page.table["seats"][1]["reissued"]
    assert Browser(host).refused(TakeSeat(lost)) == "bad_link"
    assert Browser(host).ask(TakeSeat(issued)) == {"id": table}
