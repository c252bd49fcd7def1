"""Beliefs hold the truth, however oddly the others play, and nothing that the rules exclude."""

import numpy as np
import pytest

from tests.support import dealt, play, positions
from tysiac import Card, Move, Rules
from tysiac.bots.beliefs import Beliefs
from tysiac.bots.encoding import layout_of, place_of
from tysiac.bots.kernels.bits import cards_of, married, mask_of
from tysiac.bots.kernels.play import MUSIK, NOW, OTHER_MUSIK, PARTED
from tysiac.bots.knowledge import Knowledge
from tysiac.bots.mind import mind_of, weights_for
from tysiac.cards import PACK
from tysiac.moves import Kind


def turns(seeds):
    for seed in seeds:
        for game in positions(seed, deals=2):
            if game.turn is not None:
                yield game, Knowledge(game.view(game.turn))


def replayed(game, layout):
    """The deal in play with the cards of a layout, by the library's own rules."""
    deal = game.deals[-1]
    musiks = [layout[MUSIK], layout[OTHER_MUSIK]][:: -1 if deal.taken else 1]
    cards = [card for mask in (*layout[:3], *musiks) for card in cards_of(mask)]
    other = game._with(game.deals[:-1]).deal(cards)
    for _, move in deal.history:
        parted = tuple(PACK[card] for card in layout[PARTED:NOW])
        other = other.play(Move(move.kind, parted) if len(move.cards) == 2 else move)
    return other


def test_true_hands_are_within_what_is_known():
    for game, knowledge in turns(range(60)):
        deal = game.deals[-1]
        for seat in deal.after(deal.turn):
            held = set(deal.hands[seat])
            assert set(knowledge.must_hold(seat)) <= held <= set(knowledge.may_hold(seat))


def test_every_layout_drawn_is_a_legal_deal_with_the_same_view():
    rng = np.random.default_rng(1)
    for game, knowledge in turns(range(40)):
        view = knowledge.view
        for layout in knowledge.layouts(2, rng):
            other = replayed(game, layout)
            seen = other.view(view.seat)
            assert (seen.hand, seen.history) == (view.hand, view.history)
            assert set(seen.musik) == set(view.musik)
            hands = [mask_of(other.deals[-1].hands[seat]) for seat in view.active]
            assert hands == list(layout[NOW : NOW + len(hands)])


def test_the_true_layout_keeps_some_weight_against_random_players():
    rng, checked = np.random.default_rng(2), 0
    for game, knowledge in turns(range(40)):
        deal = game.deals[-1]
        if len(deal.hands[deal.turn]) != 3:
            continue
        truth = layout_of(deal)
        parting = next(move for _, move in deal.history if move.kind in (Kind.GIVE, Kind.DISCARD))
        truth[PARTED:NOW] = [card.index for card in parting.cards]
        truth[NOW : NOW + len(deal.active)] = [mask_of(deal.hands[seat]) for seat in deal.active]
        drawn = knowledge.layouts(6000, rng)
        assert (drawn[:, NOW:] == truth[NOW:]).all(1).any()
        alone = Beliefs.weighed(knowledge, np.array([truth, drawn[0]]), mind(deal), 3.0, 0.0, rng)
        assert alone.weights[0] > 0
        checked += 1
    assert checked > 100


def mind(deal):
    return mind_of(weights_for(deal.rules.players))


def test_a_king_led_plainly_may_still_have_its_queen():
    game = dealt("AH KD QD AS 10S KS QS", "10H KH QH JD 9D JS 9S", "JH 9H AD 10D AC 10C KC")
    game = play(game, "bid 100, pass, pass, give JC 9C, contract 100, AH, QH, 9H, KD")
    assert Card.parse("QD") in Knowledge(game.view(1)).may_hold(0)


@pytest.mark.parametrize(("head_trick", "may_hold_ace"), [(True, False), (False, True)])
def test_not_heading_denies_a_card_only_where_heading_is_a_rule(head_trick, may_hold_ace):
    hands = ("KH AD 10D KD QD JD 9D", "JH 9H AC 10C KC QC JC", "10H QH AS 10S KS QS JS")
    game = dealt(*hands, "AH 9C 9S", rules=Rules(head_trick=head_trick, hide_musik_at_100=True))
    game = play(game, "bid 100, pass, pass, give 9C 9S, contract 100, KH, 9H")
    assert (Card.parse("AH") in Knowledge(game.view(2)).may_hold(1)) == may_hold_ace


def test_a_bid_over_120_proves_a_marriage_and_a_lower_one_suggests_it():
    game = play(dealt("KH QH AD 10D 9D 9C 9S", "AC JC JD JH QS QC QD"), "bid 130, pass")
    knowledge, rng = Knowledge(game.view(2)), np.random.default_rng(3)
    hands = knowledge.layouts(300, rng)[:, place_of(knowledge.view, 0)]
    assert married(hands).all()

    game = play(dealt("KH QH JD 10D 9D 9C 9S"), "bid 100, pass, bid 110")
    beliefs = Beliefs.of(Knowledge(game.view(0)), mind(game.deals[-1]), 2000, 3.0, rng)
    passer, bidder = beliefs.weights @ (married(beliefs.layouts[:, 1:3]) > 0)
    assert bidder > 2 * passer
