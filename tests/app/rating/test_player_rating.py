"""Which deals make the rating, what a game's end tells, and that it travels."""

from dataclasses import replace

import pytest

from tests.app.cards import WEAK
from tests.app.client import Browser, carry, follow_link
from tests.app.practice.playing import DAILY, DAY, play, sit
from tools.harness.stored import ENDLESS, store_game
from tysiac import Game, Rules, dumps
from tysiac.app.practice import progress
from tysiac.app.rating.current import suggested
from tysiac.app.store.rows import HelpRow, NoteRow, TableRow
from tysiac.app.tables import notes
from tysiac.bots import OPPONENTS
from tysiac.bots.ratings import RATINGS
from tysiac.coach.rating import faults_of, rating
from tysiac.formats.notes import note_key
from tysiac.formats.progress import PuzzleTry
from tysiac.practice.puzzles import offered
from tysiac.protocol.coach import CheckMove, GetGrades, GetHint, Replay
from tysiac.protocol.course import GetCourse
from tysiac.protocol.fives import GradeFive
from tysiac.protocol.games import DeleteGame
from tysiac.protocol.rating import GetRating, GetRatingChange, GetRatingHistory, GetUngraded

CLEAN = [[0, "auction", 0.0, None], [9, "cards", 0.0, None]]


def slip(theme, loss, ply=9):
    return [[0, "auction", 0.0, None], [ply, "cards", loss, theme]]


def store_grades(me, game, deals):
    bodies = {note_key(game, "losses", 0, n): rows for n, rows in enumerate(deals, 1) if rows}
    me.host.query(lambda db: db.put(*notes.rows(game, bodies, 0)))


def graded_game(me, *deals):
    """A game that ended just now, with these grades. A deal of None has none."""
    game = me.host.query(store_game, me.player, ENDLESS, len(deals))
    me.host.clock.offset += 60
    me.host.query(lambda db: db.update(TableRow, {"updated": me.host.clock.time()}, id=game))
    me.host.run(notes.fill_table(me.host.ports, game))
    store_grades(me, game, deals)
    return game


def catch_up(me):
    for each in me.ask(GetUngraded()):
        game, five, deal = each.values()
        me.ask(GetGrades(game, deal) if game else GradeFive(five, deal))
    return me.ask(GetRating())


def test_it_appears_after_three_deals_and_is_provisional_until_twenty(me):
    def standing():
        told = me.ask(GetRating())
        return told["value"] is not None, told["provisional"], told["needs"]

    assert standing() == (False, True, 3)
    graded_game(me, CLEAN, CLEAN)
    assert standing() == (False, True, 1)
    graded_game(me, CLEAN)
    assert standing() == (True, True, 17)
    graded_game(me, *[CLEAN] * 17)
    assert standing() == (True, False, 0)


def test_a_deal_with_a_hint_the_tutor_or_a_take_back_does_not_count(visit):
    me = visit(decks=[WEAK])
    pages = alone, hinted, tutored, watched, undone = [me.play() for _ in range(5)]
    me.ask(GetHint(*hinted.turn))
    assert me.ask(CheckMove(*tutored.turn, "bid 300"))
    assert me.ask(CheckMove(*watched.turn, "bid 100")) is None
    undone.move()
    undone.do("take_back")
    for page in pages:
        page.play_deal()
    assert me.ask(GetUngraded()) == [{"game": alone.id, "five": None, "deal": 1}]
    for page in pages:
        store_grades(me, page.id, [CLEAN])
    assert me.ask(GetRating())["deals"] == 1
    told = me.ask(GetRatingChange(game=hinted.id))
    assert (told["counted"], told["helped"], told["change"]) == (0, 1, None)


def test_playing_on_costs_nothing_and_a_needless_concession_does(visit):
    def rated(*deal):
        me = visit()
        graded_game(me, *[list(deal)] * 3)
        return me.ask(GetRating())["value"]

    bid, card = CLEAN
    wrong = [4, "gifts", 90.0, "when_to_concede"]
    assert rated(bid, wrong, card) == rated(bid, card) > rated(bid, wrong)


