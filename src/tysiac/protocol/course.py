"""Requests about the course: where the player is in it, and its lessons."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from tysiac.formats.structs import Options
from tysiac.moves import Move
from tysiac.protocol.base import Request
from tysiac.protocol.coach import Step
from tysiac.protocol.explanations import Phrase
from tysiac.refusals import Why


class CourseStep(TypedDict):
    """A lesson to finish, a puzzle to try, or an opponent to beat."""

    chapter: str
    kind: Literal["lesson", "puzzle", "opponent"]
    name: str
    """The lesson's, the opponent's, or the puzzle's place in its chapter, from 1."""
    done: bool


class CourseChapter(TypedDict):
    """Its steps are in order."""

    name: str
    steps: list[CourseStep]


class Course(TypedDict):
    """All the chapters, with what the player has done."""

    chapters: list[CourseChapter]
    next: CourseStep | None
    """There is none once everything is done."""


class GetCourse(Request[Course]):
    """Progress is the same under all rules."""


class CourseTask(TypedDict):
    """One move to find."""

    made: int
    """How many of the scene's moves come before it."""
    choices: Sequence[Move]
    right: Sequence[Move]
    """The scene goes on with the first."""
    forbidden: Mapping[str, Why]
    """The cards that the rules do not allow."""
    ask: Phrase
    retry: Phrase
    why: Phrase
    rules: Sequence[str]
    """The paragraphs of the rules to show after it, if they are in force."""


class CourseScene(TypedDict):
    """A deal from the learner's view, who is in seat 0."""

    scores: Sequence[int]
    steps: list[Step]
    tasks: list[CourseTask]


class CourseLesson(TypedDict):
    """A lesson under one set of rules."""

    rules: Options
    """Those asked for, at a table of three, unless the lesson needs their nearest preset."""
    paragraphs: Sequence[str]
    """Of the rules, to read first."""
    scenes: list[CourseScene]


class GetCourseLesson(Request[CourseLesson]):
    """The answers come with it, since a lesson counts for no rating."""

    lesson: str
    rules: Options


class FinishLesson(Request[Course]):
    """Store that a lesson has been played to its end."""

    lesson: str


class GetCoursePuzzle(Request[str]):
    """The id of a chapter's puzzle, under the preset that is nearest to these rules."""

    chapter: str
    place: int
    rules: Options
