"""Each deal stays under the name of whoever played it, when seats change hands."""

import pytest

from tests.app.client import Browser, deal_next, play_deal_together
from tests.app.tables.test_finish import settled
from tysiac import Game, loads
from tysiac.bots.warmup import warm_up
from tysiac.language import translate
from tysiac.protocol.coach import GetOutline, GetSteps
from tysiac.protocol.games import ExportGame
from tysiac.protocol.links import Invite, Join
from tysiac.table import lineups

WITH_JAN, WITH_NOBODY, WITH_EWA = (["Ola", name, None] for name in ("Jan", None, "Ewa"))


@pytest.fixture
def changed(friends):
    """Jan plays two deals, the computer the third, and Ewa the fourth."""
    host, (owner, guest), (ola, jan) = friends()
    for _ in range(2):
        play_deal_together([ola, jan])
        deal_next([ola, jan])
    jan.do("leave", seat=1)
    ola.play_deal()
    late = Browser(host)
    late.ask(Join(owner.token_of(Invite(ola.id)), "Ewa"))
    ola.do("admit", name="Ewa", seat=1)
    ewa = late.sit(ola.id)
    assert ewa.state["summary"]["names"] == WITH_NOBODY
    deal_next([ola, ewa])
    play_deal_together([ola, ewa])
    return owner, guest, late, ewa


def test_the_sheet_and_the_review_name_each_deal_s_own_players(changed):
    warm_up()
    owner, _, late, ewa = changed
    played = [WITH_JAN, WITH_JAN, WITH_NOBODY, WITH_EWA]
    owner.host.restart()
    assert [row["names"] for row in late.sit(ewa.id).state["sheet"]] == played
    assert owner.ask(GetOutline(ewa.id))["names_by_deal"] == played
    assert [owner.ask(GetSteps(ewa.id, deal))["names"] for deal in (1, 2, 3, 4)] == played


def test_an_exported_record_says_who_had_a_seat_when(changed):
    owner, guest, _, ewa = changed
    record = loads(owner.ask(ExportGame(ewa.id))["text"])
    second, third = (translate("en", f"app.seat.{seat}") for seat in (1, 2))
    assert record.names == ("Ola", f"Jan (1–2) / {second} (3) / Ewa (4)", third)
    assert list(record.scores) == ewa.game["scores"]
    (kept,) = guest.history()
    assert loads(guest.ask(ExportGame(kept["id"]))["text"]).names == ("Ola", "Jan", third)


def test_whoever_leaves_keeps_a_game_with_friends_under_the_right_names(changed):
    warm_up()
    _, guest, late, ewa = changed
    ewa.do("leave", seat=1)
    for person, names, deals in ((guest, WITH_JAN, 2), (late, WITH_EWA, 4)):
        (kept,) = person.history()
        assert (kept["with_friends"], kept["names"], kept["deals"]) == (True, names, deals)
        assert person.ask(GetSteps(kept["id"], 1))["names"] == WITH_JAN
    assert late.ask(GetOutline(kept["id"]))["names_by_deal"][1:3] == [WITH_JAN, WITH_NOBODY]


def test_a_leaver_is_not_graded_on_cards_that_were_played_out(visit):
    browsers, (_, jan, _) = settled(visit, people=3)
    jan.do("play_out")
    at_table = browsers[1].ask(GetSteps(jan.id, 1))["played_out"]
    jan.do("leave", seat=1)
    (kept,) = browsers[1].history()
    assert browsers[1].ask(GetSteps(kept["id"], 1))["played_out"] == at_table != []


@pytest.mark.parametrize(
    "unsound",
    [
        [(2, WITH_JAN)],
        [(1, WITH_JAN), (1, WITH_EWA)],
        [(1, WITH_JAN), (10**9, WITH_EWA)],
        [(1, ["Ola"])],
        [(1, ["Ola", "\ud800", None])],
    ],
)
def test_lineups_from_a_file_must_fit_their_game(unsound):
    game = Game().deal(" ".join(r + s for s in "HDCS" for r in ("A", "10", "K", "Q", "J", "9")))
    assert lineups.is_sound([(1, WITH_JAN)], game.rules.players, len(game.deals))
    assert not lineups.is_sound(unsound, game.rules.players, len(game.deals))