def test_the_same_slips_cost_less_under_rules_that_leave_more_room_to_err(visit):
    def rated(preset, **options):
        me, start = visit(), Game(Rules.preset(preset, **options), scores=ENDLESS.scores)
        game = me.host.query(store_game, me.player, start, 3)
        store_grades(me, game, [slip("guard_ten", 9.0)] * 3)
        me.host.run(notes.fill_table(me.host.ports, game))
        return me.ask(GetRating())["value"]

    assert rated("standard") < rated("russian") == rated("russian", target=500)


def test_guided_deals_replays_and_imported_records_do_not_count(me):
    lesson = me.play(kind="lesson")
    lesson.play_deal()
    replay = me.sit(me.ask(Replay(lesson.id, 1))["id"])
    replay.play_deal()
    state, _ = me.host.run(me.host.app.tables.state_for(lesson.id, me.player))
    record = me.upload(dumps(state.game))
    assert me.ask(GetUngraded()) == []
    for game in (lesson.id, replay.id, record):
        assert me.ask(GetGrades(game, 1))["decisions"]
    assert me.ask(GetRating())["deals"] == 0
    assert me.refused(GetRatingChange(game=replay.id)) == "bad_request"


def test_an_earlier_releases_games_are_graded_newest_first(me):
    game = me.host.query(store_game, me.player, ENDLESS, 3)
    assert [each["deal"] for each in me.ask(GetUngraded())] == [3, 2, 1]
    assert me.ask(GetRating())["behind"]
    told = catch_up(me)
    reviews = [me.ask(GetGrades(game, deal))["decisions"] for deal in (1, 2, 3)]
    losses = [[decision["verdict"]["loss"] for decision in deal] for deal in reviews]
    assert told["value"] == rating([faults_of(deal) for deal in losses])
    assert (told["behind"], me.ask(GetUngraded())) == (False, [])


def test_stored_losses_count_at_once_and_only_recent_deals_are_caught_up(me, monkeypatch):
    monkeypatch.setattr("tysiac.app.rating.current.CAUGHT_UP", 3)
    graded_game(me, None, *[[[1, "cards", 9.0]]] * 3, None)
    latest = graded_game(me, None, CLEAN, None, None)
    assert me.ask(GetRating())["deals"] == 4
    waiting = [(each["game"], each["deal"]) for each in me.ask(GetUngraded())]
    assert waiting == [(latest, 4), (latest, 3)]


def test_a_games_end_tells_the_change_and_the_theme_that_cost_most(me):
    graded_game(me, *[CLEAN] * 3)
    before = me.ask(GetRating())["value"]
    deals = slip("guard_ten", 30.0), slip("cash_aces", 50.0), slip("guard_ten", 40.0, ply=12)
    game = graded_game(me, *deals, slip(None, 90.0), None)
    told, after = me.ask(GetRatingChange(game=game)), me.ask(GetRating())
    assert (told["rating"], told["change"]) == (after, after["value"] - before)
    assert told["change"] < 0
    assert told["lesson"] == {"theme": "guard_ten", "deal": 3, "ply": 12, "table": game}
    assert told["ungraded"] == [{"game": game, "five": None, "deal": 5}]
    assert [value for _, value in me.ask(GetRatingHistory())["points"]] == [before, after["value"]]
    me.ask(DeleteGame(game))
    assert me.ask(GetRating())["value"] == before


def test_the_lesson_is_weighed_as_the_review_weighs_it_and_a_helped_deal_can_teach_it(me):
    game = graded_game(me, slip("guard_ten", 30.0), slip("watch_score", 0.0))
    review = {"review": {"decisions": [{"ply": 9, "verdict": {"cost": 80.0}}]}}
    me.host.query(lambda db: db.put(*notes.rows(game, {note_key(game, "review", 0, 2): review}, 0)))
    me.host.query(lambda db: db.put(HelpRow(game, 0, 2, 0, None)))
    assert me.ask(GetRatingChange(game=game))["lesson"]["theme"] == "watch_score"


def test_puzzles_come_next_after_a_dear_lesson_unless_they_have_just_been_done(me):
    cheap, dear = (graded_game(me, slip("guard_ten", loss)) for loss in (8.0, 40.0))
    assert not me.ask(GetRatingChange(game=cheap))["practise"]
    assert me.ask(GetRatingChange(game=dear))["practise"]
    tried = PuzzleTry(0, 1000, me.host.clock.time(), right=True, solved=True)
    for number in [n for n, each in offered().items() if each.theme == "guard_ten"][:5]:
        me.host.query(progress.put, me.player, replace(tried, number=number))
    assert not me.ask(GetRatingChange(game=dear))["practise"]
    me.host.clock.offset += 8 * DAY
    assert me.ask(GetRatingChange(game=dear))["practise"]


