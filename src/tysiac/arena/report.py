"""Sums a match's rounds into the figures that are reported."""

from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict

from tysiac.arena.intervals import Estimate, ratio, share
from tysiac.arena.match import Match
from tysiac.arena.rounds import Round, Side
from tysiac.arena.timing import DecisionTimes
from tysiac.rules import Value


class Contracts(TypedDict):
    """How one side fared as bidder."""

    played: int
    made: int
    conceded: int
    mean: float | None
    share: Estimate | None


class GamesWon(TypedDict):
    """How many games A won."""

    won: int
    finished: int
    unfinished: int
    par: float
    share: Estimate | None


class Report(TypedDict):
    """A match's result. Everything outside `time` repeats exactly from the seed."""

    a: str
    b: str
    rules: dict[str, Value]
    seed: int
    deals: NotRequired[int]
    games: NotRequired[int]
    deals_played: int
    edge: Estimate | None
    games_won: NotRequired[GamesWon]
    contracts: dict[str, Contracts]
    time: dict[str, dict[str, float]]


def report(match: Match, rounds: Iterable[Round]) -> Report:
    played = sorted(rounds, key=lambda each: each.number)
    sides = {"a": [each.a for each in played], "b": [each.b for each in played]}
    result: Report = {
        "a": match.a,
        "b": match.b,
        "rules": match.rules_in_force.options(),
        "seed": match.seed,
        "deals_played": sum(each.deals for each in played),
        "edge": ratio([(each.edge, each.deals) for each in played]),
        "contracts": {name: _contracts(side) for name, side in sides.items()},
        "time": {name: _time(side) for name, side in sides.items()},
    }
    result[match.unit] = len(played)
    if match.unit == "games":
        result["games_won"] = _games_won(match, played)
    return result


def _games_won(match: Match, played: Sequence[Round]) -> GamesWon:
    results = [each.won for each in played if each.won is not None]
    return {
        "won": sum(results),
        "finished": len(results),
        "unfinished": len(played) - len(results),
        "par": 1 / match.rules.players,
        "share": share(sum(results), len(results)),
    }


def _contracts(sides: Sequence[Side]) -> Contracts:
    played = sum(side.contracts for side in sides)
    made = ratio([(side.made, side.contracts) for side in sides])
    if made and made["low"] is not None and made["high"] is not None:
        made["low"], made["high"] = max(made["low"], 0.0), min(made["high"], 1.0)
    return {
        "played": played,
        "made": sum(side.made for side in sides),
        "conceded": sum(side.conceded for side in sides),
        "mean": sum(side.contract_points for side in sides) / played if played else None,
        "share": made,
    }


def _time(sides: Sequence[Side]) -> dict[str, float]:
    timing = DecisionTimes()
    for side in sides:
        timing.add(side.timing)
    return timing.summary()
