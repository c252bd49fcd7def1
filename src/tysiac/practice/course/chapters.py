"""The chapters in order: their lessons, their puzzles, and the opponent at the end of each."""

from functools import cache
from itertools import chain, zip_longest
from typing import NamedTuple

from tysiac.bots import OPPONENTS
from tysiac.practice import lesson as guided
from tysiac.practice.course import auction, basics, bidder, defence, musik
from tysiac.practice.course.model import Lesson
from tysiac.practice.puzzles import offered

PUZZLES = 5
GUIDED = Lesson(guided.NAME, (), ())
"""It is played at a real table, so it has no scenes."""


class Chapter(NamedTuple):
    """Its name is in addresses."""

    name: str
    lessons: tuple[Lesson, ...]
    difficulty: int
    """That its puzzles should be near."""
    rung: int
    """Of its opponent, counted from 1."""
    preferred: tuple[int, ...] = ()
    """Puzzles to set before any others, of any presets."""

    @property
    def opponent(self) -> str:
        return OPPONENTS[self.rung - 1]


# Many puzzles are exceptions. These, a preset to a row, follow the lessons' rules of thumb.
_PLAIN_CARDS = (
    *(720, 817, 544, 112, 931),
    *(843, 509, 902, 532, 857),
    *(639, 568, 47, 490, 823),
    *(783, 444, 953, 1000, 920),
)
_PLAIN_CALLS = (
    *(196, 351, 368, 418, 1133),
    *(141, 957, 525, 13, 632),
)
CHAPTERS = (
    Chapter("basics", (basics.TRICKS, basics.MARRIAGES, GUIDED), 800, 1, _PLAIN_CARDS),
    Chapter(
        "auction",
        (auction.COUNT_BEFORE_BIDDING, auction.BID_GOOD_HAND, auction.PASS_AND_DEFEND),
        900,
        2,
        _PLAIN_CALLS,
    ),
    Chapter("musik", (musik.HALF_MARRIAGE, musik.KEEP_LENGTH, musik.NAME_FULL_VALUE), 1000, 4),
    Chapter("contract", (bidder.CASH_ACES, bidder.DECLARE_IN_TIME, bidder.MARRIAGE_ORDER), 1100, 5),
    Chapter("trumps", (bidder.DRAW_TRUMPS, bidder.KEEP_WINNER, defence.MIND_TRUMPS), 1200, 7),
    Chapter("defence", (defence.GUARD_TEN, defence.FEED_PARTNER, defence.KEEP_LEAD), 1300, 8),
    Chapter("reading", (bidder.DRIVE_OUT, defence.BREAK_MARRIAGE), 1400, 10),
    Chapter("planning", (defence.KEEP_ENTRY, musik.WATCH_SCORE), 1550, 12),
)
LESSONS = {lesson.name: lesson for chapter in CHAPTERS for lesson in chapter.lessons}


@cache
def puzzles_of(chapter: Chapter, preset: str) -> tuple[int, ...]:
    """The numbers of shipped puzzles under this preset, from each theme in turn, easiest first."""
    puzzles = {number: each for number, each in offered().items() if each.preset == preset}

    def remoteness(number: int) -> tuple[int, bool, int, int]:
        """Among equals, first those with no score to mind and the fewest cards to remember."""
        puzzle = puzzles[number]
        scored = any(map(int, puzzle.scores.split()))
        return abs(puzzle.difficulty - chapter.difficulty), scored, puzzle.moves.count(","), number

    by_theme = (
        sorted((number for number in puzzles if puzzles[number].theme is theme), key=remoteness)
        for lesson in chapter.lessons
        for theme in lesson.themes
    )
    preferred = (number for number in chapter.preferred if number in puzzles)
    in_turn = filter(None, chain.from_iterable(zip_longest(*by_theme)))
    chosen = list(dict.fromkeys(chain(preferred, in_turn)))[:PUZZLES]
    return tuple(sorted(chosen, key=lambda number: puzzles[number].difficulty))
