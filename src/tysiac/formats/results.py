"""A deal's result as it is stored, so that a game keeps its scores whatever later rules say."""

from typing import cast

from tysiac.formats.events import StoredOutcome, StoredResult
from tysiac.scoring import Cause, Ending, Event, Line, Outcome, Result, Standing


def stored(result: Result) -> StoredResult:
    return {
        "outcome": cast("StoredOutcome", vars(result.outcome)),
        "lines": [(line.before, line.after, line.events) for line in result.lines],
        "winner": result.winner,
    }


def restored(data: StoredResult) -> Result:
    told = data["outcome"]
    outcome = Outcome(
        ending=Ending(told["ending"]),
        bidder=told["bidder"],
        contract=told["contract"],
        cards=tuple(told["cards"]),
        marriages=tuple(told["marriages"]),
        tricks=tuple(told["tricks"]),
        sitter=told["sitter"],
        dark=told["dark"],
        golden=told["golden"],
        last_golden=told.get("last_golden", False),
        allowance=told.get("allowance", 0),
    )
    lines = tuple(
        Line(Standing(*before), Standing(*after), tuple(Event(Cause(c), n) for c, n in events))
        for before, after, events in data["lines"]
    )
    return Result(outcome, lines, data["winner"])
