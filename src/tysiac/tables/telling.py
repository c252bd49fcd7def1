"""What one seat is told about a table. A deal in play is drawn from that seat's view alone."""

from collections.abc import Iterable
from typing import Any

from tysiac.auction import next_bid
from tysiac.cards import PACK, Card
from tysiac.moves import CONCEDE, PASS, PLAYS, Kind, Move
from tysiac.position import Phase
from tysiac.tables.actions import take_back_point
from tysiac.tables.sheet import open_json, row_json
from tysiac.tables.state import HOST, Event, State
from tysiac.tricks import Play, declares
from tysiac.view import View, cost_of_conceding

_TEXT = tuple(map(str, PACK))
_ANNOUNCED = {
    *("deal", "take_back", "play_out", "say", "join"),
    *("stand_in", "back", "notice", "seat_moved", "declined"),
}


def table_json(table_id: str, state: State) -> dict[str, Any]:
    """The part that seldom changes, and is the same for everyone."""
    vacant = "computer" if state.started else "empty"
    return {
        "id": table_id,
        "kind": state.terms.kind,
        "level": state.terms.level,
        "rules": state.game.rules.options(),
        "barrel": state.game.rules.barrel,
        "host": HOST,
        "started": state.started,
        "hints": state.terms.hints,
        "take_backs": state.terms.take_backs,
        "taken_back": state.taken_back,
        "rematch": state.rematch,
        "seats": [
            {
                "name": seat.name,
                "kind": "human" if seat.human else vacant,
                "stand_in": seat.stand_in,
                "reissued": seat.reissued,
            }
            for seat in state.seats
        ],
    }


def seat_json(state: State, view: View, event: Event | None, *, settled: bool) -> dict[str, Any]:
    """The part that each event changes."""
    deals, asking = state.game.deals, state.asking
    summary = None
    if deals and deals[-1].result is not None:
        summary = {**row_json(len(deals), deals[-1]), "open": open_json(len(deals), deals[-1])}
    return {
        "type": "view",
        "revision": state.revision,
        "seat": view.seat,
        "last": _last_json(event, view),
        "game": _game_json(view, len(deals), deals[-1].dealer) if deals else None,
        "summary": summary,
        "can": {
            "take_back": take_back_point(state, view.seat) is not None,
            "play_out": settled,
            "next": state.between_deals and view.seat not in state.confirmed,
        },
        "confirmed": sorted(state.confirmed),
        "asking": asking and {"seat": asking.seat, "agreed": sorted(asking.agreed)},
    }


def _last_json(event: Event | None, view: View) -> dict[str, Any] | None:
    if event is None:
        return None
    if event["type"] == "move" and view.history:
        seat, move = view.history[-1]
        return {"type": "move", "seat": seat, "move": str(move)}
    if event["type"] not in _ANNOUNCED:
        return None
    return {name: event[name] for name in ("type", "seat", "phrase") if name in event}


def _game_json(view: View, number: int, dealer: int) -> dict[str, Any]:
    last, bid, seats = view.tricks[-1] if view.tricks else None, view.bid, range(len(view.bids))
    winners = [trick.winner for trick in view.tricks]
    piles = (2, 2) if view.rules.players == 2 else (3,)
    return {
        "deal": number,
        "phase": view.phase,
        "dealer": dealer,
        "sitter": view.sitter,
        "turn": view.turn,
        "winner": view.result and view.result.winner,
        "golden": view.golden,
        "dark": view.dark,
        "scores": view.scores,
        "standings": [standing._asdict() for standing in view.standings],
        "hand": _cards(view.hand),
        "hand_sizes": view.hand_sizes,
        "musik": _cards(view.musik),
        "musik_sizes": [0 if pile == view.taken else size for pile, size in enumerate(piles)],
        "received": _received(view),
        "bid": bid or None,
        "bids": view.bids,
        "bidder": view.bids.index(bid) if bid else None,
        "auction_over": view.bidder is not None,
        "passed": view.passed,
        "contract": view.contract,
        "trumps": view.trumps,
        "marriages": [{"seat": m.seat, "suit": m.suit, "points": m.points} for m in view.marriages],
        "trick": _plays(view.trick),
        "last_trick": last and {"cards": _plays(last.plays), "winner": last.winner},
        "tricks": [winners.count(seat) for seat in seats],
        "points": view.points,
        "history": [(seat, _text(move)) for seat, move in view.history],
        "legal": list(map(_text, view.legal_moves)),
        "refused": _refused(view) if view.legal_moves else {},
        "concede_cost": cost_of_conceding(view) if view.legal_moves[-1:] == (CONCEDE,) else None,
    }


def _text(move: Move) -> str:
    return _TEXT[move.card.index] if move.kind is Kind.CARD else str(move)


def _cards(cards: Iterable[Card]) -> list[str]:
    return [_TEXT[card.index] for card in cards]


def _plays(plays: Iterable[Play]) -> list[tuple[int, str]]:
    return [(seat, _TEXT[card.index]) for seat, card in plays]


def _received(view: View) -> list[str]:
    for giver, move in view.history:
        if move.kind is Kind.GIVE:
            gifts = zip(view.after(giver), move.cards, strict=True)
            return [str(card) for seat, card in gifts if seat == view.seat]
    return []


def _refused(view: View) -> dict[str, Any]:
    """The moves that a player may reach for and cannot make, each with its reason."""
    refusals = ((move, view.refusal(move)) for move in _tempting(view))
    return {_text(move): {"reason": e.reason, "details": e.details} for move, e in refusals if e}


def _tempting(view: View) -> list[Move]:
    rules = view.rules
    if view.phase is Phase.PLAY:
        if view.trick:
            return [PLAYS[card] for card in view.hand if PLAYS[card] not in view.legal_moves]
        married = [card for card in view.hand if declares(rules, view.hand, card)]
        return [Move(Kind.MARRIAGE, (card,)) for card in married]
    above = next_bid(rules, max(view.bid, *(move.number for move in view.legal_moves)))
    if view.phase is Phase.AUCTION:
        return [PASS, Move(Kind.BID, number=above)]
    if view.phase is Phase.CONTRACT:
        return [Move(Kind.CONTRACT, number=above)]
    parting = view.phase in (Phase.GIVE, Phase.DISCARD)
    return [CONCEDE] if parting and rules.concede != "no" else []
