"""A real deal, entered card by card: the truth is never refused, and the impossible always is."""

import random

import pytest

from tests.coach.real_table import random_deal, real_deal, steps
from tysiac import IllegalMove, Rules
from tysiac.cards import PACK
from tysiac.choices import Choices
from tysiac.coach.asking.entries import enter, follow
from tysiac.coach.asking.questions import question
from tysiac.layouts import Layouts
from tysiac.protocol.ask import RealDeal, Subject
from tysiac.refusals import Refusal
from tysiac.view import view_of

HAND = "AH 10H AS 10S JS 9S 9D"


def entered(text, rules=None, dealer=2, **more):
    """Cards and moves with commas between, where a run of cards needs none."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    entries = [word for part in parts for word in ([part] if part[0].islower() else part.split())]
    return follow(RealDeal((rules or Rules()).options(), dealer, tuple(entries), **more))


def why_not(state, entry):
    """The reason that the question gives, which entering it must give too."""
    why = question(state).refused[entry]
    with pytest.raises((Refusal, IllegalMove)) as raised:
        enter(state, entry)
    refusal = raised.value if raised.type is Refusal else Refusal.of(raised.value)
    assert refusal.why() == why
    return why["reason"], dict(why["details"])


def test_what_a_seat_saw_is_never_refused_and_gives_its_real_view():
    subjects, choices = set(), 0
    for seed in range(40):
        positions = random_deal(seed)
        for state, asked, _ in steps(positions[-1]):
            subjects.add(asked.subject)
            real = positions[min(len(state.deal.history), len(positions) - 1)]
            if asked.subject is Subject.OVER:
                assert state.deal.result == real.result, seed
            elif asked.subject not in (Subject.HAND, Subject.MUSIK):
                assert state.view == view_of(real, 0), seed
                assert state.has_choice == (real.turn == 0 and len(real.legal_moves) > 1)
                choices += state.has_choice
    assert set(Subject) - subjects == {Subject.FULL_HAND, Subject.OWN_MUSIK, Subject.WINNING_BID}
    assert choices > 200


def test_another_s_move_is_allowed_exactly_when_some_layout_allows_it():
    refused = set()
    for seed in range(100, 120):
        for state, asked, _ in steps(random_deal(seed)[-1]):
            view = state.view
            if asked.subject is not Subject.PLAY or view.turn == 0 or len(view.hand) > 5:
                continue
            layouts = Layouts(view)
            possible = {
                str(move)
                for hands in filter(layouts.fits, layouts.candidates())
                for move in Choices(view, view.turn, hands[view.turn], ()).legal()
            }
            assert set(asked.allowed) == possible, seed
            assert set(map(str, PACK)) - possible == asked.refused.keys()
            refused |= {why["reason"] for why in asked.refused.values()}
    assert {"showed.follow_suit", "showed.head_trick", "would.follow_suit"} <= refused


def test_whatever_is_offered_is_taken_and_leads_to_the_end_of_the_deal():
    for seed in range(200, 220):
        rng, state = random.Random(seed), follow(real_deal(random_deal(seed)[0]))
        while (asked := question(state)).subject is not Subject.OVER:
            if asked.refused:
                why_not(state, rng.choice([*asked.refused]))
            state = enter(state, rng.choice(asked.allowed))
        assert state.deal.result, seed


def test_a_card_that_was_seen_is_refused_with_where_it_is():
    state = entered(f"{HAND}, bid 100, pass, pass")
    assert why_not(state, "AH") == ("dealt_to_you", {})
    assert why_not(enter(state, "AC"), "AC") == ("chosen", {})
    state = entered(f"{HAND}, bid 100, pass, pass, AC 9C JC, 9C JC, contract 100, AC")
    assert why_not(state, "AC") == ("played", {})
    assert why_not(state, "AH") == ("yours", {})
    assert why_not(state, "JC") == ("given", {"seat": 2})
    assert why_not(state, "KH") == ("would.follow_suit", {"seat": 1, "suit": "C", "trick": 1})


def test_a_card_is_refused_for_what_its_player_has_shown():
    opening = f"{HAND}, bid 100, pass, pass, AC 9C JC, 9C JC, contract 100"
    void = entered(f"{opening}, AH JD 9H, 10H")
    assert why_not(void, "KH") == ("showed.follow_suit", {"seat": 1, "suit": "H", "trick": 1})
    # The next player must then hold every heart that is left.
    assert why_not(enter(void, "QD"), "KS")[0] == "would.follow_suit"
    low = entered(f"{HAND}, bid 100, pass, pass, AC QC JD, 9D JD, contract 100, QC JC 10C, KH AH")
    assert why_not(low, "KC") == ("showed.head_trick", {"seat": 1, "suit": "C", "trick": 1})


def test_bids_and_cards_must_leave_a_marriage_for_a_high_bid():
    three_kings = "KD KC KS 9D 9C 9S AH"
    state = entered(f"{three_kings}, bid 100, bid 130")
    assert why_not(state, "bid 140") == ("too_high", {"seat": 2, "number": 140})
    musik = enter(enter(state, "pass"), "pass")
    assert why_not(musik, "KH") == ("against_bids", {})
    summed = question(entered(f"{three_kings}, bid 100", Rules(bid_limit="sum")))
    assert (summed.allowed[-1], [*summed.refused]) == ("bid 220", ["bid 230"])


@pytest.mark.parametrize(
    ("options", "dealer", "bid", "calls"),
    [
        ({}, 2, 110, "bid 110, pass, pass"),
        ({}, 0, 120, "bid 100, pass, bid 120, pass"),
        ({"dark_bid": True}, 2, 100, "look, bid 100, pass, pass"),
        ({"jump_bids": False}, 2, 120, "bid 100, pass, bid 110, bid 120, pass"),
        ({"jump_bids": False}, 2, 130, "bid 100, bid 110, bid 120, bid 130, pass, pass"),
    ],
)
def test_a_hand_with_the_musik_gets_the_quietest_auction(options, dealer, bid, calls):
    rules, hand = Rules(**options), "KH QH AH 10H AS 10S 9D"
    state = entered(f"AC {hand} 9C JC, 9C AC JC, bid {bid}", rules, dealer, with_musik=True)
    assert ", ".join(str(move) for _, move in state.view.history) == calls
    _, look, rest = calls.rpartition("look, ")
    assert state.view == entered(f"{look}{hand}, {rest}, 9C AC JC", rules, dealer).view
    assert state.has_choice


def test_a_winning_bid_that_no_auction_leads_to_is_refused():
    state = entered(f"{HAND} AC 9C JC, AC 9C", dealer=0, with_musik=True)
    assert why_not(state, "KH") == ("not_in_hand", {"card": "KH"})
    state = enter(state, "JC")
    assert question(state).allowed == ["bid 100", "bid 110", "bid 120"]
    for bid in (100, 130, 10**9):
        with pytest.raises(Refusal, match="no_auction"):
            enter(state, f"bid {bid}")


def test_two_players_start_from_twelve_cards():
    rules = Rules(players=2)
    cards = f"{HAND} AD 10D KD QD JD"
    state = entered(f"{cards}, QD JD, bid 100", rules, dealer=1, with_musik=True)
    assert (state.subject, len(state.view.legal_moves)) == (Subject.DISCARD, 66)
    assert why_not(state, "KH")[0] == "not_in_hand"