def test_the_course_comes_next_for_a_weak_player_and_for_one_who_has_begun_it(me):
    game = graded_game(me, *[slip(None, 90.0)] * 3)
    first = me.ask(GetRatingChange(game=game))["step"]
    assert first == me.ask(GetCourse())["next"]
    store_grades(me, game, [CLEAN * 10] * 3)
    assert me.ask(GetRatingChange(game=game))["step"] is None
    me.host.query(progress.finish, me.player, first["name"], me.host.clock.time())
    assert me.ask(GetRatingChange(game=game))["step"] == me.ask(GetCourse())["next"] != first


def test_a_five_moves_it_and_it_travels_by_file_and_by_link(me, visit):
    graded_game(me, CLEAN, CLEAN, slip("guard_ten", 30.0))
    helped = graded_game(me, slip("guard_ten", 30.0))
    me.host.query(lambda db: db.put(HelpRow(helped, 0, 1, 0, None)))
    before = me.ask(GetRating())["value"]
    me.host.clock.offset += 60
    play(me, deals=1)
    page = sit(me)
    while page.game["phase"] != "over":  # The highest bid is a blunder with a lesson.
        bids = [move for move in page.game["legal"] if move.startswith("bid")]
        page.move(bids[-1] if bids else None)
    assert len(me.ask(GetRatingChange(five=DAILY))["ungraded"]) == 2
    after = catch_up(me)
    told = me.ask(GetRatingChange(five=DAILY))
    assert (after["deals"], told["counted"], told["ungraded"]) == (5, 2, [])
    assert told["change"] == after["value"] - before != 0
    lesson = told["lesson"]
    phone, laptop = visit(), Browser(me.host)
    carry(me, phone)
    follow_link(me, laptop)
    for other in (phone, laptop):
        assert (other.ask(GetRating()), other.ask(GetUngraded())) == (after, [])
    table = phone.ask(GetRatingChange(five=DAILY))["lesson"]["table"]
    verdicts = {d["ply"]: d["verdict"] for d in phone.ask(GetGrades(table, 1))["decisions"]}
    assert verdicts[lesson["ply"]]["why"]["theme"] == lesson["theme"]


def test_a_long_history_is_not_read_whole(me, monkeypatch):
    monkeypatch.setattr("tysiac.app.rating.recent.recent_deals.__defaults__", (4,))
    monkeypatch.setattr("tysiac.app.rating.current._USUALLY_ENOUGH", 2)
    oldest = graded_game(me, CLEAN)
    for _ in range(2):
        graded_game(me, CLEAN, CLEAN, CLEAN)
    me.host.query(lambda db: db.update(NoteRow, {"body": "unreadable"}, table_id=oldest))
    assert me.ask(GetRating())["deals"] == 4


def test_the_change_is_told_only_of_one_game_or_five_of_ones_own(me):
    game = graded_game(me, CLEAN)
    stranger = Browser(me.host)
    assert stranger.refused(GetRatingChange(game=game)) == stranger.refused(GetGrades(game, 1))
    assert me.refused(GetRatingChange(five="nonsense")) == "unknown"
    assert me.refused(GetRatingChange()) == "bad_request"
    assert me.refused(GetRatingChange(game, DAILY)) == "bad_request"


@pytest.mark.parametrize(
    ("value", "beaten", "rung"),
    [
        (None, (), OPPONENTS[0]),
        (None, OPPONENTS[:2], OPPONENTS[2]),
        (RATINGS["casual"].value + 49, (), "casual"),
        (RATINGS["casual"].value + 49, ("casual",), OPPONENTS[OPPONENTS.index("casual") + 1]),
        (9999, (), OPPONENTS[-1]),
        (9999, OPPONENTS[-1:], OPPONENTS[-2]),
        (500, OPPONENTS, OPPONENTS[-1]),
    ],
)
def test_the_suggested_rung_goes_by_the_rating_and_by_those_beaten(value, beaten, rung):
    assert suggested(value, beaten) == rung
