"""What friends say and agree on: the next deal, take-backs and rematches."""

import pytest

from tests.app.client import Browser, play_deal_together
from tysiac.protocol.games import GetTable
from tysiac.protocol.links import Invite, Join, MakeSeatLink, TakeSeat


def test_the_next_deal_waits_for_everyone(friends):
    _, _, pages = friends(people=3)
    play_deal_together(pages)
    for page in pages[:2]:
        page.do("next")
    last = pages[2]
    assert (last.state["confirmed"], last.state["next_in"]) == ([0, 1], 20)
    assert last.game["phase"] == "over"
    last.do("next")
    assert last.game["deal"] == 2


def test_a_phrase_reaches_everyone_and_leaves_a_move_valid(friends):
    _, _, (ola, jan) = friends()
    seen = ola.state["revision"]
    jan.do("say", phrase="good_luck")
    assert ola.state["last"] == {"type": "say", "seat": 1, "phrase": "good_luck"}
    ola.do("move", move="bid 100", revision=seen)


def test_take_backs_are_off_unless_the_host_chose_them(friends):
    _, _, (ola, _) = friends()
    ola.move()
    assert not ola.state["can"]["take_back"]
    assert ola.refused("take_back") == "no_take_back"


def test_a_take_back_needs_everyone(friends):
    _, _, (ola, jan, maria) = friends(people=3, take_backs=True)
    ola.move()
    ola.do("take_back")
    jan.do("answer", agree=True)
    maria.do("answer", agree=False)
    assert (ola.state["asking"], ola.game["bid"]) == (None, 100)

    ola.do("take_back")
    for _ in range(2):
        jan.do("answer", agree=True)
    assert jan.game["bid"] == 100
    maria.do("answer", agree=True)
    assert (maria.game["history"], maria.table["taken_back"]) == ([], True)


def test_a_request_names_its_move_as_each_seat_saw_it_and_a_refusal_names_who_refused(friends):
    _, _, pages = friends(people=3, take_backs=True)
    ola, _, maria = pages
    for page, move in zip(pages, ("bid 100", "pass", "pass"), strict=True):
        page.move(move)
    gifts = ola.game["legal"][0]
    ola.move(gifts)
    ola.do("take_back")
    _, first, second = gifts.split()
    asked = [page.state["asking"]["move"] for page in pages]
    assert asked == [gifts, f"give {first} ??", f"give ?? {second}"]
    maria.do("answer", agree=False)
    assert (ola.state["asking"], ola.state["last"]) == (None, {"type": "declined", "seat": 2})


def test_a_late_yes_does_not_answer_a_later_request(friends):
    _, _, (ola, jan) = friends(take_backs=True)
    ola.move()
    ola.do("take_back")
    seen = jan.state["revision"]
    ola.do("answer", agree=False)
    ola.do("take_back")
    assert jan.refused("answer", agree=True, revision=seen) == "stale"
    assert jan.game["bid"] == 100


def test_a_rematch_is_dealt_when_everyone_has_agreed(finished):
    _, browsers, (ola, jan, maria) = finished()
    for page in (jan, jan, ola):
        page.do("rematch")
    assert ola.state["again"] == {"answers": [True, True, None], "begun": False}
    assert browsers[2].unfinished() == []
    maria.do("rematch")
    for number, person in enumerate(browsers):
        page = person.sit(ola.table["rematch"])
        assert (page.state["seat"], page.game["deal"]) == (number, 1)
        assert (page.names, page.table["mode"]) == (["Ola", "Jan", "Марія"], ola.table["mode"])


def test_a_rematch_may_begin_without_the_host_who_can_come_late(finished):
    _, (owner, friend, _), (ola, jan, maria) = finished()
    token = owner.token_of(Invite(ola.id))
    ola.do("rematch", agree=False)
    maria.do("rematch")
    jan.do("rematch")
    assert jan.table["rematch"] is None
    jan.do("rematch", now=True)
    following = friend.sit(jan.table["rematch"])
    assert (following.names, following.table["host"]) == ([None, "Jan", "Марія"], 1)
    assert ola.refused("rematch") == "again.missed"
    assert ola.table["rematch"] is None
    owner.ask(Join(token, "Ola"))
    assert following.state["latecomers"] == ["Ola"]


@pytest.mark.parametrize("moved_first", [True, False])
def test_a_rematch_keeps_a_seat_that_moves_to_another_device(finished, moved_first):
    host, (_, old, _), (ola, jan, maria) = finished()
    phone, move = Browser(host), TakeSeat(old.token_of(MakeSeatLink(jan.id, 1)))
    jan.do("rematch")
    if moved_first:
        phone.ask(move)
    maria.do("rematch")
    ola.do("rematch")
    following = ola.table["rematch"]
    if not moved_first:
        assert phone.ask(move) == {"id": following}
    assert phone.sit(following).state["seat"] == 1
    assert old.refused(GetTable(following)) == "no_table"
