"""What the player on turn may do and why not, from nothing but that player's own knowledge."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from tysiac import auction
from tysiac.cards import NINES, PACK, Card, card_points
from tysiac.moves import (
    BIDS,
    CONCEDE,
    CONTRACTS,
    DARK,
    LOOK,
    PASS,
    PLAYS,
    REDEAL,
    UNSEEN,
    Kind,
    Move,
    with_cards,
)
from tysiac.position import Cards, Phase, Position
from tysiac.refusals import IllegalMove
from tysiac.rules import Rules
from tysiac.scoring import Standing, concessions_left
from tysiac.tricks import Play, declares, playable

# The kinds of move that each phase is for, and the refusal that any other gets.
_EXPECTED = {
    Phase.DARK: ((Kind.DARK, Kind.LOOK), "must_choose_dark"),
    Phase.AUCTION: ((Kind.BID, Kind.PASS), "must_bid"),
    Phase.TAKE: ((Kind.TAKE,), "must_take"),
    Phase.GIVE: ((Kind.GIVE,), "must_give"),
    Phase.DISCARD: ((Kind.DISCARD,), "must_discard"),
    Phase.CONTRACT: ((Kind.CONTRACT,), "must_contract"),
    Phase.PLAY: ((Kind.CARD, Kind.MARRIAGE), "must_play"),
}
_GIVING_UP = (Kind.REDEAL, Kind.CONCEDE)
_AMOUNTS = (Kind.BID, Kind.CONTRACT)
_PARTING = (Phase.GIVE, Phase.DISCARD)
_JACKS = tuple(card for card in PACK if card.rank == "J")


def why_no_conceding(rules: Rules, standing: Standing) -> str | None:
    """Return the reason why a bidder with this standing may not concede any deal, if any."""
    if rules.concede == "no":
        return "no_conceding"
    if concessions_left(rules, standing) == 0:
        return "concede_limit"
    limited = rules.barrel_attempts and rules.on_barrel(standing.total)
    return "concede_on_barrel" if limited and not rules.concede_on_barrel else None


def why_no_declaring(rules: Rules, trick: Sequence[Play], *, first_trick: bool) -> str | None:
    """Return the reason why the next card of this trick may not declare a marriage, if any."""
    if trick:
        return "marriage_not_on_lead"
    # Whoever leads to a later trick has just won one.
    return "marriage_too_early" if first_trick and not rules.first_lead_marriage else None


def poor_hand(rules: Rules, hand: Collection[Card]) -> str | None:
    """Return the option that allows a redeal for a hand as it was dealt, if one does."""
    if rules.four_nines != "no" and _holds(hand, NINES):
        return "four_nines"
    if rules.four_jacks and _holds(hand, _JACKS):
        return "four_jacks"
    return "weak_hand" if card_points(hand) < rules.weak_hand else None


def poor_musik(rules: Rules, musik: Collection[Card]) -> str | None:
    """Return the option that allows a redeal for this musik, if one does."""
    if card_points(musik) < rules.poor_musik:
        return "poor_musik"
    nines = sum(card in NINES for card in musik)
    return "musik_two_nines" if rules.musik_two_nines and nines >= 2 else None


def _holds(hand: Collection[Card], cards: Cards) -> bool:
    return all(card in hand for card in cards)


@dataclass(slots=True)
class Choices:
    """The turn of one seat."""

    position: Position
    seat: int
    hand: Cards
    musik: Cards

    def legal(self) -> tuple[Move, ...]:
        """List every legal move."""
        moves = self._phase_moves()
        if self._why_no_redeal() is None:
            moves.append(REDEAL)
        if self._why_no_conceding() is None:
            moves.append(CONCEDE)
        return tuple(moves)

    def refusal(self, move: Move) -> IllegalMove | None:
        """Return the rule that a move breaks, if any."""
        if move.kind in _GIVING_UP:
            reason = self._why_no_redeal() if move.kind is Kind.REDEAL else self._why_no_conceding()
            if reason == "concede_limit":
                return IllegalMove(reason, count=self.position.rules.concede_limit)
            return IllegalMove(reason) if reason else None
        kinds, otherwise = _EXPECTED[self.position.phase]
        if move.kind not in kinds or (move.kind is Kind.TAKE and move.number not in (1, 2)):
            return IllegalMove(otherwise)
        if move.kind is Kind.PASS and self._must_open():
            return IllegalMove("must_open")
        if move.kind in _AMOUNTS:
            return self._refuse_amount(move)
        return self._refuse_cards(move) if move.cards else None

    def redeal_cause(self) -> str | None:
        """Return the option that lets this seat ask for a redeal now, if one does."""
        return None if self._why_no_redeal() else self._poor_cards()

    def _phase_moves(self) -> list[Move]:
        match self.position.phase:
            case Phase.PLAY:
                return self._card_moves()
            case Phase.DARK:
                return [LOOK, DARK]
            case Phase.AUCTION:
                bids = [BIDS[bid] for bid in self._amounts()]
                return bids if self._must_open() else [PASS, *bids]
            case Phase.TAKE:
                return [Move(Kind.TAKE, number=1), Move(Kind.TAKE, number=2)]
            case Phase.GIVE:
                return [with_cards(Kind.GIVE, *pair) for pair in permutations(self.hand, 2)]
            case Phase.DISCARD:
                return [with_cards(Kind.DISCARD, *pair) for pair in combinations(self.hand, 2)]
            case Phase.CONTRACT:
                return [CONTRACTS[contract] for contract in self._amounts()]
        return []

    def _card_moves(self) -> list[Move]:
        at = self.position
        moves = [PLAYS[card] for card in playable(at.rules, self.hand, at.trick, at.trumps)]
        if self._why_no_declaring() is None:
            married = [card for card in self.hand if declares(at.rules, self.hand, card)]
            moves += [with_cards(Kind.MARRIAGE, card) for card in married]
        return moves

    def _must_open(self) -> bool:
        return self.position.rules.forced_opening and not self.position.bid

    def _why_no_bidding(self) -> str | None:
        at, first_hand = self.position, self.position.active[0]
        if at.bids[first_hand] and auction.unopposed(at.rules, at.scores, first_hand):
            return "unopposed"
        if auction.silenced(at.rules, at.standings[self.seat].total):
            return "silenced_opening" if self._must_open() else "silenced"
        return None

    def _amounts(self) -> range:
        at = self.position
        if at.phase is Phase.CONTRACT:
            return auction.contracts(at.rules, self.hand, at.bid, golden=at.golden)
        bids = auction.bids(at.rules, self.hand, at.bid)
        if self._why_no_bidding():
            return bids[:1] if self._must_open() else bids[:0]
        return bids

    def _refuse_amount(self, move: Move) -> IllegalMove | None:
        rules, amounts, amount = self.position.rules, self._amounts(), move.number
        if amount in amounts:
            return None
        if move.kind is Kind.BID and (reason := self._why_no_bidding()):
            details = {} if reason == "unopposed" else {"total": auction.SILENCE}
            return IllegalMove(reason, **details)
        opening = rules.open_at_100 and rules.jump_bids and not self.position.bid
        limit = auction.bid_limit(rules, self.hand)
        too_low = "bid_too_low" if move.kind is Kind.BID else "contract_too_low"
        faults = (
            (amount < amounts.start, IllegalMove(too_low, least=amounts.start)),
            (self.position.golden and not rules.golden_raise, IllegalMove("golden_no_raise")),
            (opening, IllegalMove("open_at_100")),
            (amount % rules.bid_step, IllegalMove("bid_step", step=rules.bid_step)),
            (amount > auction.TOP, IllegalMove("over_top")),
            (amount <= limit, IllegalMove("no_jump", least=amounts.start)),
            (limit == auction.UNMARRIED_LIMIT, IllegalMove("needs_marriage")),
        )
        broken = (refusal for fault, refusal in faults if fault)
        return next(broken, IllegalMove("over_limit", most=limit))

    def _refuse_cards(self, move: Move) -> IllegalMove | None:
        for card in move.cards:
            if card not in self.hand:
                return IllegalMove("not_in_hand", card=str(card or UNSEEN))
        if move.kind is Kind.CARD:
            return self._refuse_play(move)
        if move.kind is not Kind.MARRIAGE:
            return IllegalMove("same_card") if move.cards[0] is move.cards[1] else None
        if not declares(self.position.rules, self.hand, move.card):
            return IllegalMove("no_marriage", card=str(move.card))
        reason = self._why_no_declaring()
        return IllegalMove(reason) if reason else None

    def _refuse_play(self, move: Move) -> IllegalMove | None:
        at = self.position
        allowed = playable(at.rules, self.hand, at.trick, at.trumps)
        if move.card in allowed:
            return None
        due, same_suit = allowed[0].suit, move.card.suit is allowed[0].suit
        if due is at.trick[0][1].suit:
            reason = "head_trick" if same_suit else "follow_suit"
        else:
            reason = "must_overtrump" if same_suit else "must_trump"
        return IllegalMove(reason, cards=" ".join(map(str, allowed)), suit=due.value)

    def _why_no_declaring(self) -> str | None:
        at = self.position
        return why_no_declaring(at.rules, at.trick, first_trick=not at.tricks)

    def _why_committed(self) -> str | None:
        at = self.position
        if at.golden:
            return "golden_deal"
        return "dark_deal" if at.dark and self.seat == at.bidder else None

    def _why_no_redeal(self) -> str | None:
        at = self.position
        if reason := self._why_committed():
            return reason
        if self._poor_cards() is None:
            return "no_redeal"
        too_high = at.rules.musik_redeal_at_100 and at.bid > auction.OPENING
        return "musik_redeal_at_100" if too_high and at.phase in _PARTING else None

    def _poor_cards(self) -> str | None:
        at, rules = self.position, self.position.rules
        if at.tricks:
            return None
        if at.phase is Phase.AUCTION:
            return None if at.bids[self.seat] else poor_hand(rules, self.hand)
        if at.phase in _PARTING:
            return poor_musik(rules, self.musik)
        after_gifts = rules.four_nines == "after_gifts" and (at.phase is Phase.CONTRACT or at.trick)
        return "four_nines" if after_gifts and _holds(self.hand, NINES) else None

    def _why_no_conceding(self) -> str | None:
        at, rules = self.position, self.position.rules
        if rules.concede == "no":
            return "no_conceding"
        if at.phase in _PARTING or (at.phase is Phase.CONTRACT and rules.concede_after_gifts):
            return self._why_committed() or why_no_conceding(rules, at.standings[self.seat])
        return "concede_not_now" if rules.concede_after_gifts else "concede_too_late"
