"""What one seat is shown of a table. A deal in play is drawn from that seat's view alone."""

from collections.abc import Iterable
from typing import cast

from tysiac.auction import next_bid, silenced
from tysiac.cards import PACK, Card
from tysiac.deal import Deal
from tysiac.formats.events import TableEvent
from tysiac.moves import CONCEDE, PASS, PLAYS, REDEAL, Kind, Move
from tysiac.position import Phase
from tysiac.protocol.messages import (
    Addon,
    Concession,
    DealSummary,
    DealView,
    News,
    Presence,
    RematchAnswers,
    Snapshot,
    TableInfo,
    TakeBackRequest,
    Turns,
)
from tysiac.protocol.sheet import sheet_line
from tysiac.refusals import Refusal, Why
from tysiac.scoring import concessions_left
from tysiac.table.actions import last_decision, take_back_point
from tysiac.table.decided import may_finish
from tysiac.table.state import TableState
from tysiac.tricks import Play, declares
from tysiac.view import View, if_conceded, view_of

_TEXT = tuple(map(str, PACK))
_TOLD = ("type", "seat", "phrase", "name", "lapsed")
_ANNOUNCED = {
    *("deal", "take_back", "play_out", "say", "join", "leave", "free_seat", "ask_seat"),
    *("stand_in", "back", "notice", "seat_moved", "declined", "host", "promise_seat"),
    *("withdraw", "again"),
}


def table_key(state: TableState) -> object:
    """It changes whenever `table_info` does, and costs less."""
    hosting = state.host, state.maker, state.cancelled
    return state.seats, state.started, bool(state.undone), state.rematch, hosting


def table_info(table_id: str, state: TableState, seat: int, addons: list[Addon]) -> TableInfo:
    """The part that seldom changes."""
    terms = state.terms
    return {
        "id": table_id,
        "mode": {"with_friends": state.with_friends, "one_deal": state.one_deal},
        "addons": addons,
        "level": terms.level,
        "opponents": terms.opponents,
        "rules": state.game.rules.options(),
        "barrel": state.game.rules.barrel,
        "host": state.host,
        "maker": state.maker,
        "cancelled": state.cancelled,
        "started": state.started,
        "hints": terms.hints,
        "take_backs": terms.take_backs,
        "taken_back": bool(state.undone),
        "rematch": state.rematch if state.again.get(seat) else None,
        "seats": [
            {
                "name": each.name,
                "kind": "human" if each.human else "computer" if state.started else "empty",
                "stand_in": each.stand_in,
                "reissued": each.reissued,
            }
            for each in state.seats
        ],
    }


def snapshot(
    state: TableState,
    view: View,
    event: TableEvent | None,
    *,
    settled: bool,
    presence: list[Presence],
    next_in: float | None,
) -> Snapshot:
    """The part that each event changes."""
    deals = state.game.deals
    finishing = view.seat in state.finishing and view.turn is not None
    return {
        "type": "view",
        "revision": state.revision,
        "seat": view.seat,
        "last": _news(event, view),
        "game": deal_view(view, len(deals), deals[-1].dealer) if deals else None,
        "summary": _summary(state),
        "can": {
            "take_back": take_back_point(state, view.seat) is not None,
            "play_out": not finishing and (settled or may_finish(view)),
            "next": state.between_deals and view.seat not in state.confirmed,
        },
        "confirmed": sorted(state.confirmed),
        "next_in": next_in,
        "asking": _asking(state, view),
        "latecomers": [late.name for late in state.latecomers_who("waiting").values()],
        "promised": [
            (late.seat, late.name)
            for late in state.latecomers_who("promised").values()
            if late.seat is not None
        ],
        "again": _again(state),
        "weaker": state.weaker,
        "finishing": finishing,
        "presence": presence,
    }


def _summary(state: TableState) -> DealSummary | None:
    if not state.started or state.game.turn is not None:
        return None
    deal = state.game.deals[-1]
    hands, musiks = list(map(_cards, deal.dealt)), list(map(_cards, deal.musiks))
    return {
        **state.sheet[-1],
        "open": {"hands": hands, "musiks": musiks},
        "redeal_cause": _why_redealt(deal),
    }


