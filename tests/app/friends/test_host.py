"""The host's role passes on while the table's maker is away, and comes back with them."""

from tests.app.client import Browser, play_deal_together
from tysiac.protocol.links import GetInvitation, Invite, Join, MakeSeatLink


def test_a_guest_answers_a_latecomer_once_the_host_has_gone(friends):
    host, (owner, _), (ola, jan) = friends()
    play_deal_together([ola, jan])
    late = Browser(host)
    late.ask(Join(owner.token_of(Invite(ola.id)), "Ewa"))
    ola.close()
    assert jan.refused("admit", name="Ewa", seat=2) == "not_host"
    assert host.takes(30, lambda: jan.table["host"] == 1)
    assert jan.state["last"] == {"type": "host", "seat": 1}
    jan.do("admit", name="Ewa", seat=2)
    assert late.unfinished() == [ola.id]
    assert owner.sit(ola.id).table["host"] == jan.table["host"] == 0


def test_the_role_goes_on_to_whoever_is_there_and_never_costs_the_maker_their_seat(friends):
    host, (_, _, third), (ola, jan, maria) = friends(people=3)
    ola.close()
    host.advance(30)
    jan.close()
    assert host.takes(30, lambda: maria.table["host"] == 2)
    assert maria.refused("leave", seat=0) == third.refused(MakeSeatLink(ola.id, 0)) == "not_now"


def test_a_host_for_whom_the_computer_stands_in_is_not_waited_for(friends):
    host, _, (ola, jan) = friends()
    host.advance(30)
    jan.do("stand_in", seat=0)
    assert jan.table["host"] == 1
    ola.do("back")
    assert jan.table["host"] == 0


def test_before_the_first_deal_the_host_has_time_to_send_the_link(me):
    table, guest = me.new_table(kind="friends", name="Ola"), Browser(me.host)
    guest.ask(Join(me.token_of(Invite(table)), "Jan"))
    jan = guest.sit(table)
    assert me.host.takes(180, lambda: jan.table["host"] == 1)
    jan.do("start")


def test_a_restart_does_not_hand_the_role_to_whoever_reconnects_first(friends):
    host, (_, guest), (ola, _) = friends()
    host.restart()
    host.advance(600)
    jan = guest.sit(ola.id)
    assert host.takes(30, lambda: jan.table["host"] == 1)


def test_a_host_may_leave_for_good_unless_nobody_else_is_left(friends):
    host, (owner, guest), (ola, jan) = friends()
    token = owner.token_of(Invite(ola.id))
    play_deal_together([ola, jan])
    ola.do("leave", seat=0)
    assert jan.refused("leave", seat=1) == "not_now"
    owner.ask(Join(token, "Ola"))
    jan.do("admit", name="Ola", seat=0)
    host.restart()
    pages = [person.sit(ola.id) for person in (owner, guest)]
    assert [(page.table["host"], page.table["maker"]) for page in pages] == [(1, 1)] * 2


def test_a_latecomer_is_told_when_nobody_is_there_to_answer(friends):
    host, (owner, _), pages = friends()
    late, token = Browser(host), owner.token_of(Invite(pages[0].id))
    late.ask(Join(token, "Ewa"))
    for page in pages:
        page.close()
    assert host.takes(30, lambda: late.ask(GetInvitation(token))["deserted"])
