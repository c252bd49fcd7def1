"""Seats change hands: stand-ins, leaving and latecomers."""

import json

from tests.app.client import Browser, deal_next, play_deal_together
from tysiac import loads
from tysiac.app.store.rows import EventRow
from tysiac.protocol.games import ExportGame, GetTable
from tysiac.protocol.links import GetInvitation, Invite, Join, MakeSeatLink, TakeSeat


def test_computers_fill_the_empty_seats(friends):
    _, _, (ola, jan) = friends()
    assert [seat["kind"] for seat in jan.table["seats"]] == ["human", "human", "computer"]
    assert not set(ola.game["hand"]) & set(jan.game["hand"])
    assert jan.refused("move", move="bid 100") == "not_your_turn"


def test_the_computer_stands_in_until_the_seat_s_owner_returns(friends):
    host, (_, absent), (ola, jan) = friends()
    jan.close()
    host.advance(30)
    ola.do("stand_in", seat=1)
    ola.play_deal()
    ola.do("next")
    assert ola.game["deal"] == 2

    jan = absent.sit(ola.id)
    assert not any(page.table["seats"][1]["stand_in"] for page in (ola, jan))
    play_deal_together([ola, jan])
    assert any(message["type"] == "ok" for message in jan.heard)


def test_a_seat_given_up_before_the_game_is_empty_again(me):
    guest, other = Browser(me.host), Browser(me.host)
    ola = me.play(kind="friends", name="Ola", rules={"players": 2})
    join = Join(me.token_of(Invite(ola.id)), "Jan")
    guest.ask(join)
    old_link = TakeSeat(guest.token_of(MakeSeatLink(ola.id, 1)))
    ola.do("leave", seat=1)
    assert ola.table["seats"][1]["kind"] == "empty"
    assert guest.sit(ola.id).closed == "closed.free_seat"
    assert guest.unfinished() == []
    assert guest.refused(old_link) == "bad_link"
    other.ask(join)
    ola.do("admit", name="Jan", seat=1)
    assert other.unfinished() == [ola.id]
    assert guest.refused(old_link) == "bad_link"


def test_the_computer_takes_over_from_a_guest_who_keeps_the_finished_deals(friends):
    host, (owner, guest), pages = friends()
    ola, jan = pages
    play_deal_together(pages)
    scores = tuple(ola.game["scores"])
    deal_next(pages)
    jan.do("leave", seat=1)
    assert jan.closed == "closed.leave"
    assert jan.refused("say", phrase="hello") == "stale"
    told = [message for message in ola.heard if "table" in message][-1]
    assert (told["last"], ola.names) == (
        {"type": "leave", "seat": 1, "name": "Jan"},
        ["Ola", None, None],
    )
    ola.play_deal()
    assert guest.refused(GetTable(ola.id)) == "no_table"

    (kept,) = guest.history()
    record = loads(guest.ask(ExportGame(kept["id"]))["text"])
    assert (kept["seat"], len(record.deals), record.scores) == (1, 1, scores)
    host.restart()
    assert owner.sit(ola.id).names == ["Ola", None, None]


def test_only_the_host_frees_a_seat_and_never_a_computer_s(friends):
    _, _, (ola, jan, _) = friends(people=3, rules={"players": 4})
    assert [jan.refused("leave", seat=seat) for seat in (0, 2)] == ["not_host"] * 2
    assert ola.refused("leave", seat=3) == "not_now"


def test_nobody_waits_for_an_answer_from_a_guest_who_has_gone(friends):
    _, _, (ola, jan, _) = friends(people=3, take_backs=True)
    ola.move()
    ola.do("take_back")
    jan.do("answer", agree=True)
    ola.do("leave", seat=2)
    assert (ola.state["asking"], ola.game["history"]) == (None, [])
    play_deal_together([ola, jan])
    ola.do("next")
    ola.do("leave", seat=1)
    assert ola.game["deal"] == 2


def test_a_latecomer_gets_a_computer_s_seat_between_deals_if_the_host_agrees(friends):
    host, (owner, _), pages = friends()
    ola, jan = pages
    late, token = Browser(host), owner.token_of(Invite(ola.id))
    assert late.refused(Join(token, "jan")) == "name_taken"
    for _ in range(2):
        assert late.ask(Join(token, "Ewa")) == {"id": None}
    assert late.ask(GetInvitation(token))["asked"] == "waiting"
    assert late.refused(GetTable(ola.id)) == "no_table"
    assert ola.state["latecomers"] == ["Ewa"]

    play_deal_together(pages)
    assert jan.refused("admit", name="Ewa", seat=2) == "not_host"
    assert ola.refused("admit", name="Ewa", seat=1) == "not_now"
    ola.do("admit", name="Ewa", seat=2)
    assert late.player not in str(ola.heard)
    assert late.ask(GetInvitation(token))["table"] == ola.id
    ewa = late.sit(ola.id)
    assert (ewa.names, ewa.state["latecomers"]) == (["Ola", "Jan", "Ewa"], [])
    assert Browser(host).refused(Join(token, "Ivo")) == "table_full"
    deal_next([*pages, ewa])
    assert (ewa.game["deal"], len(ewa.game["hand"])) == (2, 7)


def test_a_latecomer_who_is_turned_away_may_ask_again_in_the_next_deal(friends):
    host, (owner, _), pages = friends()
    late, token = Browser(host), owner.token_of(Invite(pages[0].id))
    late.ask(Join(token, "Ewa"))
    pages[0].do("admit", name="Ewa", seat=None)
    refusal = json.loads(host.rows(EventRow, revision=pages[0].state["revision"])[0].body)
    assert refusal == {"type": "refuse_seat", "player": late.player}  # As stored logs have it.
    assert late.ask(GetInvitation(token))["asked"] == "refused"
    assert late.refused(Join(token, "Ewka")) == "late.refused"
    play_deal_together(pages)
    deal_next(pages)
    shown = late.ask(GetInvitation(token))
    assert (shown["asked"], shown["may_ask"]) == ("refused", True)
    assert late.ask(Join(token, "Ewa")) == {"id": None}
