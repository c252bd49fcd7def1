"""The habits worth telling a player of, each with its counts, examples and their words."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from tysiac.coach.noticing.evidence import is_proved
from tysiac.coach.noticing.signs import SIGNS, Details
from tysiac.coach.noticing.spotting import Sighting
from tysiac.coach.why.phrases import phrase
from tysiac.formats.themes import Theme
from tysiac.protocol.explanations import Phrase

_MOST_NAMED = 3
_FEWEST_DEALS = 10
_FEWEST_SHOWN = 4
_RECENT = 10  # showings, among which the examples are chosen
_EXAMPLES = 5
_CLEAR = 60  # points lost, beyond which an example is no clearer
_COUNTED = 10  # more, for a hand whose own count makes the case
# A player can have both, but together they read as opposite advice.
_OPPOSITES = (
    {"passes", "overbids"},
    {"never_raises", "overraises"},
    {"declares_early", "declares_late"},
    {"hoards_aces", "rushes_aces"},
)


@dataclass(frozen=True)
class Example:
    """A move that showed a habit."""

    deal: int
    """Its place among the deals given."""
    ply: int
    title: Phrase
    """The habit, which may quote this hand's count."""
    words: Phrase


@dataclass(frozen=True)
class Noticed:
    """A habit that the counts support."""

    habit: str
    theme: Theme
    shown: int
    chances: int
    usual: int
    """How often a strong player would have shown it, in the same chances."""
    cost: float
    """The points that it lost in all, by the network."""
    count_words: Phrase
    examples: tuple[Example, ...]
    """A few recent ones, the clearest first, since a search may disagree with the network."""


def noticed(deals: Sequence[Sequence[Sighting]]) -> list[Noticed]:
    """From each deal's sightings, oldest first: at most three habits, the costliest first."""
    named: list[Noticed] = []
    for each in supported(deals):
        if not any({each.habit, other.habit} in _OPPOSITES for other in named):
            named.append(each)
    return named[:_MOST_NAMED]


def supported(deals: Sequence[Sequence[Sighting]]) -> list[Noticed]:
    """Every habit that the counts support, the costliest first."""
    if len(deals) < _FEWEST_DEALS:
        return []
    by_habit: dict[str, dict[int, list[Sighting]]] = {}
    for place, deal in enumerate(deals):
        for each in deal:
            by_habit.setdefault(each.habit, {}).setdefault(place, []).append(each)
    found = [_named(habit, seen) for habit, seen in by_habit.items() if is_proved(seen.values())]
    # The proof may rest on the latest deals alone, and the player is shown the counts of all.
    plain = [each for each in found if each.shown >= max(_FEWEST_SHOWN, 2 * each.usual)]
    return sorted(plain, key=lambda each: -each.cost)


def _named(habit: str, seen: dict[int, list[Sighting]]) -> Noticed:
    chances = [(place, each) for place, deal in seen.items() for each in deal]
    shown = [(place, each) for place, each in chances if each.shown]
    usual = round(fsum(each.usual for _, each in chances))
    clearest = sorted(shown[-_RECENT:], key=lambda pair: _clearness(pair[1]))[::-1]
    key = "noticed.count" if usual else "noticed.count_rare"
    return Noticed(
        habit=habit,
        theme=SIGNS[habit].theme,
        shown=len(shown),
        chances=len(chances),
        usual=usual,
        cost=fsum(each.cost for _, each in shown),
        count_words=phrase(key, count=len(shown), chances=len(chances), usual=usual),
        examples=tuple(_example(*pair) for pair in clearest[:_EXAMPLES]),
    )


def _example(deal: int, sighting: Sighting) -> Example:
    return Example(deal, sighting.ply, *worded(sighting.habit, dict(sighting.told)))


def worded(habit: str, told: Details) -> tuple[Phrase, Phrase]:
    """Return a habit's title, and the words of an example with these details."""
    worth = "_worth" * ("points" in told)
    title, words = (
        phrase(f"noticed.{habit}.{part}{worth}", **told) for part in ("title", "example")
    )
    return title, words


def _clearness(sighting: Sighting) -> float:
    return min(sighting.cost, _CLEAR) + _COUNTED * ("points" in dict(sighting.told))
