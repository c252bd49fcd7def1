"""Reading a table's log from its start, a deal at a time where that gives the same."""

from collections import deque
from collections.abc import Iterable, Iterator

from tysiac.formats.events import Entry, WholeDealEvent
from tysiac.table.state import TableState
from tysiac.table.steps import after


def after_all(state: TableState, entries: Iterable[Entry]) -> TableState:
    return deque(states(state, entries), maxlen=1)[0]


def states(state: TableState, entries: Iterable[Entry]) -> Iterator[TableState]:
    """From this state on. An earlier deal in which nothing happened but moves is one step."""
    yield state
    run: list[Entry] = []
    for entry in entries:
        if entry.event["type"] == "deal":
            for each in run if any(seat.stand_in for seat in state.seats) else _as_whole(run):
                yield (state := after(state, each))
            run = []
        run.append(entry)
    for each in run:
        yield (state := after(state, each))


def _as_whole(run: list[Entry]) -> list[Entry]:
    """The entries from one deal's cards up to the next one's."""
    moves: list[str] = []
    for revision, at, event in run[1:]:
        dealt = run[0].event
        if dealt["type"] != "deal" or event["type"] != "move" or event["ply"] != len(moves):
            break
        moves.append(event["move"])
        if "result" in event:
            cards, result = dealt["cards"], event["result"]
            whole = WholeDealEvent(type="whole_deal", cards=cards, moves=moves, result=result)
            return [Entry(revision, at, whole), *run[len(moves) + 1 :]]
    return run
