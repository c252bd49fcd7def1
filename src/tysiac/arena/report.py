"""Sums a match's rounds into the figures that are reported."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from tysiac.arena.intervals import Estimate, ratio, share
from tysiac.arena.match import Match
from tysiac.arena.rounds import Round, Side
from tysiac.arena.timing import Timing


def report(match: Match, rounds: Iterable[Round]) -> dict[str, Any]:
    """The result as JSON values. Everything outside "time" repeats exactly from the seed."""
    played = sorted(rounds, key=lambda each: each.number)
    sides = {"a": [each.a for each in played], "b": [each.b for each in played]}
    result = {
        "a": match.a,
        "b": match.b,
        "rules": match.rules_in_force.options(),
        "seed": match.seed,
        match.unit: len(played),
        "deals_played": sum(each.deals for each in played),
        "edge": _plain(ratio([(each.edge, each.deals) for each in played])),
    }
    if match.unit == "games":
        result["games_won"] = _games_won(match, played)
    result["contracts"] = {name: _contracts(side) for name, side in sides.items()}
    result["time"] = {name: _time(side) for name, side in sides.items()}
    return result


def _plain(estimate: Estimate | None) -> dict[str, Any] | None:
    return asdict(estimate) if estimate else None


def _games_won(match: Match, played: Sequence[Round]) -> dict[str, Any]:
    results = [each.won for each in played if each.won is not None]
    return {
        "won": sum(results),
        "finished": len(results),
        "unfinished": len(played) - len(results),
        "par": 1 / match.rules.players,
        "share": _plain(share(sum(results), len(results))),
    }


def _contracts(sides: Sequence[Side]) -> dict[str, Any]:
    played = sum(side.contracts for side in sides)
    made = _plain(ratio([(side.made, side.contracts) for side in sides]))
    if made and made["low"] is not None:
        made |= {"low": max(made["low"], 0.0), "high": min(made["high"], 1.0)}
    return {
        "played": played,
        "made": sum(side.made for side in sides),
        "conceded": sum(side.conceded for side in sides),
        "mean": sum(side.contract_points for side in sides) / played if played else None,
        "share": made,
    }


def _time(sides: Sequence[Side]) -> dict[str, float]:
    timing = Timing()
    for side in sides:
        timing.add(side.timing)
    return timing.summary()
