"""A trace says what the readable rules say of the same playout."""

import random

import pytest

from tests.support import positions
from tysiac.bots.kernels import among
from tysiac.bots.search.analysis import analyse
from tysiac.cards import PACK
from tysiac.position import Phase

COUNT = 6


def marked(playouts, playout):
    return playout in among(playouts, range(COUNT))


@pytest.mark.parametrize("seed", range(6))
def test_each_card_is_traced_to_its_trick(seed):
    games = [game for game in positions(seed, deals=4) if len(game.legal_moves) > 1]
    game = random.Random(seed).choice([g for g in games if g.deals[-1].phase is Phase.PLAY])
    view, moves = game.view(game.turn), game.legal_moves[:2]
    playouts = analyse(view, 0.1, only=moves).playouts
    traces, gone = playouts.traces(moves[0], COUNT), [card for _, card in view.trick]
    for playout in range(COUNT):
        deal = playouts.deal(moves[0], playout)
        assert marked(traces.made(), playout) == deal.result.outcome.made
        tricks = list(enumerate(deal.tricks, 1))[len(view.tricks) :]
        for number, trick in tricks:
            to_come = {card: seat for seat, card in trick.plays if card not in gone}
            assert {c for c in PACK if marked(traces.in_trick(c, number), playout)} == {*to_come}
            for card, seat in to_come.items():
                assert marked(traces.led(card), playout) == (card == trick.plays[0][1])
                assert marked(traces.wins(seat, card), playout) == (seat == trick.winner)
                assert marked(traces.together(card, trick.plays[-1][1]), playout)
                last = deal.tricks[-1].plays[-1][1]
                assert marked(traces.before(card, last), playout) == (number < len(deal.tricks))
