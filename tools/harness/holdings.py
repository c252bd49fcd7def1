"""What a player has, as the app tells it, in a form that outlasts changes to the protocol.

A release's samples state these. Nothing here follows from how the computer plays or is rated today.
"""

from collections.abc import Callable, Mapping
from typing import Any

from tysiac import Rules, loads

Call = Callable[..., Any]
"""Takes a request's name and its fields, and gives the answer."""

_OF_A_GAME = ("when", "names", "opponents", "scores", "winner", "one_phone", "with_friends")


def holdings(call: Call, day: str) -> dict[str, Any]:
    """All that a saved file carries. `day` is the one on which they played the daily five."""
    games = sorted(call("GetHistory")["games"], key=lambda game: game["when"])
    ladder = [rung for rung in call("GetLadder") if rung["played"] or rung["unfinished"]]
    steps = [step for chapter in call("GetCourse")["chapters"] for step in chapter["steps"]]
    puzzles, rating, noticed = map(call, ("GetPuzzleProgress", "GetRating", "GetNoticed"))
    return {
        "settings": call("GetSettings"),
        "sets": [[it["name"], _rules(it["options"])] for it in call("GetHome")["sets"]],
        "games": [_game(call, game) for game in games],
        "records": {
            it["id"]: [it["won"], it["games"]] for it in call("GetOpponents") if it["games"]
        },
        "pads": [_pad(call("GetPad", id=pad["id"])) for pad in call("ListPads")],
        "ladder": {rung["opponent"]: _rung(call, rung) for rung in ladder},
        "day": five(call("GetFive", five=f"{day}.polish")),
        "challenges": [five(call("GetFive", five=it["id"])) for it in call("GetChallenges")],
        "course": [[step["chapter"], step["name"]] for step in steps if step["done"]],
        "puzzles": {"rating": puzzles["rating"], "tried": puzzles["tried"]},
        "rated_deals": rating["deals"],
        "learner": {"watched": noticed["watched"], "forgotten": noticed["forgotten"]},
    }


def position(call: Call, table: str) -> dict[str, Any]:
    """Where a table stands for this player."""
    game = call("GetTable", table=table)["game"]
    return {"hand": " ".join(game["hand"]), "moves": ", ".join(move for _, move in game["history"])}


def five(sheet: dict[str, Any]) -> dict[str, Any]:
    return {
        "rules": _rules(sheet["rules"]),
        "rows": sheet["rows"],
        "rivals": [[rival["name"], rival["scores"]] for rival in sheet["rivals"]],
    }


def _rules(options: Mapping[str, object]) -> str:
    changed = Rules.from_options(options).changed_options()
    return " ".join(f"{name}={value}" for name, value in sorted(changed.items()))


def _game(call: Call, listed: dict[str, Any]) -> dict[str, Any]:
    game = loads(call("ExportGame", game=listed["id"])["text"])
    return {name: listed[name] for name in _OF_A_GAME} | {
        "rules": _rules(game.rules.options()),
        "deals": [", ".join(str(move) for _, move in deal.history) for deal in game.deals],
    }


def _pad(shown: dict[str, Any]) -> dict[str, Any]:
    pad, rules = shown["pad"], _rules(shown["pad"]["rules"])
    return {"names": pad["names"], "rules": rules, "rows": pad["rows"], "totals": shown["totals"]}


def _rung(call: Call, rung: dict[str, Any]) -> dict[str, Any]:
    sheet = call("GetFive", five=rung["unfinished"] or rung["latest"]["five"])
    return {"played": rung["played"], "won": rung["won"], **five(sheet)}
