"""Why a move or a request is refused, as a code that a page can translate."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypedDict

REASONS = {
    "unreadable": "{text} is not a move",
    "no_deal": "no deal is in play",
    "deal_in_play": "the deal in play must be finished first",
    "game_over": "the game is over",
    "not_your_turn": "it is not your turn",
    "must_choose_dark": "choose dark or look before you see your cards",
    "must_bid": "the auction is on: bid or pass",
    "must_take": "take musik 1 or musik 2",
    "must_give": "give one card to each opponent",
    "must_discard": "discard two cards",
    "must_contract": "name the contract",
    "must_play": "play a card",
    "must_open": "the first hand must open with 100 or more",
    "silenced": "on {total} or less you may not bid",
    "silenced_opening": "on {total} or less you may only open with 100",
    "unopposed": "nobody may outbid a first hand who is alone in the last stretch",
    "open_at_100": "the first bid must be exactly 100",
    "golden_no_raise": "the golden round's 120 may not be raised",
    "bid_too_low": "a bid must be at least {least}",
    "contract_too_low": "the contract must be at least the winning bid, {least}",
    "bid_step": "bids and contracts go in multiples of {step}",
    "no_jump": "there are no jump bids: the next bid is {least}",
    "needs_marriage": "going over 120 needs a marriage in hand",
    "over_limit": "the limit is 120 plus the marriages in hand: {most}",
    "over_top": "400 is the top",
    "not_in_hand": "{card} is not in your hand",
    "same_card": "two different cards are needed",
    "follow_suit": "you must follow suit: play {cards}",
    "head_trick": "you must head the trick: play {cards}",
    "must_trump": "without the suit led you must play a trump: {cards}",
    "must_overtrump": "without the suit led you must head the trick with a trump: {cards}",
    "marriage_not_on_lead": "a marriage is declared by leading, not by following",
    "marriage_too_early": "you must win a trick before declaring a marriage",
    "no_marriage": "{card} is not part of a marriage in your hand",
    "no_redeal": "these rules give you no redeal now",
    "musik_redeal_at_100": "a musik may be redealt only after a winning bid of 100",
    "no_conceding": "these rules have no conceding",
    "concede_too_late": "only the bidder may concede, instead of parting with two cards",
    "concede_not_now": "only the bidder may concede, between the musik and naming the contract",
    "concede_limit": "you have used all your concessions: the limit is {count} in a game",
    "concede_on_barrel": "you may not concede on a barrel with limited attempts",
    "dark_deal": "after a dark bid you may not concede or redeal",
    "golden_deal": "a golden deal has no conceding or redeal",
}


class IllegalMove(ValueError):
    """A move that the rules forbid. ``reason`` is its code, and ``details`` fill its message."""

    def __init__(self, reason: str, /, **details: int | str) -> None:
        super().__init__(REASONS[reason].format(**details))
        self.reason = reason
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self.reason, self.details)


def _rebuild(reason: str, details: dict[str, int | str]) -> IllegalMove:
    return IllegalMove(reason, **details)


class Why(TypedDict):
    """The message is ``area.reason`` in the catalogues, filled from the details."""

    area: str
    reason: str
    details: Mapping[str, object]


class Refusal(Exception):
    """A request that changed nothing. A code that names no area is in ``server``."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    @staticmethod
    def of(broken: IllegalMove) -> Refusal:
        return Refusal(f"refusal.{broken.reason}", **broken.details)

    @staticmethod
    def caused_by(code: str, error: ValueError) -> Refusal:
        """Quote the error as `cause`. It may repeat any input, so it is escaped and cut short."""
        return Refusal(code, cause=ascii(str(error))[1:-1][:600])

    def why(self) -> Why:
        area, reason = self.code.split(".", 1) if "." in self.code else ("server", self.code)
        return {"area": area, "reason": reason, "details": self.details}
