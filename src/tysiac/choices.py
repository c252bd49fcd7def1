"""What the player on turn may do and why not, from nothing but that player's own knowledge."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations, permutations

from tysiac import auction
from tysiac.cards import NINES, card_points
from tysiac.moves import CONCEDE, DARK, LOOK, PASS, PLAYS, REDEAL, UNSEEN, Kind, Move
from tysiac.position import Cards, Phase, Position
from tysiac.refusals import IllegalMove
from tysiac.tricks import declares, playable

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
_PARTING = (Phase.GIVE, Phase.DISCARD)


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
        if move.kind in (Kind.REDEAL, Kind.CONCEDE):
            reason = self._why_no_redeal() if move.kind is Kind.REDEAL else self._why_no_conceding()
            return IllegalMove(reason) if reason else None
        kinds, otherwise = _EXPECTED[self.position.phase]
        if move.kind not in kinds or (move.kind is Kind.TAKE and move.number not in (1, 2)):
            return IllegalMove(otherwise)
        if move.kind is Kind.PASS and self._must_open():
            return IllegalMove("must_open")
        if move.kind in (Kind.BID, Kind.CONTRACT):
            return self._refuse_amount(move)
        return self._refuse_cards(move) if move.cards else None

    def _phase_moves(self) -> list[Move]:
        match self.position.phase:
            case Phase.DARK:
                return [LOOK, DARK]
            case Phase.AUCTION:
                bids = [Move(Kind.BID, number=bid) for bid in self._amounts()]
                return bids if self._must_open() else [PASS, *bids]
            case Phase.TAKE:
                return [Move(Kind.TAKE, number=1), Move(Kind.TAKE, number=2)]
            case Phase.GIVE:
                return [Move(Kind.GIVE, pair) for pair in permutations(self.hand, 2)]
            case Phase.DISCARD:
                return [Move(Kind.DISCARD, pair) for pair in combinations(self.hand, 2)]
            case Phase.CONTRACT:
                return [Move(Kind.CONTRACT, number=contract) for contract in self._amounts()]
        return self._card_moves()

    def _card_moves(self) -> list[Move]:
        at = self.position
        moves = [PLAYS[card] for card in playable(at.rules, self.hand, at.trick, at.trumps)]
        if self._why_no_declaring() is None:
            married = [card for card in self.hand if declares(at.rules, self.hand, card)]
            moves += [Move(Kind.MARRIAGE, (card,)) for card in married]
        return moves

    def _must_open(self) -> bool:
        return self.position.rules.forced_opening and not self.position.bid

    def _amounts(self) -> range:
        at = self.position
        amounts = auction.bids if at.phase is Phase.AUCTION else auction.contracts
        return amounts(at.rules, self.hand, at.bid)

    def _refuse_amount(self, move: Move) -> IllegalMove | None:
        rules, amounts, amount = self.position.rules, self._amounts(), move.number
        if amount in amounts:
            return None
        limit = auction.bid_limit(rules, self.hand)
        too_low = "bid_too_low" if move.kind is Kind.BID else "contract_too_low"
        faults = (
            (amount < amounts.start, IllegalMove(too_low, least=amounts.start)),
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
        if at.trick:
            return "marriage_not_on_lead"
        # Whoever leads to a later trick has just won one.
        return None if at.tricks or at.rules.first_lead_marriage else "marriage_too_early"

    def _why_committed(self) -> str | None:
        at = self.position
        if at.golden:
            return "golden_deal"
        return "dark_deal" if at.dark and self.seat == at.bidder else None

    def _why_no_redeal(self) -> str | None:
        return self._why_committed() or (None if self._has_poor_cards() else "no_redeal")

    def _has_poor_cards(self) -> bool:
        at, rules = self.position, self.position.rules
        if at.tricks:
            return False
        if at.phase in _PARTING:
            return card_points(self.musik) < rules.poor_musik
        nines = all(nine in self.hand for nine in NINES)
        if at.phase is Phase.AUCTION:
            weak = card_points(self.hand) < rules.weak_hand
            return not at.bids[self.seat] and (weak or (nines and rules.four_nines != "no"))
        after_gifts = at.phase is Phase.CONTRACT or bool(at.trick)
        return after_gifts and nines and rules.four_nines == "after_gifts"

    def _why_no_conceding(self) -> str | None:
        at, rules = self.position, self.position.rules
        if rules.concede == "no":
            return "no_conceding"
        if at.phase not in _PARTING:
            return "concede_too_late"
        limited = rules.barrel_attempts and rules.on_barrel(at.standings[self.seat].total)
        return self._why_committed() or ("concede_on_barrel" if limited else None)
