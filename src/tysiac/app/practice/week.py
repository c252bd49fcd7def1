"""The family's week, worked out from only those deals that the player has finished."""

from collections import defaultdict
from datetime import date
from fractions import Fraction

from tysiac.app.practice import progress
from tysiac.app.practice.family import rivals_on, senders_of
from tysiac.app.store.port import Transaction
from tysiac.practice import family
from tysiac.protocol.fives import Week, WeekFive, WeekRow

_PLAYER = ""


def week_of(db: Transaction, player: str, day: date) -> Week:
    days, people = family.week_of(day), family.people(senders_of(db, player))
    gains = defaultdict[str, list[Fraction]](list)
    waiting: list[WeekFive] = []
    for name, rivals in rivals_on(db, player, people, *days).items():
        five = progress.five_of(db, player, name)
        played = five.deals if five else ()
        for at, deal in enumerate(played):
            theirs = {each.sender: each.scores[at] for each in rivals if at < len(each.scores)}
            if theirs:
                for person, gain in family.gains({_PLAYER: deal.own.score, **theirs}).items():
                    gains[person].append(gain)
        if ahead := [each.name for each in rivals if len(each.scores) > len(played)]:
            its_day, _, preset = name.partition(".")
            waiting.append({"day": its_day, "preset": preset, "names": ahead})
    names = {_PLAYER: None, **{person.id: person.name for person in people}}
    points = {person: round(sum(each)) for person, each in gains.items()}
    rows: list[WeekRow] = [
        {
            "sender": person,
            "name": name,
            "deals": len(gains[person]),
            "points": points.get(person),
            "place": 1 + sum(other > points[person] for other in points.values())
            if person in points
            else None,
        }
        for person, name in names.items()
    ]
    rows.sort(key=lambda row: row["place"] or len(names) + 1)
    return {"first": days[0], "last": days[-1], "rows": rows, "waiting": waiting}
