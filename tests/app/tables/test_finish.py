"""Finish the deal for me: the computer plays a person's cards once the contract is decided."""

import asyncio

from tests.app.client import Browser, gather
from tests.app.host import passers
from tests.support import deck
from tysiac.bots.warmup import warm_up
from tysiac.protocol.coach import GetGrades, GetSteps
from tysiac.protocol.games import GetTable
from tysiac.protocol.statistics import GetStatistics
from tysiac.table import claim

CARDS = deck("AH KH QH AC 9C KS 9S", "10H 9H AD 10D JC AS JS", "JH KD QD 10C KC QC 10S", "QS JD 9D")


def made(visit):
    """The marriage makes the contract, and the defenders' points are still to play for."""
    me = visit(decks=[CARDS], bots=passers)
    page = me.play(level="beginner")
    for move in ("bid 100", "give JD 9D", "contract 100", "AC"):
        page.move(move)
    assert not page.state["can"]["play_out"]
    assert page.refused("play_out") == "still_open"
    page.move("marriage KH")
    assert page.state["can"]["play_out"]
    return me, page


def settled(visit, people):
    """The first hand leads with nothing but winners left. Among friends, that is the guest."""
    cards = deck(
        "AH 10H KH QH AD KD QD", "JH AC 10C QC 9C KS JS", "9H KC JC AS 10S QS 9S", "10D JD 9D"
    )
    first = visit(decks=[cards], dealer=0 if people > 1 else None, bots=passers)
    browsers = [first, *(Browser(first.host) for _ in range(people - 1))]
    pages = gather(browsers) if people > 1 else [first.play(level="beginner")]
    bidder = pages[pages[0].game["turn"]]
    for move in ("bid 100", "give JD 9D", "contract 100", "AH", "marriage KH", "AD", "marriage KD"):
        bidder.move(move)
        while not bidder.game["legal"]:
            pages[bidder.game["turn"]].move()
    return browsers, pages


def test_the_cards_that_the_computer_plays_are_not_graded_and_the_contract_is_ones_own(visit):
    warm_up()
    me, page = made(visit)
    first = len(page.game["history"])
    page.do("play_out")
    assert (page.game["phase"], page.game["scores"][0]) == ("over", 100)
    mine = [ply for ply, (seat, _) in enumerate(page.game["history"]) if seat == 0]
    assert me.ask(GetSteps(page.id, 1))["stood_in"] == [ply for ply in mine if ply >= first]
    grades = me.ask(GetGrades(page.id, 1))
    assert grades["left_out"] == "stood_in"
    assert max(decision["ply"] for decision in grades["decisions"]) < first
    facts = me.ask(GetStatistics())["facts"]
    assert (facts["contracts"], facts["made"]) == (1, 1)
    page.do("next")
    assert page.game["turn"] == 0
    assert not page.state["finishing"]


def test_a_sound_player_finishes_whatever_the_opponents_level(visit):
    me, page = made(visit)
    asked = set()
    me.host.workers.bots = lambda level, seed: asked.add(level) or passers(level, seed)
    page.do("play_out")
    assert asked == {"beginner", "club"}


def test_undo_gives_the_cards_back(visit):
    _, page = made(visit)
    before = page.game
    page.do("play_out")
    page.do("take_back")
    assert (page.game, page.state["finishing"]) == (before, False)
    page.move()


def test_undo_after_an_instant_finish_goes_back_to_the_finish_and_no_further(visit):
    _, (page,) = settled(visit, people=1)
    before, revision = page.game, page.state["revision"]
    page.do("play_out")
    assert (page.game["phase"], page.state["revision"]) == ("over", revision + 1)
    page.do("take_back")
    assert page.game == before


def test_undo_waits_for_the_computer_s_first_card(visit):
    me, page = made(visit)
    me.host.workers.choose = lambda *_: asyncio.Event().wait()
    page.do("play_out")
    assert page.refused("take_back") == "no_take_back"


def test_among_friends_it_outlasts_a_restart_and_the_others_are_not_told(visit):
    first = visit(decks=[CARDS], dealer=2, bots=passers, timing={"computer": 1})
    host, browsers = first.host, [first, Browser(first.host), Browser(first.host)]
    pages = gather(browsers)
    tricks = "AC, JC, QC, marriage KH, 10H, JH, AD, QD"
    for move in f"bid 100, pass, pass, give JD 9D, contract 100, {tricks}".split(", "):
        pages[pages[0].game["turn"]].move(move)
    mine, friend = pages[:2]
    before = friend.state
    mine.do("play_out")
    changed = {name for name, value in friend.state.items() if value != before[name]}
    assert changed <= {"revision", "last"}
    assert friend.state["last"] is None
    assert mine.refused("play_out") == mine.refused("move", move=mine.game["legal"][0]) == "stale"

    host.restart()
    pages = [browser.sit(mine.id) for browser in browsers]
    assert [page.state["finishing"] for page in pages] == [True, False, False]
    while (turn := pages[0].game["turn"]) is not None:
        assert not pages[0].state["can"]["play_out"]
        host.advance(1) if turn == 0 else pages[turn].move()
    assert pages[0].game["scores"][0] == 100
    for page in pages[1:]:
        page.do("next")
    assert pages[0].game["phase"] == "over"  # The next deal still waits for its player.


def test_a_claim_is_searched_for_a_page_that_watches_and_not_for_a_look(visit, monkeypatch):
    (me,), (page,) = settled(visit, 1)
    me.host.restart()
    searches, search = [], claim.is_settled
    monkeypatch.setattr(claim, "is_settled", lambda *at: searches.append(at) or search(*at))
    me.ask(GetTable(page.id))
    assert searches == []
    assert [me.sit(page.id).state["can"]["play_out"] for _ in range(2)] == [True, True]
    assert len(searches) == 1
