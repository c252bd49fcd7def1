"""The score sheet and finished deals, as the page is sent them."""

import json
from typing import Any

from tysiac.deal import Deal
from tysiac.scoring import Result

encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode


def result_json(result: Result) -> dict[str, Any]:
    lines = [
        {
            "before": line.before._asdict(),
            "after": line.after._asdict(),
            "change": line.change,
            "events": [event._asdict() for event in line.events],
        }
        for line in result.lines
    ]
    outcome = result.outcome
    return {**vars(outcome), "made": outcome.made, "winner": result.winner, "lines": lines}


def row_json(number: int, deal: Deal) -> dict[str, Any]:
    assert deal.result is not None
    return {"number": number, "dealer": deal.dealer, **result_json(deal.result)}


def open_json(number: int, deal: Deal) -> dict[str, Any]:
    """Every card and move of a deal, which must be over."""
    assert deal.result is not None
    return {
        "number": number,
        "dealer": deal.dealer,
        "hands": [list(map(str, hand)) for hand in deal.dealt],
        "musiks": [list(map(str, musik)) for musik in deal.musiks],
        "history": [(seat, str(move)) for seat, move in deal.history],
    }
