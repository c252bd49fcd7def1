"""Who may have a hint or the tutor, and when."""

from tests.app.cards import WEAK
from tests.app.client import Browser
from tysiac.protocol.coach import CheckMove, GetExample, GetHint


def test_a_hint_is_for_the_own_turn_only(visit):
    me = visit(decks=[WEAK])
    page = me.play()
    assert me.ask(GetHint(*page.turn))["suggestions"][0]["move"] == "bid 100"
    assert me.ask(CheckMove(*page.turn, "bid 100")) is None
    assert me.refused(GetHint(page.id, 1, 5)) == "not_now"
    assert me.refused(CheckMove(*page.turn, "pass")) == "must_open"
    assert me.refused(CheckMove(*page.turn, "<b>")) == "unreadable"
    assert Browser(me.host).refused(GetHint(*page.turn)) == "no_table"


def test_a_hint_s_two_moves_can_be_shown(visit):
    me = visit(decks=[WEAK])
    page = me.play()
    moves = me.ask(GetHint(*page.turn))["why"]["moves"]
    assert [line["move"] for line in me.ask(GetExample(*page.turn, *moves))["lines"]] == moves
    assert me.refused(GetExample(*page.turn, "bid 100", "pass")) == "must_open"
    assert me.refused(GetExample(page.id, 1, 5, *moves)) == "not_now"


def test_friends_get_no_help_unless_the_table_allows_it(friends):
    _, (owner, _), (ola, _) = friends()
    for request in (
        GetHint(*ola.turn),
        CheckMove(*ola.turn, "bid 100"),
        GetExample(*ola.turn, "bid 100", "bid 110"),
    ):
        assert owner.refused(request) == "no_hints"


def test_there_is_no_hint_before_the_deal_or_on_a_friend_s_turn(friends):
    _, (owner, friend), (ola, jan) = friends(hints=True)
    assert friend.refused(GetHint(*jan.turn)) == "not_now"
    assert owner.ask(GetHint(*ola.turn))
    waiting = owner.new_table(kind="friends", name="Ola", hints=True)
    assert owner.refused(GetHint(waiting, 0, 0)) == "not_now"
