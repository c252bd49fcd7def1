"""A freed seat's player stays out, and a cancelled invitation lets nobody in."""

import json

from tests.app.client import Browser, play_deal_together
from tysiac.app.store.rows import EventRow
from tysiac.protocol.links import GetInvitation, Invite, Join, MakeSeatLink, TakeSeat


def test_a_freed_player_is_kept_out_and_a_stranger_must_ask(me):
    ola, guest = me.play(kind="friends", name="Ola"), Browser(me.host)
    token = me.token_of(Invite(ola.id))
    guest.ask(Join(token, "Jan"))
    ola.do("leave", seat=1)
    assert guest.refused(Join(token, "Janek")) == guest.refused(GetInvitation(token)) == "kept_out"
    in_disguise = Browser(me.host)
    assert in_disguise.ask(Join(token, "Janek")) == {"id": None}
    ola.do("admit", name="Janek", seat=None)
    assert in_disguise.refused(Join(token, "Jan")) == "late.refused"

    ola.do("cancel_invitation")
    assert guest.ask(Join(me.token_of(Invite(ola.id)), "Jan")) == {"id": None}
    ola.do("admit", name="Jan", seat=1)
    assert ola.names == ["Ola", "Jan", None]


def test_whoever_got_up_may_sit_down_again(me):
    ola, guest = me.play(kind="friends", name="Ola"), Browser(me.host)
    join = Join(me.token_of(Invite(ola.id)), "Jan")
    guest.ask(join)
    guest.sit(ola.id).do("leave", seat=1)
    assert guest.ask(join) == {"id": ola.id}


def test_cancelling_ends_everyone_s_link_and_the_requests_made_with_it(friends):
    host, (owner, guest), (ola, jan) = friends()
    old = [person.token_of(Invite(ola.id)) for person in (owner, guest)]
    late = Browser(host)
    late.ask(Join(old[0], "Ewa"))
    assert jan.refused("cancel_invitation") == "not_host"
    ola.do("cancel_invitation")
    assert ola.state["latecomers"] == []
    host.restart()
    new = owner.token_of(Invite(ola.id))
    for token in old:
        assert late.refused(Join(token, "Ewa")) == "invitation_cancelled"
        assert guest.ask(GetInvitation(token))["table"] == ola.id
    assert late.ask(Join(new, "Ewa")) == {"id": None}


def test_neither_can_be_got_round_through_the_game_before(finished):
    _, (owner, guest, _), pages = finished()
    first, token = pages[0].id, owner.token_of(Invite(pages[0].id))
    for page in pages:
        page.do("rematch")
    ola = owner.sit(pages[0].table["rematch"])
    ola.do("leave", seat=1)
    assert guest.refused(Join(token, "Jan")) == "kept_out"
    ola.do("cancel_invitation")
    assert guest.refused(Invite(first)) == "kept_out"
    assert Browser(owner.host).refused(GetInvitation(token)) == "invitation_cancelled"


def test_a_log_from_before_these_rules_means_what_it_meant(friends):
    """A freed player sat down again, and a third player's leaving ended a take-back."""
    host, (owner, guest, _), pages = friends(people=3, take_backs=True)
    ola = pages[0]
    play_deal_together(pages)
    for page in pages:
        page.do("next")
    pages[ola.game["turn"]].move()
    jan = {"seat": 1, "name": "Jan", "player": guest.player}
    log = [
        {"type": "ask", "seat": 2},
        {"type": "free_seat", **jan},
        {"type": "ask_seat", "name": "Jan", "player": guest.player},
        {"type": "join", **jan},
    ]
    rows = [
        EventRow(ola.id, revision, host.clock.time(), json.dumps(event))
        for revision, event in enumerate(log, ola.state["revision"] + 1)
    ]
    host.query(lambda db: db.add(*rows))
    host.restart()
    back = guest.sit(ola.id)
    assert (back.names, back.state["asking"], back.state["latecomers"]) == (ola.names, None, [])
    token = owner.token_of(Invite(ola.id))
    back.do("leave", seat=1)
    assert guest.ask(Join(token, "Jan")) == {"id": None}


def test_a_link_to_a_guest_s_seat_goes_when_the_host_who_made_it_does(friends):
    host, (owner, guest, _), (ola, jan, _) = friends(people=3)
    ola.close()
    assert host.takes(30, lambda: jan.table["host"] == 1)
    token = guest.token_of(MakeSeatLink(ola.id, 2))
    owner.sit(ola.id).do("leave", seat=1)
    assert guest.refused(TakeSeat(token)) == Browser(host).refused(TakeSeat(token)) == "bad_link"


def test_the_host_of_the_game_before_has_no_say_over_the_seats_of_a_rematch(finished):
    _, (owner, guest, _), (ola, jan, maria) = finished()
    early = owner.token_of(MakeSeatLink(ola.id, 1))
    maria.do("rematch")
    jan.do("rematch", now=True)
    assert owner.refused(MakeSeatLink(ola.id, 2)) == "not_now"
    assert Browser(owner.host).ask(TakeSeat(early)) == {"id": ola.id}
    assert guest.unfinished() == [maria.table["rematch"]]
