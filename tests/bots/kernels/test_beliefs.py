"""Beliefs hold the truth, however oddly the others play, and nothing that the rules exclude."""

import numpy as np
import pytest

from tests.support import dealt, play, positions
from tysiac import Card, Move, Rules
from tysiac.bots.kernels import Beliefs, DrawnLayouts, Knowledge, cards_of, mask_of
from tysiac.bots.kernels.backends import prepared
from tysiac.bots.kernels.bindings.encoding import layout_of, place_of
from tysiac.bots.kernels.rules.bits import married
from tysiac.bots.kernels.rules.state import MUSIK, NOW, OTHER_MUSIK, PARTED
from tysiac.bots.kernels.visible import may_hold, must_hold
from tysiac.cards import PACK
from tysiac.edits import without_deal_in_play
from tysiac.layouts import Layouts
from tysiac.moves import Kind


def turns(seeds):
    for seed in seeds:
        for game in positions(seed, deals=2):
            if game.turn is not None:
                yield game, Knowledge(game.view(game.turn))


def inferred(holds, knowledge, seat):
    state = prepared(knowledge.states).view(np.recarray)[0]
    return set(cards_of(holds(state, knowledge.place, place_of(knowledge.view, seat))))


def replayed(game, layout):
    """The deal in play with the cards of a layout, by the library's own rules."""
    deal = game.deals[-1]
    musiks = [layout[MUSIK], layout[OTHER_MUSIK]][:: -1 if deal.taken else 1]
    cards = [card for mask in (*layout[:3], *musiks) for card in cards_of(mask)]
    other = without_deal_in_play(game).deal(cards)
    for _, move in deal.history:
        parted = tuple(PACK[card] for card in layout[PARTED:NOW])
        other = other.play(Move(move.kind, parted) if len(move.cards) == 2 else move)
    return other


def test_true_hands_are_within_what_is_known():
    for game, knowledge in turns(range(60)):
        deal = game.deals[-1]
        for seat in deal.after(deal.turn):
            held = set(deal.hands[seat])
            must, may = (inferred(holds, knowledge, seat) for holds in (must_hold, may_hold))
            assert must <= held <= may


def test_the_kernels_and_the_readable_rules_infer_the_same():
    for game, knowledge in turns(range(150)):
        view = knowledge.view
        if view.phase == "play":
            layouts = Layouts(view)
            for seat in view.after(view.seat):
                assert set(layouts.may_hold(seat)) == inferred(may_hold, knowledge, seat), game


def test_every_layout_drawn_is_a_legal_deal_with_the_same_view():
    for seed, (game, knowledge) in enumerate(turns(range(40))):
        view = knowledge.view
        for layout in DrawnLayouts(knowledge, 2, seed).rows:
            other = replayed(game, layout)
            seen = other.view(view.seat)
            assert (seen.hand, seen.history) == (view.hand, view.history)
            assert set(seen.musik) == set(view.musik)
            hands = [mask_of(other.deals[-1].hands[seat]) for seat in view.active]
            assert hands == list(layout[NOW : NOW + len(hands)])


def test_the_true_layout_keeps_some_weight_against_random_players():
    checked = 0
    for game, knowledge in turns(range(40)):
        deal = game.deals[-1]
        if len(deal.hands[deal.turn]) != 3:
            continue
        truth = prepared(layout_of(deal))
        parting = next(move for _, move in deal.history if move.kind in (Kind.GIVE, Kind.DISCARD))
        truth[PARTED:NOW] = [card.index for card in parting.cards]
        truth[NOW : NOW + len(deal.active)] = [mask_of(deal.hands[seat]) for seat in deal.active]
        drawn = DrawnLayouts(knowledge, 6000, seed=checked)
        assert (prepared(drawn.rows)[:, NOW:] == truth[NOW:]).all(1).any()
        drawn.rows = np.array([truth, drawn.rows[0]])
        alone = Beliefs(drawn, 3.0)
        assert alone.weights @ (prepared(alone.rows) == truth).all(1) > 0
        checked += 1
    assert checked > 100


def test_a_king_led_plainly_may_still_have_its_queen():
    game = dealt("AH KD QD AS 10S KS QS", "10H KH QH JD 9D JS 9S", "JH 9H AD 10D AC 10C KC")
    game = play(game, "bid 100, pass, pass, give JC 9C, contract 100, AH, QH, 9H, KD")
    assert Card.parse("QD") in inferred(may_hold, Knowledge(game.view(1)), 0)


@pytest.mark.parametrize(("head_trick", "may_hold_ace"), [(True, False), (False, True)])
def test_not_heading_denies_a_card_only_where_heading_is_a_rule(head_trick, may_hold_ace):
    hands = ("KH AD 10D KD QD JD 9D", "JH 9H AC 10C KC QC JC", "10H QH AS 10S KS QS JS")
    game = dealt(*hands, "AH 9C 9S", rules=Rules(head_trick=head_trick, hide_musik_at_100=True))
    game = play(game, "bid 100, pass, pass, give 9C 9S, contract 100, KH, 9H")
    assert (Card.parse("AH") in inferred(may_hold, Knowledge(game.view(2)), 1)) == may_hold_ace


def test_a_bid_over_120_proves_a_marriage_and_a_lower_one_suggests_it():
    game = play(dealt("KH QH AD 10D 9D 9C 9S", "AC JC JD JH QS QC QD"), "bid 130, pass")
    knowledge = Knowledge(game.view(2))
    hands = prepared(DrawnLayouts(knowledge, 300, seed=3).rows)[:, place_of(knowledge.view, 0)]
    assert married(hands).all()

    game = play(dealt("KH QH JD 10D 9D 9C 9S"), "bid 100, pass, bid 110")
    beliefs = Beliefs(DrawnLayouts(Knowledge(game.view(0)), 2000, seed=3), 3.0)
    passer, bidder = beliefs.weights @ (married(prepared(beliefs.rows)[:, 1:3]) > 0)
    assert bidder > 2 * passer


def test_with_no_limit_a_high_bid_proves_no_marriage():
    game = dealt("AH 10H AD 10D AC 10C JS", rules=Rules(bid_limit="none"))
    knowledge = Knowledge(play(game, "bid 200, pass").view(2))
    hands = prepared(DrawnLayouts(knowledge, 300, seed=3).rows)[:, place_of(knowledge.view, 0)]
    assert 0.5 < (married(hands) == 0).mean() < 1


@pytest.mark.parametrize(
    ("option", "scores"), [("silence", (0, -120, -120)), ("barrel_unopposed", (800, 0, 0))]
)
def test_a_pass_that_the_rules_force_says_nothing(option, scores):
    spreads = []
    for forced in (True, False):
        rules = Rules(four_nines="no", **{option: forced})
        game = dealt("KH QH JD 10D 9D 9C 9S", rules=rules, scores=scores)
        knowledge = Knowledge(play(game, "bid 100, pass, pass").view(0))
        spreads.append(np.ptp(Beliefs(DrawnLayouts(knowledge, 200, seed=3), 3.0).weights))
    assert spreads[0] == 0 < spreads[1]


@pytest.mark.parametrize("hidden", [True, False])
def test_a_musik_taken_in_the_dark_is_not_known_where_it_is_hidden(hidden):
    game = dealt(rules=Rules(dark_bid=True, dark_hides_musik=hidden))
    game = play(game, "dark, pass, pass, give AH 10H, contract 120, KH")
    musiks = prepared(DrawnLayouts(Knowledge(game.view(1)), 50, seed=3).rows)[:, MUSIK]
    assert (len(set(musiks)) > 1) == hidden
