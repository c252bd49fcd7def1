"""What the end of a game or a five tells the player."""

import json
from collections import defaultdict
from collections.abc import Sequence

from tysiac.app.practice import ladder
from tysiac.app.rating import current
from tysiac.app.rating.next_up import needs_practice, step_for
from tysiac.app.rating.recent import RecentDeal, recent_deals
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import NoteRow
from tysiac.coach.rating import rating
from tysiac.formats.notes import note_key
from tysiac.protocol.rating import CostliestLesson, RatingChange

Costs = dict[tuple[int, int], float]
"""By deal and ply."""


def change_of(
    db: Transaction, player: str, own: Sequence[RecentDeal], costs: Costs, now: float
) -> RatingChange:
    """`own` has the deals of one game or five. A cost that is not given is the points lost."""
    recent, theirs = recent_deals(db, player), {(deal.game, deal.five) for deal in own}
    others = current.counted([deal for deal in recent if (deal.game, deal.five) not in theirs])
    after, before = current.rated(recent, ladder.beaten(db, player)), rating(others)
    moved = len(others) < len(current.counted(recent))
    lesson, cost = _costliest(own, costs)
    return {
        "rating": after,
        "change": after["value"] - before if moved and before and after["value"] else None,
        "counted": len(current.counted(own)),
        "helped": sum(deal.helped for deal in own),
        "ungraded": [ungraded for deal in own if (ungraded := deal.ungraded)],
        "lesson": lesson,
        "practise": bool(lesson and needs_practice(db, player, lesson["theme"], cost, now)),
        "step": step_for(db, player, after["value"]),
    }


def reviewed_costs(db: Transaction, game: str, seat: int, deals: int) -> Costs:
    """A review weighs its lessons by the chance of the game too, and the two should agree."""
    numbers = {note_key(game, "review", seat, number): number for number in range(1, deals + 1)}
    return {
        (numbers[note.key], decision["ply"]): decision["verdict"].get("cost", 0.0)
        for note in db.find(NoteRow, key=list(numbers))
        for decision in json.loads(note.body)["review"]["decisions"]
    }


def _costliest(deals: Sequence[RecentDeal], costs: Costs) -> tuple[CostliestLesson | None, float]:
    slips: dict[str, list[tuple[float, int, int, str]]] = defaultdict(list)
    for deal in deals:
        for ply, _, loss, *theme in deal.graded or ():
            if theme and theme[0]:
                cost = max(loss, costs.get((deal.number, ply), 0.0))
                slips[theme[0]].append((cost, deal.number, ply, deal.game or ""))
    totals = {each: sum(slip[0] for slip in slips[each]) for each in slips}
    if not totals:
        return None, 0.0
    costliest = max(totals, key=totals.__getitem__)
    _, number, ply, table = max(slips[costliest])
    return {"theme": costliest, "deal": number, "ply": ply, "table": table}, totals[costliest]
