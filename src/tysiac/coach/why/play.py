"""The lines for a card, a gift or a discard: the largest cause first, told by its best idea."""

from collections.abc import Callable, Iterator

from tysiac.coach.why import (
    arithmetic,
    declaring,
    following,
    keeping,
    leading,
    marriages,
    promoting,
    trumping,
)
from tysiac.coach.why.causes import Cause, causes
from tysiac.coach.why.comparison import Comparison, Line
from tysiac.coach.why.story import Story
from tysiac.position import Phase

Ideas = tuple[Callable[[Story], Iterator[Line]], ...]

# Each runs from the most particular idea to the most general.
_MARRIAGES: Ideas = (marriages.own, marriages.theirs)
_KEEPING: Ideas = (
    keeping.winner,
    trumping.void,
    trumping.length,
    keeping.over,
    keeping.entry,
    keeping.higher,
)
_PARTING: Ideas = (*_MARRIAGES, promoting.guard, *_KEEPING, keeping.doomed)
_FOLLOWING: Ideas = (
    *_MARRIAGES,
    promoting.guard,
    promoting.drive_out,
    following.to_win,
    keeping.dead,
    following.to_their_trick,
    *_KEEPING,
    keeping.doomed,
)
_LEADING: Ideas = (
    declaring.now,
    declaring.order,
    trumping.draw,
    declaring.not_yet,
    *_MARRIAGES,
    promoting.drive_out,
    leading.cash,
    declaring.spoils_trumps,
    trumping.would_be_trumped,
    trumping.force,
    trumping.none_to_draw,
    leading.squeeze,
    keeping.over,
    leading.wait,
    keeping.entry,
    leading.cheaply,
    leading.for_the_lead,
    *_KEEPING,
)
# These say what a move keeps, but little of how, so any other cause's plan comes first.
_VAGUE: Ideas = (
    leading.run_suit,
    keeping.last_trick,
    keeping.stopper,
    keeping.length,
    keeping.beside,
    keeping.still_wins,
    leading.before_the_entry,
)
_BY_POINTS: Ideas = (following.to_their_trick, leading.cheaply)


def lines(pair: Comparison) -> Iterator[Line]:
    need = arithmetic.need(pair)
    yield from arithmetic.lines(pair)
    for cause, ideas in _in_order(pair):
        story = Story(pair, cause)
        for line in (line for idea in ideas for line in idea(story)):
            yield line._replace(steps=(*line.steps, need)[:3]) if need else line


def _in_order(pair: Comparison) -> list[tuple[Cause, Ideas]]:
    view, (*named, rest) = pair.view, causes(pair)
    if pair.facts.are_equals(pair.better, pair.other):
        return [(cause, _BY_POINTS) for cause in (*named, rest)]
    ideas = _PARTING if view.phase is not Phase.PLAY else _FOLLOWING if view.trick else _LEADING
    tiers = [(cause, tier) for tier in (ideas, _VAGUE) for cause in named]
    return [*tiers, (rest, (*ideas, *_VAGUE))]
