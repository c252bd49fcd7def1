"""A deal's result as it is stored, so that a game keeps its scores whatever later rules say."""

from copy import copy
from dataclasses import replace
from typing import Any

from tysiac.deal import Deal
from tysiac.game import Game
from tysiac.position import Phase
from tysiac.scoring import Cause, Ending, Event, Line, Outcome, Result, Standing


def stored(result: Result) -> dict[str, Any]:
    return {
        "outcome": vars(result.outcome),
        "lines": [(line.before, line.after, line.events) for line in result.lines],
        "winner": result.winner,
    }


def restored(data: dict[str, Any]) -> Result:
    told = data["outcome"]
    by_seat = {name: tuple(told[name]) for name in ("cards", "marriages", "tricks")}
    lines = tuple(
        Line(Standing(*before), Standing(*after), tuple(Event(Cause(c), n) for c, n in events))
        for before, after, events in data["lines"]
    )
    outcome = Outcome(**{**told, **by_seat, "ending": Ending(told["ending"])})
    return Result(outcome, lines, data["winner"])


def ended_with(game: Game, result: Result) -> Game:
    """The game with its last deal closed by this result, wherever its moves had led."""
    if game.deals[-1].result == result:
        return game
    closed = replace(game.deals[-1], phase=Phase.OVER, turn=None, result=result)
    return altered(game, deals=(*game.deals[:-1], closed))


def altered(game: Game, **fields: tuple[Deal, ...] | tuple[str, ...]) -> Game:
    """The game with other deals or names, neither replayed nor checked."""
    changed = copy(game)
    vars(changed).update(fields)
    return changed
