"""Who is at the family's table, and how they stand over a week."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from tysiac.formats.progress import DayResult, DealScore, Rival, Sender

MOST_PEOPLE = 20


class Person(NamedTuple):
    """Someone whose links the player has opened."""

    id: str
    ids: frozenset[str]
    """Each device on which they shared before their devices were joined gave them one."""
    name: str
    """A namesake's has a number after it."""
    removed: float
    """What was opened before this is not shown."""


def groups(senders: Mapping[str, Sender]) -> dict[str, list[Sender]]:
    """The ids that are one person's, under the least of them."""
    found = defaultdict(list)
    for sender in senders.values():
        least = sender.id
        while least in senders and senders[least].same < least:
            least = senders[least].same
        found[least].append(sender)
    return found


def people(senders: Mapping[str, Sender]) -> list[Person]:
    """In the order that they came. The player is not among them, nor is anyone removed."""
    found, namesakes = [], Counter[str]()
    by_id = groups(senders)
    for least in sorted(by_id, key=lambda key: (min(each.added for each in by_id[key]), key)):
        group = by_id[least]
        removed = max(each.removed for each in group)
        named = [(each.named, each.opened, each.name) for each in group if each.opened > removed]
        if named and not any(each.own for each in group):
            name = max(named)[-1]
            namesakes[name] += 1
            shown = name if namesakes[name] == 1 else f"{name} ({namesakes[name]})"
            found.append(Person(least, frozenset(each.id for each in group), shown, removed))
    return found


def rivals(family: Iterable[Person], results: Sequence[DayResult]) -> list[Rival]:
    """Each person's longest result in one five, with the last to be opened at the front."""
    found = []
    for person in family:
        theirs = [r for r in results if r.sender in person.ids and r.opened > person.removed]
        if theirs:
            longest = max(theirs, key=lambda each: (len(each.scores), each.opened))
            opened = max(each.opened for each in theirs)
            found.append(Rival(person.id, person.name, longest.engine, longest.scores, opened))
    return sorted(found, key=lambda rival: rival.opened or 0, reverse=True)


def week_of(day: date) -> list[str]:
    """From Monday."""
    return [str(day + timedelta(days=n - day.weekday())) for n in range(7)]


def gains(deal: Mapping[str, DealScore]) -> dict[str, Fraction]:
    """How far each is above the mean of those who played a deal.

    These add up to nothing, so neither good cards nor playing more often gives a lead.
    """
    mean = Fraction(sum(score.net for score in deal.values()), len(deal))
    return {person: score.net - mean for person, score in deal.items()}
