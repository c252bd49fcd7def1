"""Each theme's page has a legal position, and the coach agrees with its answer."""

import pytest

from tysiac.coach.grades import as_good_as_best, judge
from tysiac.coach.themes import PROBLEMS, pages
from tysiac.formats.themes import Theme
from tysiac.language import catalogue
from tysiac.view import view_of


def test_every_theme_has_a_page_with_its_words():
    assert [page.theme for page in pages()] == list(Theme)
    parts = ("idea", "position", "answer")
    assert {f"themes.{theme}.{part}" for theme in Theme for part in parts} <= catalogue("en").keys()


@pytest.mark.parametrize("page", pages(), ids=lambda page: page.theme)
def test_the_coach_accepts_the_answer_and_marks_the_other_move_with_the_theme(page):
    view = view_of(PROBLEMS[page.theme].deal(), 0)
    assert {page.better, page.worse} <= set(view.legal_moves)
    assert as_good_as_best(judge(view, page.better))
    assert judge(view, page.worse).theme is page.theme
