"""What the page is told of the guided first deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tysiac.formats.structs import Options
from tysiac.protocol.base import Request


@dataclass(frozen=True)
class LessonStep:
    """A note, shown once so many of the deal's moves are `made`."""

    made: int
    note: str
    """Its message is under "lesson.step."."""
    move: str | None = None
    """What the learner must do. Without one, the step waits for Next."""
    cards: tuple[str, ...] = ()
    """Those to make glow."""
    spotlight: Literal["contract", "trumps"] | None = None


class GetLesson(Request[Sequence[LessonStep]]):
    """The steps in order. They hold no move but the learner's."""

    rules: Options
    """Those of the lesson's table."""
