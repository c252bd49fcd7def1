"""The opponent model reads and plays the other seats, and never the seat's own cards."""

from dataclasses import replace

import numpy as np

from tests.support import positions
from tysiac import Rules
from tysiac.bots.kernels import (
    OPPONENTS,
    Beliefs,
    DrawnLayouts,
    Knowledge,
    Playouts,
    SeatModel,
    policy_losses,
)
from tysiac.bots.levels import MASTER
from tysiac.position import Phase
from tysiac.view import view_of


def choices(players=3):
    games = (game for seed in range(3) for game in positions(seed, Rules(players=players), deals=1))
    return [game.view(game.turn) for game in games if len(game.legal_moves) > 1]


def beliefs(view, others):
    return Beliefs(
        DrawnLayouts(Knowledge(view), 60, seed=1), 2.0, others and (lambda _: SeatModel(others))
    )


def is_favourite(view, move, weights):
    return policy_losses(Knowledge(view, weights), first_cards=1)[move] == 0


def test_the_model_changes_the_weights_of_layouts_and_rules_none_out():
    view = next(view for view in choices() if len(view.tricks) == 2)
    own, modelled = (np.array(beliefs(view, others).weights) for others in (None, OPPONENTS))
    assert np.abs(own - modelled).sum() > 0.1
    assert modelled.all()


def test_in_a_playout_the_seat_plays_by_its_policy_and_the_others_by_the_model():
    view = next(view for view in choices() if view.phase is Phase.PLAY)
    move, playouts = view.legal_moves[0], Playouts(beliefs(view, OPPONENTS), temperature=0)
    playouts.add([move], 12)
    unlike = set()
    for number in range(12):
        played = playouts.deal(move, number)
        deal = played.restarted()
        for ply, (seat, card) in enumerate(played.history):
            if ply > len(view.history):
                used, unused = (None, OPPONENTS) if seat == view.seat else (OPPONENTS, None)
                assert is_favourite(view_of(deal, seat), card, used)
                if not is_favourite(view_of(deal, seat), card, unused):
                    unlike.add(seat)
            deal = deal.play(card)
    assert unlike == {0, 1, 2}


def test_a_table_of_two_goes_without_the_model():
    quick = replace(MASTER, layouts=20, playouts=1, plans=2)
    for view in choices(players=2):
        assert quick.choose(view, 1) == replace(quick, opponents=None).choose(view, 1)
