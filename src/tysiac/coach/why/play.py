"""The lines for a card, a gift or a discard: the largest cause first, told by its best idea."""

from collections.abc import Callable, Iterator

from tysiac.coach.why import arithmetic, declaring, following, keeping, leading, marriages
from tysiac.coach.why.causes import causes
from tysiac.coach.why.comparison import Comparison, Line
from tysiac.coach.why.story import Story
from tysiac.position import Phase

Ideas = tuple[Callable[[Story], Iterator[Line]], ...]

# Each runs from the most particular idea to the most general.
_MARRIAGES: Ideas = (marriages.own, marriages.theirs)
_KEEPING: Ideas = (
    keeping.winner,
    keeping.void,
    keeping.entry,
    keeping.stopper,
    keeping.last_trick,
    keeping.length,
    keeping.higher,
)
_PARTING: Ideas = (*_MARRIAGES, keeping.guard, *_KEEPING, keeping.doomed)
_FOLLOWING: Ideas = (
    *_MARRIAGES,
    keeping.guard,
    leading.drive_out,
    following.to_win,
    following.to_their_trick,
    *_KEEPING,
    keeping.doomed,
)
_LEADING: Ideas = (
    declaring.now,
    declaring.order,
    *_MARRIAGES,
    leading.on_trumps,
    leading.drive_out,
    declaring.not_yet,
    leading.cash,
    declaring.spoils_trumps,
    leading.would_be_trumped,
    leading.wait,
    leading.run_suit,
    keeping.entry,
    leading.cheaply,
    leading.for_the_lead,
    *_KEEPING,
)


def lines(pair: Comparison) -> Iterator[Line]:
    view, need = pair.view, arithmetic.need(pair)
    ideas = _PARTING if view.phase is not Phase.PLAY else _FOLLOWING if view.trick else _LEADING
    yield from arithmetic.lines(pair)
    for cause in causes(pair):
        story = Story(pair, cause)
        for line in (line for idea in ideas for line in idea(story)):
            yield line._replace(steps=(*line.steps, need)[:3]) if need else line
