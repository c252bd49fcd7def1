"""A log that is read a deal at a time leaves the table as its events did one by one."""

from functools import reduce

from tools.harness.stored import ENDLESS, played_events
from tysiac.app.games.solo import Solo
from tysiac.formats.events import Entry
from tysiac.table import replay, steps
from tysiac.table.state import Terms


def test_deals_with_nothing_but_moves_are_one_step_each():
    events = [{"type": "join", "seat": 0, "name": None}, *played_events(ENDLESS, 5)]
    deals = [place for place, event in enumerate(events) if event["type"] == "deal"]
    events.insert(deals[3], {"type": "back", "seat": 0})
    events.insert(deals[2], {"type": "stand_in", "seat": 0})
    events.insert(deals[1] + 9, {"type": "finish", "seat": 0})
    entries = [Entry(revision, revision, event) for revision, event in enumerate(events, 1)]
    first = Solo().first_state(Terms("beginner", True, True, 1), ENDLESS)
    states = list(replay.states(first, entries))
    assert states[-1] == reduce(steps.after, entries, first)
    assert {number for number, _ in states[-1].stood_in} == {2, 3}
    assert len(states) == 1 + len(entries) - sum(
        len(states[-1].game.deals[n].history) for n in (0, 3)
    )
