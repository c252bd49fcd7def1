"""Every reason is checked against the cards as they really lie, over random games and rules."""

import random
import re
from collections import Counter

import pytest

from tests.support import dealt, play, positions
from tysiac import Card, Move
from tysiac.cards import ACES, COUPLES, MARRIAGES, card_points, married_suits
from tysiac.coach.card_reasons import card_reasons
from tysiac.coach.hints import hint
from tysiac.coach.reasons import Reason, call_reasons, contract_reasons, gift_reasons
from tysiac.coach.words import hint_lines, reason_text
from tysiac.language import LANGUAGES, catalogue
from tysiac.scoring import Outcome, settle

REASONS = {
    "bid": call_reasons,
    "pass": call_reasons,
    "give": gift_reasons,
    "discard": gift_reasons,
    "contract": contract_reasons,
    "card": card_reasons,
    "marriage": card_reasons,
}
FROM_THE_SEARCH = {"higher_fails", "playing_on"}


class Truth:
    """Says whether a reason holds, from the whole deal and the rules engine alone."""

    def __init__(self, deal, move):
        self.deal, self.move, self.seat = deal, move, deal.turn
        self.after = deal.play(move)
        self.hand = deal.hands[self.seat]
        self.kept = [card for card in self.hand if card not in move.cards]
        self.aces = sum(card in ACES for card in self.hand)
        self.theirs = [c for seat in deal.after(self.seat) for c in deal.hands[seat]]

    def trick_ends(self, deal=None):
        deal = deal or self.after
        if not deal.trick:
            return [deal]
        cards = [move for move in deal.legal_moves if move.cards]
        return [end for move in cards for end in self.trick_ends(deal.play(move))]

    def taken_by(self, seat):
        return all(end.tricks[-1].winner == seat for end in self.trick_ends())

    def goes_out(self, seat, contract):
        each = range(self.deal.rules.players)
        cards = tuple(contract * (other == seat) for other in each)
        zeros, ones = (0,) * len(each), (1,) * len(each)
        made = Outcome(bidder=seat, contract=contract, cards=cards, marriages=zeros, tricks=ones)
        return settle(self.deal.rules, self.deal.standings, made).winner == seat

    def cheapest(self):
        return self.move.card.points == min(m.card.points for m in self.deal.legal_moves if m.cards)

    def holds(self, code, seat=None, suit=None, marriage=None, points=None, count=None):
        deal, move, me = self.deal, self.move, self.seat
        unmarried = not married_suits(self.hand)
        return {
            "bare_hand": lambda: unmarried and self.aces == 0,
            "weak_hand": lambda: unmarried and self.aces == 1,
            "no_marriage": lambda: unmarried,
            "outbids_winner": lambda: deal.bids[seat] == deal.bid and self.goes_out(seat, deal.bid),
            "only_as_bidder": lambda: deal.scores[me] >= deal.rules.barrel,
            "lowest_opening": lambda: (
                move.number == 100 and Move.parse("pass") not in deal.legal_moves
            ),
            "holds_marriage": lambda: (
                marriage in married_suits(self.hand) and points == MARRIAGES[marriage]
            ),
            "holds_aces": lambda: self.aces == count,
            "keeps_marriage": lambda: set(COUPLES[marriage]) <= set(self.after.hands[me]),
            "empties_suit": lambda: (
                suit in {c.suit for c in self.hand} - {c.suit for c in self.kept}
            ),
            "no_marriage_given": lambda: all(
                married_suits(deal.hands[s]) == married_suits(self.after.hands[s])
                for s in deal.after(me)
            ),
            "cheapest_cards": lambda: (
                max(c.points for c in move.cards) <= min(c.points for c in self.kept)
            ),
            "keeps_aces": lambda: sum(card in ACES for card in self.kept) == self.aces > 0,
            "wins_game": lambda: self.goes_out(me, move.number),
            "declares": lambda: (
                self.after.marriages[-1].points == points
                and (self.after.marriages[-1].suit or "aces") == marriage
            ),
            "makes_contract": lambda: (
                deal.points[me] < deal.contract
                and all(end.points[me] >= deal.contract for end in self.trick_ends())
            ),
            "wins_trick": lambda: self.taken_by(me),
            "wins_to_declare": lambda: (
                self.taken_by(me)
                and all(
                    Move.parse(f"marriage Q{marriage}") in end.legal_moves
                    for end in self.trick_ends()
                )
            ),
            "draws_trumps": lambda: move.card.suit is deal.trumps and not deal.trick,
            "top_card": lambda: not any(c.suit is suit and c < move.card for c in self.theirs),
            "bidder_void": lambda: all(card.suit is not suit for card in deal.hands[deal.bidder]),
            "cheap_lead": self.cheapest,
            "gives_least": self.cheapest,
            "feeds_partner": lambda: (
                deal.bidder not in (me, seat)
                and self.taken_by(seat)
                and points == card_points(move.cards) > 0
            ),
            "guards_ten": lambda: (
                Card("10", suit) in self.kept and sum(card.suit is suit for card in self.kept) == 2
            ),
        }[code]()


@pytest.fixture(scope="module")
def given():
    """Each reason given in a few hundred random deals, with the deal and the move."""
    found = []
    for seed in range(60):
        rng = random.Random(seed)
        for game in positions(seed):
            moves = [move for move in game.legal_moves if move.kind in REASONS]
            for move in {*moves[:1], *rng.sample(moves, min(len(moves), 3))}:
                reasons = REASONS[move.kind](game.view(game.turn), move)
                found += [(game.deals[-1], move, reason) for reason in reasons]
    return found


def test_every_reason_given_is_true(given):
    for deal, move, reason in given:
        assert Truth(deal, move).holds(reason.code, **reason.details), (reason, move, deal)


def test_every_reason_comes_up_and_has_words(given):
    worded = {key.split(".")[2] for key in catalogue("en") if key.startswith("coach.reason.")}
    assert set(Counter(reason.code for *_, reason in given)) == worded - FROM_THE_SEARCH
    for *_, reason in given[::7]:
        for language in LANGUAGES:
            assert not re.search("[{}]", reason_text(reason, "ABCD", language))


def test_a_void_is_named_only_once_it_has_shown():
    hands = ("AH 10H KH JH AD 10D 9S", "AC 10C KC QD JD AS QH", "QC JC 9C KD 10S KS QS", "9H 9D JS")
    game = play(dealt(*hands), "bid 100, pass, pass, give JS 9H, contract 100, 9S, AS, QS")
    void = Reason("bidder_void", {"suit": "C"})
    assert void not in card_reasons(game.view(1), Move.parse("AC"))
    game = play(game, "AC, 9C, 9D")
    assert void in card_reasons(game.view(1), Move.parse("10C"))


def test_a_hint_has_numbers_and_reasons_in_words():
    hands = ("AC KH QH 9D JD 9S JS", "AD 10D KD QD KC 9H JC", "AS 10S KS QS QC JH 9C")
    game = play(dealt(*hands), "bid 120, pass, pass, give 9S JS, contract 120, AC, JC, 9C")
    advice = hint(game.view(0))
    assert len(advice) == 3
    assert all(each.move in game.legal_moves and each.aim == "make" for each in advice)
    assert advice[0].chance > 0.95
    assert advice[0].points == pytest.approx(120, abs=12)
    text = "\n".join(hint_lines(advice, game.names, "en"))
    assert "100% to make the contract" in text
    assert "heart marriage" in text