def _why_redealt(deal: Deal) -> str | None:
    if not deal.history or deal.history[-1][1] != REDEAL:
        return None
    before = deal.restarted()
    for _, move in deal.history[:-1]:
        before = before.play(move)
    return view_of(before, deal.history[-1][0]).redeal_cause


def _asking(state: TableState, view: View) -> TakeBackRequest | None:
    if (asking := state.asking) is None:
        return None
    _, move = view.history[last_decision(state, asking.seat) or 0]
    return {"seat": asking.seat, "move": str(move), "agreed": sorted(asking.agreed)}


def _again(state: TableState) -> RematchAnswers | None:
    if not state.again:
        return None
    answers = [state.again.get(seat) for seat in range(len(state.seats))]
    return {"answers": answers, "begun": state.rematch is not None}


def _news(event: TableEvent | None, view: View) -> News | None:
    if event is not None and event["type"] == "move" and view.history:
        seat, move = view.history[-1]
        return {"type": "move", "seat": seat, "move": str(move)}
    if event is None or event["type"] not in _ANNOUNCED:
        return None
    return cast("News", {name: value for name, value in event.items() if name in _TOLD})


def deal_view(view: View, number: int, dealer: int) -> DealView:
    last, bid, seats = view.tricks[-1] if view.tricks else None, view.bid, range(len(view.bids))
    winners = [trick.winner for trick in view.tricks]
    winner = view.result.winner if view.result else None
    piles = (2, 2) if view.rules.players == 2 else (3,)
    return {
        "deal": number,
        "phase": view.phase,
        "dealer": dealer,
        "sitter": view.sitter,
        "turn": view.turn,
        "winner": winner,
        "golden": view.golden,
        "dark": view.dark,
        "scores": view.scores,
        "standings": [standing._asdict() for standing in view.standings],
        "on_barrel": [winner is None and view.rules.on_barrel(total) for total in view.scores],
        "silenced": [silenced(view.rules, total) for total in view.scores],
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
        "needed": view.needed,
        "trumps": view.trumps,
        "marriages": [{"seat": m.seat, "suit": m.suit, "points": m.points} for m in view.marriages],
        "trick": _plays(view.trick),
        "last_trick": {"cards": _plays(last.plays), "winner": last.winner} if last else None,
        "tricks": [winners.count(seat) for seat in seats],
        "points": view.points,
        "history": [(seat, _text(move)) for seat, move in view.history],
        "legal": list(map(_text, view.legal_moves)),
        "refused": _refused(view) if view.legal_moves else {},
        "redeal_cause": view.redeal_cause if REDEAL in view.legal_moves[-2:] else None,
        "concession": _concession(view) if CONCEDE in view.legal_moves[-1:] else None,
    }


def _concession(view: View) -> Concession:
    lines = if_conceded(view).lines
    left = concessions_left(view.rules, lines[view.seat].after)
    return {"lines": list(map(sheet_line, lines)), "left": left}


def _text(move: Move) -> str:
    return _TEXT[move.card.index] if move.kind is Kind.CARD else str(move)


def _cards(cards: Iterable[Card]) -> list[str]:
    return [_TEXT[card.index] for card in cards]


def _plays(plays: Iterable[Play]) -> Turns:
    return [(seat, _TEXT[card.index]) for seat, card in plays]


def _received(view: View) -> list[str]:
    for giver, move in view.history:
        if move.kind is Kind.GIVE:
            gifts = zip(view.after(giver), move.cards, strict=True)
            return [str(card) for seat, card in gifts if seat == view.seat]
    return []


def _refused(view: View) -> dict[str, Why]:
    refusals = ((move, view.refusal(move)) for move in _tempting(view))
    return {_text(move): Refusal.of(broken).why() for move, broken in refusals if broken}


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
    conceding = [] if rules.concede == "no" else [CONCEDE]
    if view.phase is Phase.CONTRACT:
        raised = Move(Kind.CONTRACT, number=above)
        return [raised, *conceding] if rules.concede_after_gifts else [raised]
    if view.phase not in (Phase.GIVE, Phase.DISCARD):
        return []
    no_redeal = view.refusal(REDEAL)
    bid_too_high = no_redeal and no_redeal.reason == "musik_redeal_at_100"
    return [REDEAL, *conceding] if bid_too_high else conceding
