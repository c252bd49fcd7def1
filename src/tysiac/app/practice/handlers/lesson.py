"""The notes of the guided first deal."""

from collections.abc import Sequence

from tysiac.app.context import Context, handles
from tysiac.app.players.rule_sets import checked_rules
from tysiac.practice import lesson
from tysiac.protocol.lesson import GetLesson, LessonStep


@handles(GetLesson)
async def steps(_context: Context, request: GetLesson) -> Sequence[LessonStep]:
    return lesson.steps(checked_rules(request.rules))
