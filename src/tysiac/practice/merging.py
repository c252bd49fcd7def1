"""Two copies of an item of progress, made one.

No choice depends on which copy is ours, or on what was merged before. So devices agree, in
whatever order their items reach each other.
"""

import json
import math
from collections.abc import Iterable
from dataclasses import asdict, replace
from itertools import zip_longest

from tysiac.formats.progress import Five, FiveDeal, Mistake, PuzzleTry, Rival, Sender

MOST_RIVALS = 20


def later_than(times: Iterable[float | None], now: float) -> float:
    """What is done now must follow these, though a clock that ran fast may have written them."""
    return max([now, *(math.nextafter(time, math.inf) for time in times if time is not None)])


def dated(five: Five) -> Five:
    """Give times to what an earlier release stored without them, keeping its order."""
    deals = (replace(d, at=five.created) if d.at is None else d for d in five.deals)
    rivals = (replace(r, opened=-n) if r.opened is None else r for n, r in enumerate(five.rivals))
    return replace(five, deals=tuple(deals), rivals=tuple(rivals))


def latest_rivals(rivals: Iterable[Rival]) -> tuple[Rival, ...]:
    """Each sender once, with the link that was opened last at the front."""
    by_sender: dict[str, Rival] = {}
    for rival in sorted(rivals, key=lambda each: (each.opened, _text(each)), reverse=True):
        by_sender.setdefault(rival.sender, rival)
    return tuple(by_sender.values())[:MOST_RIVALS]


def five(one: Five, other: Five) -> Five:
    """Both must be `dated`. Which `tables` to keep is for the caller to say."""
    both = one, other
    first = min(both, key=lambda f: (f.created, f.sender, f.opponent, f.others))
    played = min(both, key=lambda f: (f.deals[0].at if f.deals else math.inf, f.engine))
    return replace(
        first,
        engine=played.engine,
        on_its_day=one.on_its_day or other.on_its_day,
        own=one.own or other.own,
        deals=tuple(_deal(a or b, b or a) for a, b in zip_longest(one.deals, other.deals)),
        rivals=latest_rivals((*one.rivals, *other.rivals)),
    )


def _deal(one: FiveDeal, other: FiveDeal) -> FiveDeal:
    """The earlier attempt counts. Two copies of it pool what has been worked out about it."""
    if _attempt(one) != _attempt(other):
        return min(one, other, key=_attempt)
    graded = max(one, other, key=lambda d: (d.graded is not None, d.lost is not None, _grades(d)))
    masters = filter(None, (one.master, other.master))
    return replace(graded, master=min(masters, key=_text, default=None))


def _attempt(deal: FiveDeal) -> tuple[float | None, str, int, str]:
    return deal.at, _text(deal.own), deal.chosen, deal.seed


def _grades(deal: FiveDeal) -> str:
    return _text([deal.lost, deal.graded])


def puzzle_try(one: PuzzleTry, other: PuzzleTry) -> PuzzleTry:
    first = min(one, other, key=lambda each: (each.at, each.right, each.difficulty))
    return replace(first, solved=one.solved or other.solved)


def mistake(one: Mistake, other: Mistake) -> Mistake:
    """The one that has been worked on more."""
    return max(one, other, key=lambda each: (each.solved, each.misses, -each.at, _text(each)))


def sender(one: Sender, other: Sender) -> Sender:
    """Of someone who has been removed, not even the name is kept."""
    latest = max(one, other, key=lambda each: (each.opened, each.named, each.name))
    removed = max(one.removed, other.removed)
    if latest.opened <= removed:
        latest = replace(latest, name="", named=0, opened=0)
    return replace(
        latest,
        added=min(one.added, other.added),
        same=min(one.same, other.same),
        own=one.own or other.own,
        removed=removed,
    )


def _text(value: object) -> str:
    """It settles a tie between two copies, in the same way everywhere."""
    return json.dumps(value, default=asdict, sort_keys=True)
