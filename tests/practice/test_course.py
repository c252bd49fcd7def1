"""The course as data: the coach agrees with its lessons, and its words and puzzles fit them."""

import re
from dataclasses import replace

import pytest

from tysiac.bots import OPPONENTS
from tysiac.bots.search.analysis import analyse
from tysiac.cards import married_suits
from tysiac.coach.grades import as_good_as_best, judge
from tysiac.language import LANGUAGES, catalogue
from tysiac.language.messages import PLACEHOLDER
from tysiac.position import Phase
from tysiac.practice.course.chapters import CHAPTERS, GUIDED, LESSONS, PUZZLES, puzzles_of
from tysiac.practice.course.model import ME
from tysiac.practice.course.posing import posed, rules_for
from tysiac.practice.puzzles import moves_in, offered
from tysiac.rules import PRESETS, Rules
from tysiac.view import view_of

ON_THE_BOARD = {name: lesson for name, lesson in LESSONS.items() if lesson is not GUIDED}
MIXED = Rules.preset("polish", head_trick=False, bid_step=5, four_jacks=True)
CLEARLY = 3.0
"""The points by which a right move must beat every wrong one."""
each_lesson = pytest.mark.parametrize("lesson", ON_THE_BOARD.values(), ids=ON_THE_BOARD)
each_preset = pytest.mark.parametrize("preset", PRESETS)


def tasks(lesson, rules):
    for scene in lesson.scenes:
        for task, deal in zip(scene.tasks, scene.positions(rules), strict=False):
            assert deal.turn == ME
            yield task, view_of(deal, ME)


@each_lesson
@pytest.mark.parametrize("rules", [*map(Rules.preset, PRESETS), MIXED], ids=[*PRESETS, "mixed"])
def test_the_coach_confirms_every_move_that_a_lesson_calls_right(lesson, rules):
    for task, view in tasks(lesson, rules_for(lesson, rules)):
        assert set(task.right_moves()) <= set(task.choices(view)) <= set(view.legal_moves)
        doubted = [move for move in task.right_moves() if not as_good_as_best(judge(view, move))]
        assert doubted == [], task.key


@each_lesson
@each_preset
def test_every_move_that_a_lesson_turns_down_is_clearly_worse(lesson, preset):
    for task, seen in tasks(lesson, Rules.preset(preset)):
        # As in the coach's grades, a bid gets no credit for being cheap to concede.
        strict = seen.phase is Phase.AUCTION
        view = replace(seen, rules=replace(seen.rules, concede="no")) if strict else seen
        right, choices = task.right_moves(), task.choices(view)
        gifts = view.phase is Phase.GIVE
        search = analyse(view, include=right) if gifts else analyse(view, only=choices)
        least = max(search.worths[move] for move in right) - CLEARLY
        close = [move for move, worth in search.worths.items() if worth > least]
        assert [move for move in close if move in choices and move not in right] == [], task.key


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_task_has_its_own_words_and_they_name_just_the_cards_that_it_gives(language):
    messages, used = catalogue(language), []
    for lesson in ON_THE_BOARD.values():
        for scene in posed(lesson, Rules())["scenes"]:
            for task in scene["tasks"]:
                phrases = task["ask"], task["retry"], task["why"]
                used += [phrase.key for phrase in phrases]
                texts = " ".join(messages[phrase.key] for phrase in phrases)
                quoted = {name for name, _ in PLACEHOLDER.findall(texts)}
                details = task["ask"].details
                assert {name for name in details if name.startswith("card")} <= quoted, texts
                assert [name for name in quoted if not details.get(name)] == [], texts
                assert not re.search("[♥♦♣♠]", texts)
    assert sorted(used) == sorted(key for key in messages if key.startswith("course.task."))


def test_every_chapter_and_lesson_has_its_words():
    keys = [
        f"course.chapter.{each.name}.{part}" for each in CHAPTERS for part in ("title", "about")
    ]
    for name, lesson in ON_THE_BOARD.items():
        own = [f"course.lesson.{name}.{part}" for part in ("title", "idea")]
        keys += [f"themes.{name}.idea"] if name == lesson.themes[0] else own
        assert sum(len(scene.tasks) for scene in lesson.scenes) >= 2
    assert [key for key in keys if key not in catalogue("en")] == []
    assert len(LESSONS) == sum(len(chapter.lessons) for chapter in CHAPTERS)


def test_the_chapters_climb_the_ladder_from_its_first_rung_to_its_last():
    rungs = [OPPONENTS.index(chapter.opponent) for chapter in CHAPTERS]
    assert rungs == sorted(set(rungs))
    assert (CHAPTERS[0].opponent, CHAPTERS[-1].opponent) == ("beginner", "champion")


@each_preset
def test_each_chapter_has_five_puzzles_of_its_own_under_each_preset_and_the_first_are_easy(preset):
    numbers = [puzzles_of(chapter, preset) for chapter in CHAPTERS]
    assert len({number for five in numbers for number in five}) == PUZZLES * len(CHAPTERS)
    means = []
    for chapter, five in zip(CHAPTERS, numbers, strict=True):
        puzzles = [offered()[number] for number in five]
        themes = {theme for lesson in chapter.lessons for theme in lesson.themes}
        assert {each.theme for each in puzzles} == themes
        assert {each.preset for each in puzzles} == {preset}
        means.append(sum(each.difficulty for each in puzzles) / PUZZLES)
    assert max(means[:3]) <= 1050 < min(means[4:])


@each_preset
def test_the_first_puzzles_ask_for_a_card_and_never_break_a_marriage(preset):
    for number in puzzles_of(CHAPTERS[0], preset):
        puzzle = offered()[number]
        hand, best = set(view_of(puzzle.position(), 0).hand), moves_in(puzzle.accepted)[0]
        assert best.kind == "card"
        assert married_suits(hand - {best.card}) == married_suits(hand)


@each_lesson
@each_preset
def test_a_lesson_is_played_under_the_learners_preset(lesson, preset):
    assert rules_for(lesson, Rules.preset(preset, players=4)) == Rules.preset(preset)


def test_a_family_s_rules_are_kept_where_a_lesson_holds_under_them():
    tricks, late = LESSONS["tricks"], LESSONS["watch_score"]
    assert rules_for(tricks, MIXED) == MIXED
    short = Rules.preset("russian", target=500)
    assert (rules_for(tricks, short), rules_for(late, short)) == (short, Rules.preset("russian"))
    for changed in ({"trumping": "never"}, {"ace_marriage": True}, {"golden_round": True}):
        assert rules_for(tricks, Rules.preset("polish", **changed)) == Rules.preset("polish")
