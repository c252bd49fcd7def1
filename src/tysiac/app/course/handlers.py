"""The course's screens: its chapters, a lesson, and a chapter's puzzles."""

from functools import partial

from tysiac.app.context import Context, handles
from tysiac.app.course.path import course_of
from tysiac.app.players.rule_sets import checked_rules
from tysiac.app.practice import ladder, progress
from tysiac.practice.course.chapters import CHAPTERS, GUIDED, LESSONS, PUZZLES, puzzles_of
from tysiac.practice.course.posing import posed
from tysiac.protocol.course import (
    Course,
    CourseLesson,
    FinishLesson,
    GetCourse,
    GetCourseLesson,
    GetCoursePuzzle,
)
from tysiac.refusals import Refusal


@handles(GetCourse)
async def get_course(context: Context, _: GetCourse) -> Course:
    await ladder.settled(context)
    return await context.store.read(course_of, context.player)


@handles(GetCourseLesson)
async def get_lesson(context: Context, request: GetCourseLesson) -> CourseLesson:
    lesson = LESSONS.get(request.lesson)
    if lesson is None or lesson is GUIDED:
        raise Refusal("course.unknown")
    rules = checked_rules(request.rules)
    return await context.ports.workers.run("short", partial(posed, lesson, rules))


@handles(FinishLesson)
async def finish_lesson(context: Context, request: FinishLesson) -> Course:
    if request.lesson not in LESSONS:
        raise Refusal("course.unknown")
    player = await context.register()
    await context.store.run(progress.finish, player, request.lesson, context.ports.clock.time())
    return await context.store.read(course_of, player)


@handles(GetCoursePuzzle)
async def get_puzzle(_context: Context, request: GetCoursePuzzle) -> str:
    chapter = next((each for each in CHAPTERS if each.name == request.chapter), None)
    if chapter is None or not 1 <= request.place <= PUZZLES:
        raise Refusal("course.unknown")
    preset, _ = checked_rules(request.rules).nearest_preset()
    return str(puzzles_of(chapter, preset)[request.place - 1])
