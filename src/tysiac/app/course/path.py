"""A player's way through the course."""

from tysiac.app.practice import ladder, progress
from tysiac.app.store.port import Transaction
from tysiac.practice.course.chapters import CHAPTERS, Chapter, puzzles_of
from tysiac.protocol.course import Course, CourseChapter, CourseStep
from tysiac.rules import PRESETS


def course_of(db: Transaction, player: str) -> Course:
    finished = progress.finished(db, player)
    tried, beaten = set(progress.tries_of(db, player)), ladder.beaten(db, player)
    chapters = [_chapter(chapter, set(finished), tried, beaten) for chapter in CHAPTERS]
    # Nothing is locked, so the way goes on from the chapter of the latest new lesson.
    times = [max(finished.get(lesson.name, 0) for lesson in each.lessons) for each in CHAPTERS]
    start = times.index(max(times))
    steps = (step for chapter in chapters[start:] + chapters[:start] for step in chapter["steps"])
    return {"chapters": chapters, "next": next((step for step in steps if not step["done"]), None)}


def next_step(db: Transaction, player: str) -> CourseStep | None:
    """There is none once the whole course is done."""
    return course_of(db, player)["next"]


def _chapter(
    chapter: Chapter, finished: set[str], tried: set[int], beaten: set[str]
) -> CourseChapter:
    name, opponent = chapter.name, chapter.opponent
    steps = [
        CourseStep(chapter=name, kind="lesson", name=each.name, done=each.name in finished)
        for each in chapter.lessons
    ]
    # A puzzle tried under any preset counts, so that changing the rules loses nothing.
    places = zip(*(puzzles_of(chapter, preset) for preset in PRESETS), strict=True)
    steps += [
        CourseStep(chapter=name, kind="puzzle", name=str(place), done=not tried.isdisjoint(numbers))
        for place, numbers in enumerate(places, 1)
    ]
    steps.append(CourseStep(chapter=name, kind="opponent", name=opponent, done=opponent in beaten))
    return {"name": name, "steps": steps}
