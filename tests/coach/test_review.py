"""A deal's review and its steps, under any rules."""

import json
import random
from dataclasses import replace

import pytest

from tests.support import dealt, play, random_game, swap_unseen
from tysiac import Rules
from tysiac.bots import Bot
from tysiac.coach import review as reviewing
from tysiac.coach.hints import is_choice
from tysiac.coach.replay import positions, steps
from tysiac.coach.review import review_deal, stamp, total_split, winning_chances
from tysiac.protocol.base import plain
from tysiac.view import view_of

RULES = [Rules(), Rules.preset("polish", players=2), Rules.preset("russian", players=4), None]


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(RULES)))
def test_each_real_choice_is_graded_and_the_split_adds_up(seed, rules):
    deal = random_game(seed, rules, deals=1).deals[0]
    seat = deal.active[0]
    review = review_deal(deal, seat)
    choices = [
        (ply, move)
        for ply, (at, move) in enumerate(positions(deal))
        if at.turn == seat and is_choice(view_of(at, seat))
    ]
    assert [(each.ply, each.verdict.played.move) for each in review.decisions] == choices
    assert json.dumps(plain(review), allow_nan=False)
    changes = [line.change for line in deal.result.lines]
    others = (sum(changes) - changes[seat]) / (len(changes) - 1)
    split = total_split([review])
    assert split.cards + split.play + split.rest == pytest.approx(changes[seat] - others)
    assert split.play == pytest.approx(-sum(each.verdict.loss for each in review.decisions))


def test_a_strong_hand_is_luck_and_misplaying_it_is_not():
    hands = "AH 10H KH QH JH AD 10D", "KD JD KC JC KS JS 9S", "QD 9D QC 9C QS 10S 10C"
    game = play(dealt(*hands), "bid 100, pass, pass")
    game = play(game, "give KH AD, contract 100")
    while game.turn is not None:
        game = game.play(Bot("beginner", seed=0).choose(game.view(game.turn)))
    split = review_deal(game.deals[0], 0).split
    assert split.cards > 100
    assert split.play < -60


def test_a_review_is_the_same_whatever_the_others_held():
    game = play(dealt("AH 10H KH QH AD 9S JS"), "bid 100, pass, pass, give 9S JS, contract 140, AD")
    other = swap_unseen(game, 0, random.Random(1))
    one, two = (review_deal(each.deals[0], 0) for each in (game, other))
    assert len(one.decisions) == 4
    assert one.split is None
    assert [each.verdict for each in one.decisions] == [each.verdict for each in two.decisions]


def test_hindsight_is_a_legal_line_that_gives_the_points_it_claims():
    deal = random_game(5, Rules(), deals=1).deals[0]
    path = [at for at, _ in positions(deal)]
    cards = [each for each in review_deal(deal, deal.bidder).decisions if each.stage == "cards"]
    assert cards
    for decision in cards:
        at = path[decision.ply]
        for seat, move in decision.hindsight.line:
            assert at.turn == seat
            at = at.play(move)
        assert at.result.outcome.points(deal.bidder) == decision.hindsight.best
        assert decision.hindsight.played <= decision.hindsight.best


def test_steps_with_the_cards_closed_show_only_the_own_gift():
    game = play(dealt("AH 10H KH QH AD 9S JS"), "bid 100, pass, pass, give 9S JS, contract 140")
    while game.turn is not None:
        game = game.play(game.legal_moves[0])
    all_steps = plain(steps(game.deals[0], 2))
    assert len(all_steps) == len(game.deals[0].history) + 1
    assert (all_steps[3]["move"], all_steps[3]["seen"]) == ("give 9S JS", "give ?? JS")
    assert [bool(step["legal"]) for step in all_steps[:4]] == [False, False, True, False]
    assert all_steps[-1]["hands"] == [[], [], []]


@pytest.mark.parametrize(("round_bidder", "needed"), [(False, 140), (True, 135)])
def test_a_step_has_the_points_that_make_the_contract(round_bidder, needed):
    game = dealt("AH 10H KH QH AD 9S JS", rules=Rules(round_bidder=round_bidder))
    game = play(game, "bid 100, pass, pass, give 9S JS, contract 140")
    assert steps(game.deals[0], 0)[-1].needed == needed


def test_winning_chances_follow_the_totals_and_end_with_the_winner():
    game = dealt("AH 10H KH QH AD 10D AC", scores=(900, 300, 0))
    while game.turn is not None:
        game = game.play(Bot("beginner", seed=0).choose(game.view(game.turn)))
    before, after = winning_chances(game)
    assert before[0] > before[1] > before[2]
    assert sum(before) == pytest.approx(1, abs=0.01)
    assert after == (1, 0, 0)


def test_a_stamp_changes_with_the_deal_and_with_the_coach(monkeypatch):
    deal = random_game(1, Rules(), deals=1).deals[0]
    stamps = {stamp(deal), stamp(deal.restarted()), stamp(replace(deal, rules=Rules(target=500)))}
    monkeypatch.setattr(reviewing, "ENGINE_VERSION", "another")
    assert len({*stamps, stamp(deal)}) == 4
