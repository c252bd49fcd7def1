"""What a player's statistics count."""

import pytest

from tests.app.cards import WEAK
from tests.app.client import carry
from tests.support import deck
from tools.harness.stored import ENDLESS, store_game
from tysiac.app.store.rows import HelpRow, NoteRow
from tysiac.app.tables import notes
from tysiac.formats.notes import note_key
from tysiac.protocol.coach import CheckMove, GetGrades, GetHint
from tysiac.protocol.games import DeleteGame
from tysiac.protocol.statistics import GetStatistics


def test_hints_and_take_backs_are_left_out_and_a_first_thought_counts(visit, monkeypatch):
    monkeypatch.setattr("tysiac.coach.statistics.ENOUGH_DECISIONS", 2)
    me = visit(decks=[WEAK])
    hinted, tutored, undone = me.play(), me.play(), me.play()
    me.ask(GetHint(*hinted.turn))
    stopped = me.ask(CheckMove(*tutored.turn, "bid 300"))
    undone.move()
    undone.do("take_back")
    for page in (hinted, tutored, undone):
        page.play_deal()
    figures = me.ask(GetStatistics())
    assert (figures["facts"]["deals"], figures["luck"]["marriages"]["dealt"]) == (2, 2)
    assert figures["undone"] == 1
    assert {game for game, _ in figures["ungraded"]} == {hinted.id, tutored.id}
    losses = [
        decision["verdict"]["loss"]
        for game, deal in figures["ungraded"]
        for decision in me.ask(GetGrades(game, deal))["decisions"]
        if decision["ply"] > 0
    ] + [stopped["loss"]]
    figures = me.ask(GetStatistics())
    assert (figures["overall"]["decisions"], figures["ungraded"]) == (len(losses), [])
    assert figures["overall"]["loss"] == pytest.approx(sum(losses) / len(losses), abs=0.01)


def test_wins_are_counted_by_level(visit):
    sure = deck("AH 10H KH QH AD 10D AC", "JH KD JD KC JC KS 9S", "9H QD 9D QC 9C QS JS")
    me = visit(decks=[sure], scores=(990, 0, 0))
    page = me.play(level="casual")
    page.move("bid 100")
    page.move("give KH QH")
    page.play_deal()
    me.play(level="expert")
    wins = me.ask(GetStatistics())["wins"]
    assert wins == [{"against": "casual", "games": 1, "won": 1, "par": 0.333}]


def test_a_game_counts_against_its_strongest_opponent(visit):
    me = visit(scores=(990, 990, 990))
    for opponents in (("hasty", "gambler"), ("beginner", "hasty")):
        page = me.play(opponents=opponents, rules={"last_stretch": 0})
        page.play_until(lambda game: game["winner"] is not None)
    assert [(w["against"], w["games"]) for w in me.ask(GetStatistics())["wins"]] == [("hasty", 2)]


def test_a_reviewed_game_is_counted_once_and_again_after_a_new_review(visit, monkeypatch):
    me = visit(scores=(990, 990, 990))
    page = me.play(rules={"last_stretch": 0})
    page.play_until(lambda game: game["winner"] is not None)
    deals = [deal for _, deal in me.ask(GetStatistics())["ungraded"]]
    store_grades(me, page.id, *([[ply, "cards", 0.0, None] for ply in range(99)] for _ in deals))
    first = me.ask(GetStatistics())
    assert first["overall"]["decisions"] > 50 * len(deals) > 0
    with monkeypatch.context() as patch:
        patch.delattr("tysiac.app.coaching.own_deals.with_deals")
        assert me.ask(GetStatistics()) == first
    for deal in deals:
        me.ask(GetGrades(page.id, deal))
    assert me.ask(GetStatistics())["overall"]["decisions"] < 20 * len(deals)
    me.ask(DeleteGame(page.id))
    assert me.host.rows(NoteRow) == []


def store_grades(me, game, *deals):
    bodies = {note_key(game, "losses", 0, deal): rows for deal, rows in enumerate(deals, 1)}
    me.host.query(lambda db: db.put(*notes.rows(game, bodies, 0)))


@pytest.fixture
def three_deals(me):
    game = me.host.query(store_game, me.player, ENDLESS, 3)
    me.ask(GetStatistics())  # It fills the notes in.
    return game


def test_a_theme_adds_up_the_points_that_unaided_moves_lost(me, three_deals):
    own = [[ply, "cards", 10.0 * ply, "guard_ten"] for ply in (0, 1, 2, 3)]
    hinted, unmarked = [4, "cards", 80.0, "guard_ten"], [5, "cards", 2.0, None]
    store_grades(me, three_deals, [unmarked], own, [hinted])
    me.host.query(lambda db: db.put(HelpRow(three_deals, 0, 3, 4, None)))
    figures = me.ask(GetStatistics())
    (cost,) = figures["themes"]
    assert (cost["theme"], cost["slips"], cost["loss"]) == ("guard_ten", 3, 60)
    worst = cost["examples"][0]
    assert (worst["game"], worst["deal"], worst["ply"]) == (three_deals, 2, 3)
    assert figures["overall"]["decisions"] == 5


def test_an_earlier_coachs_losses_count_until_a_new_review_names_their_themes(me, three_deals):
    store_grades(me, three_deals, *[[[1, "cards", 90.0]]] * 3)
    before = me.ask(GetStatistics())
    assert (before["overall"]["decisions"], before["themed_deals"]) == (3, 0)
    assert len(before["ungraded"]) == 3
    me.ask(GetGrades(three_deals, 1))
    after = me.ask(GetStatistics())
    assert (after["themed_deals"], len(after["ungraded"])) == (1, 2)


def test_an_example_leads_to_a_decision_of_its_theme_and_themes_are_saved(me, visit, monkeypatch):
    monkeypatch.setattr("tysiac.coach.theme_costs.ENOUGH_SLIPS", 1)
    game = me.host.query(store_game, me.player, ENDLESS, 3)
    reviews = {deal: me.ask(GetGrades(game, deal))["decisions"] for deal in (1, 2, 3)}
    me.ask(GetStatistics())
    themes = me.ask(GetStatistics())["themes"]
    assert themes
    for cost in themes:
        for slip in cost["examples"]:
            (verdict,) = (d["verdict"] for d in reviews[slip["deal"]] if d["ply"] == slip["ply"])
            assert (verdict["why"]["theme"], verdict["loss"]) == (cost["theme"], slip["loss"])
    phone = visit()
    carry(me, phone)
    phone.ask(GetStatistics())
    loaded = phone.ask(GetStatistics())["themes"]
    assert [(c["theme"], c["loss"]) for c in loaded] == [(c["theme"], c["loss"]) for c in themes]
