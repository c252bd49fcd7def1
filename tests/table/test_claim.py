"""Playing out the rest, against brute force on the engine itself."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from tests.support import play, positions, random_move, swap_unseen
from tysiac import Game, IllegalMove, Move, Rules, shuffled
from tysiac.deal import Deal
from tysiac.game import with_deals
from tysiac.layouts import Layouts
from tysiac.moves import Kind
from tysiac.scoring import Standing
from tysiac.table.claim import QUICK, is_settled


def turns(seeds, cards):
    """Positions from random games under random rules, with so many cards in the hand on turn."""
    for seed in seeds:
        for game in positions(seed, deals=1):
            deal = game.deals[-1] if game.deals else None
            if deal and deal.phase == "play" and len(deal.hands[deal.turn]) in cards:
                yield game


def endings(game):
    if game.turn is None:
        return {(game.standings, game.winner)}
    return set().union(*(endings(game.play(move)) for move in game.legal_moves))


def worlds(game):
    """A game for each way the hands can lie, found by dealing and replaying every candidate."""
    deal, view = game.deals[-1], game.view(game.turn)
    first, *second = view.after(view.seat)
    unseen = [card for seat in (first, *second) for card in deal.hands[seat]] + [*deal.leftovers]
    for chosen in combinations(unseen, len(deal.hands[first])):
        rest = [card for card in unseen if card not in chosen]
        hands = {view.seat: view.hand, first: chosen, **dict.fromkeys(second, rest)}
        for pack, parted in packs(deal, hands, rest):
            if (world := replayed(deal, pack, parted)) and world.view(view.seat) == view:
                yield world
                break


def packs(deal, hands, on_table):
    kept = {seat: list(hand) for seat, hand in hands.items()}
    for seat, move in deal.history:
        if move.kind in (Kind.CARD, Kind.MARRIAGE):
            kept[seat].append(move.card)
    if len(hands) == 2:
        partings = combinations(on_table, 2)
    else:
        left, right = deal.after(deal.bidder)
        partings = ((one, other) for one in kept[left] for other in kept[right])
    for parted in partings:
        dealt = {seat: [c for c in cards if c not in parted] for seat, cards in kept.items()}
        taken = [*dealt[deal.bidder], *parted]
        # A hidden musik follows a bid of 120 at most, so any of the bidder's cards will do for it.
        musik = deal.musik if set(deal.musik) <= set(taken) else taken[: len(deal.musik)]
        dealt[deal.bidder] = [card for card in taken if card not in musik]
        musiks = [musik]
        if len(hands) == 2:
            musiks.insert(1 - deal.taken, [card for card in on_table if card not in parted])
        packets = [*(dealt[seat] for seat in deal.active), *musiks]
        yield [card for packet in packets for card in packet], parted


def replayed(deal, pack, parted):
    world = Game(deal.rules, deal.dealer, deal.scores).deal(pack)
    try:
        for _, move in deal.history:
            world = world.play(Move(move.kind, parted) if len(move.cards) == 2 else move)
    except IllegalMove:
        return None
    return world


def as_sets(hands):
    return tuple(map(frozenset, hands))


def test_the_answer_is_exact_in_short_endings():
    answers = []
    for game in random.Random(1).sample(list(turns(range(60), (2, 3))), 60):
        view, possible = game.view(game.turn), list(worlds(game))
        layouts = Layouts(view)
        found = {as_sets(hands) for hands in layouts.candidates() if layouts.fits(hands)}
        assert found == {as_sets(world.deals[-1].hands) for world in possible}
        answers.append(is_settled(view))
        assert answers[-1] == all(len(endings(world)) == 1 for world in possible)
    assert 3 < sum(answers) < len(answers) - 3


@pytest.mark.parametrize(
    ("options", "number", "scores"),
    [
        ({"bolts": "in_a_row", "bolt_for": "no_points", "bidder_bolts": True}, 9, (0, 900, 900)),
        ({"round_bidder": True, "bid_step": 5, "rounding": 10}, 9, (900, 900, 900)),
        ({"golden_round": True, "golden_wipe": True, "bolts": "total"}, 2, (0, 0, 0)),
    ],
    ids=["bolts for no points", "a rounded bidder", "the last golden deal"],
)
def test_the_answer_is_exact_where_a_house_rule_changes_what_matters(options, number, scores):
    rules, answers = Rules(**options), []
    for seed in range(40):
        rng, standings = random.Random(seed), tuple(Standing(total, 1) for total in scores)
        deal = Deal.start(rules, seed % 3, standings, number, shuffled(seed))
        game = with_deals(Game(rules), (deal,))
        while game.turn is not None and len(game.view(game.turn).hand) != 2:
            game = game.play(random_move(rng, game))
        if game.turn is not None:
            layouts = Layouts(game.view(game.turn))
            fitting = filter(layouts.fits, layouts.candidates())
            possible = (with_deals(game, (replace(game.deals[0], hands=h),)) for h in fitting)
            answers.append(is_settled(layouts.view))
            assert answers[-1] == all(len(endings(world)) == 1 for world in possible)
    assert 0 < sum(answers) < len(answers)


def test_a_settled_deal_scores_the_same_however_it_is_played():
    rng, settled = random.Random(2), 0
    for game in turns(range(300, 380), range(4, 11)):
        if is_settled(game.view(game.turn), 10 * QUICK):
            settled += 1
            for world in filter(None, (game, swap_unseen(game, game.turn, rng))):
                assert len({played_at_random(world, rng) for _ in range(10)}) == 1
    assert settled > 10


def played_at_random(game, rng):
    while game.turn is not None:
        game = game.play(rng.choice(game.legal_moves))
    return game.standings


@pytest.mark.parametrize(("contract", "settled"), [(120, True), (130, False)])
def test_the_player_s_own_choice_to_declare_counts(contract, settled):
    pack = "AH 10H KH QH JH 9H 9S  10D KD QD 10C KC QC JS  JD 9D JC 9C AS 10S KS  AD AC QS"
    game = Game(Rules(), dealer=2).deal(pack)
    for move in ("bid 100", "pass", "pass", "give QS 9S", f"contract {contract}"):
        game = game.play(move)
    assert is_settled(game.view(0)) is settled


@pytest.mark.parametrize("free", [True, False])
def test_nothing_matters_where_a_contract_gains_nothing_and_a_miss_is_free(free):
    pack = "AH 10H KH QH JH 9H 9S  10D KD QD 10C KC QC JS  JD 9D JC 9C AS 10S KS  AD AC QS"
    rules = Rules(barrel_attempts=3, barrel_holds=True, barrel_free_misses=free)
    game = Game(rules, dealer=2, scores=(800, 0, 0)).deal(pack)
    game = play(game, "bid 100, pass, pass, give QS 9S, contract 130")
    assert is_settled(game.view(0)) is free
