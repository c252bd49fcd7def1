"""The open-cards solver, against brute force over the library's own rules."""

import itertools
import random

import numpy as np
import pytest

from tests.support import deck, random_move
from tysiac import Game, Rules, shuffled
from tysiac.bots.baselines.sampler.questions import BatchSolver, after_moves, first_lead
from tysiac.bots.kernels import mask_of
from tysiac.bots.search import hindsight
from tysiac.cards import ACES, COUPLES, PACK, SUITS
from tysiac.rules import OPTIONS
from tysiac.tricks import declares

PLAY_OPTIONS = [
    Rules(players=players, head_trick=head, trumping=trumping, ace_marriage=True, four_nines="no")
    for players, head, trumping in itertools.product((2, 3), (True, False), OPTIONS["trumping"])
]


def brute_force(deal, hero):
    if deal.turn is None:
        return deal.points[hero]
    values = [brute_force(deal.play(move), hero) for move in deal.legal_moves]
    return max(values) if deal.turn == hero else min(values)


def hands_of(deal):
    hands = [mask_of(deal.hands[seat]) for seat in deal.active]
    return np.array([[*hands, 0][:3]])


def ending(rng, rules, cards):
    """A random deal with this many cards left. Marriages are hoarded, so that endings have them."""
    pack = rng.sample(PACK, len(PACK))
    for place, card in enumerate(rng.choice((ACES, COUPLES[rng.choice(SUITS)]))):
        other = pack.index(card)
        pack[place], pack[other] = pack[other], pack[place]
    deal = Game(rules, dealer=rng.randrange(rules.players)).deal(pack).deals[-1]
    while deal.phase != "play" or sum(map(len, deal.hands)) > cards:
        hand = deal.hands[deal.turn]
        spare = [m for m in deal.legal_moves if not any(declares(rules, hand, c) for c in m.cards)]
        hoard = spare and deal.phase != "auction" and rng.random() < 0.8
        deal = deal.play(rng.choice(spare) if hoard else random_move(rng, deal))
    return deal


@pytest.mark.parametrize(
    "rules",
    [*PLAY_OPTIONS, Rules(players=4, four_nines="no")],
    ids=lambda rules: f"{rules.players}-{rules.head_trick}-{rules.trumping}",
)
def test_every_move_of_an_ending_is_worth_what_brute_force_finds(rules):
    rng, solver = random.Random(repr(rules)), BatchSolver(rules)  # One table serves every layout.
    for cards in (1, 2, 5, 7, 8, 8, 8, 8) if rules.players == 2 else (1, 3, 7, 8, 9, 9, 10, 11):
        deal = ending(rng, rules, cards)
        hero = rng.choice(deal.active)
        truth = np.array([brute_force(deal.play(move), hero) for move in deal.legal_moves])
        question = after_moves(deal, hands_of(deal), deal.legal_moves, hero)
        for target in (truth.max(), truth.min() + 1):
            assert list(BatchSolver(rules).reaches(question, target)[0]) == list(truth >= target)
        assert list(solver.points(question)[0]) == list(truth)


@pytest.mark.parametrize("rules", PLAY_OPTIONS[::3])
def test_the_best_line_of_a_whole_deal_is_legal_and_takes_what_it_promises(rules):
    rng = random.Random(repr(rules))
    for _ in range(4):
        deal = ending(rng, rules, 24)
        question = first_lead(rules, hands_of(deal)[None], deal.active.index(deal.bidder))
        promised = BatchSolver(rules).points(question)[0, 0]
        line = hindsight.best_line(deal)
        for seat, move in line.moves:
            values = hindsight.card_values(deal)
            assert seat == deal.turn
            assert values[move] == next(iter(values.values())) == promised
            deal = deal.play(move)
        assert deal.turn is None
        assert deal.points[deal.bidder] == line.points == promised


@pytest.mark.parametrize(("allowed", "points"), [(True, 100), (False, 0)])
def test_a_marriage_counts_on_the_first_lead_only_where_the_rules_allow(allowed, points):
    rules = Rules(first_lead_marriage=allowed)
    hands = [mask_of(deck(hand)[:2]) for hand in ("KH QH", "AH 10H", "JH 9H")]
    assert BatchSolver(rules).points(first_lead(rules, np.array([[hands]]), 0))[0, 0] == points


def test_hindsight_refuses_a_deal_that_is_not_being_played():
    with pytest.raises(ValueError, match="starts at the first lead, not in the phase 'auction'"):
        hindsight.best_line(Game().deal(shuffled(1)).deals[-1])


def test_a_budget_of_work_solves_the_first_layouts_only():
    rules, rng = Rules(four_nines="no"), random.Random(1)
    hands = np.array([hands_of(ending(rng, rules, 24)) for _ in range(12)])
    question = first_lead(rules, hands, 0)
    some, whole = BatchSolver(rules).points(question, work=1), BatchSolver(rules).points(question)
    assert 0 < len(some) < len(whole)
    assert some.tolist() == whole[: len(some)].tolist()
