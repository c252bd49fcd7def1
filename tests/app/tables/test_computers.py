"""Whatever a computer player does, the table gets a legal move, and learns who made it."""

import json

import pytest

from tests.app.cards import ALL_TOPS
from tests.app.client import Browser
from tests.app.host import beginners, choosing
from tests.support import dealt, play
from tysiac.app.ports import Decks
from tysiac.app.store.rows import TableRow
from tysiac.bots import LEVELS, Bot
from tysiac.protocol.coach import GetOutline, GetReady, GetSteps, Replay
from tysiac.protocol.games import ExportGame, GetHistory, GetTable
from tysiac.protocol.home import GetHome
from tysiac.protocol.links import GetInvitation, Invite
from tysiac.protocol.statistics import GetStatistics

WARMING = {"type": "warming", "ready": False}


@pytest.mark.parametrize("level", ["club", "master"])
def test_a_move_says_whether_a_weaker_player_made_it(visit, level):
    game = play(dealt(), "bid 100")

    def answer(choose):
        page = visit(decks=[game.deals[0].cards], bots=choosing(choose)).play(level=level)
        page.move("bid 100")
        told = next(view for view in page.heard if (view.get("last") or {}).get("seat") == 1)
        return told["last"]["move"], told["weaker"]

    fallback = str(Bot("beginner", 0).choose(game.view(1)))
    assert answer(lambda view: "bid 110") == ("bid 110", False)
    assert answer(lambda view: "bid 9000") == (fallback, True)
    assert answer(lambda view: 1 / 0) == (fallback, True)


@pytest.mark.parametrize(
    ("choose", "logged"), [(lambda view: 1 / 0, "by zero"), (lambda view: "bid 9000", "bid 9000")]
)
@pytest.mark.parametrize("level", ["club", "master"])
def test_a_faulty_player_is_logged_and_play_goes_on(visit, caplog, choose, logged, level):
    page = visit(bots=choosing(choose)).play(level=level)
    page.play_deal()
    assert page.state["summary"]["ending"] == "played"
    assert logged in caplog.text
    assert (page.heard[0]["weaker"], page.state["weaker"]) == (False, True)


def test_only_the_levels_that_search_wait_for_the_compiler_and_say_so(visit):
    me = visit(decks=[ALL_TOPS])
    me.host.workers.compiled.clear()
    pages = {level: me.play(level=level) for level in LEVELS}
    for page in pages.values():
        page.move("bid 100")
    assert [level for level, page in pages.items() if WARMING in page.heard] == ["expert", "master"]
    waiting = pages["expert"]
    assert len(waiting.game["history"]) == 1
    assert me.sit(waiting.id).heard[1] == WARMING
    assert (me.ask(GetReady()), me.ask(GetHome())["ready"]) == (False, False)
    pages["beginner"].play_deal()

    me.host.workers.compiled.set()
    me.host.settle()
    assert WARMING | {"ready": True} in waiting.heard
    assert len(waiting.game["history"]) > 1


def test_each_table_has_its_own_seed_and_keeps_it_through_a_restart(visit):
    given = []
    me = visit(bots=lambda level, seed: given.append(seed) or beginners(level, seed))

    def seeds_in_a_deal(table):
        given.clear()
        page = me.sit(table)
        page.play_deal()
        page.do("next")
        return set(given)

    tables = [me.new_table(), me.new_table()]
    stored = [{me.host.rows(TableRow, id=table)[0].seed} for table in tables]
    assert stored[0] != stored[1]
    assert list(map(seeds_in_a_deal, tables)) == stored
    me.host.restart()
    assert list(map(seeds_in_a_deal, tables)) == stored


def test_real_seeds_differ():
    assert len({Decks().seed() for _ in range(5)}) > 1


def test_no_answer_or_message_holds_a_seed(finished):
    host, (ola, jan), pages = finished(2)
    table = pages[0].id
    for request in (GetHome(), GetHistory(), GetStatistics(), GetSteps(table, 1)):
        ola.ask(request)
    for kind in (GetTable, GetOutline, ExportGame):
        ola.ask(kind(table))
    guest = Browser(host)
    guest.ask(GetInvitation(ola.token_of(Invite(table))))
    pages[0].do("rematch", now=True)
    pages += map(ola.sit, (pages[0].table["rematch"], ola.ask(Replay(table, 1))["id"]))
    ola.ask(GetHome())

    told = json.dumps([ola.answers, jan.answers, guest.answers, [page.heard for page in pages]])
    seeds = {row.seed for row in host.rows(TableRow)}
    assert len(seeds) == 3
    assert not [secret for secret in ("seed", *map(str, seeds)) if secret in told]
