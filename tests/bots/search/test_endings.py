"""From `club` up, no card in the last three tricks is one that another always equals or beats."""

from itertools import islice

import pytest

from tests.bots.search.audit import cost, endings
from tests.support import dealt, play, positions
from tysiac import Move, Rules
from tysiac.bots import OPPONENTS, Bot
from tysiac.bots.kernels import Knowledge
from tysiac.bots.search.endings import dominated

FROM_CLUB_UP = OPPONENTS[OPPONENTS.index("club") :]
# The hands, the moves so far, a card that the network alone would play, and the edge that it costs.
SLIPS = [
    (
        "AH KH 9H QD 10C KC 9S / JH AD JD 9D JC 9C JS / 10H QH 10D KD AC AS KS",
        """give 9S 10S, contract 100, AH, JH, QH, marriage QC, JC, AC, KD, QD, AD, 9S, AS, QS,
        KS, KC, JS""",
        ("10C", 147.5),
    ),
    (
        "AH AD KD JD 9D JC 10S / 10H JH 10D 10C 9C AS 9S / QH 9H QD AC KC QC QS",
        """give JC KH, contract 100, KS, AS, QS, 9C, AC, 9D, marriage QH, AH, JH, AD, 10D, QD,
        KD, 10H, 9H""",
        ("9S", 30),
    ),
    (
        "QH JH 10D JD AC 10C JC / AH 10H 9H QD AS QS 9S / KH AD KD 9D KC 10S JS",
        """give JD 10D, contract 100, AC, JD, KC, 10C, QD, KH, QC, 9S, KD, JC, QS, 10D, 9C, 9H,
        9D, KS, AS""",
        ("JS", 31.7),
    ),
    (
        "10D KD QD JD JC 10S KS / 10H KH QH JH 10C 9C AS / AH AD 9D AC KC QC QS",
        """give KS JD, contract 100, JS, KS, QS, AS, 9D, 10S, marriage QH, AH, 9H, marriage QC,
        JC, 10C, 10H, AC, 10D""",
        ("AD", 25),
    ),
    (
        "AH 10H QH 9H AD AC QC / KH JH 10D 9D KS QS 9S / KD JD 10C KC JC 9C 10S",
        "give JS QD, contract 100, AH, JH, JC, 10H, KH, 9C, 9H, 9S, JD, QH, JS, QD, AC, QS, KC",
        ("QC", 20.5),
    ),
    (
        "10H JD AC 10C QC KS JS / QH AD KD KC JC 9C QS / AH JH 10D QD 9D AS 10S",
        "give 9S JD, contract 100, AC, 9C, JD, 10C, JC, 9D, KH, QH, AH, AS, JS, 9S, 10S, KS, QS",
        ("QD", 21.25),
    ),
    (
        "QH AD 10D 9D AC AS 9S / JH QD JD QC KS QS JS / AH KH 9H KD KC JC 10S",
        """give 10H QH, contract 100, AD, QD, KD, 10D, JD, 9H, AS, JS, 10S, 9D, JH, JC, 10C,
        QC, KC, 9C""",
        ("10H", 48.75),
    ),
    (
        "KH 9H AD JD 10C KC 9C / QH 10D KD 9D QC 10S 9S / AH 10H QD JC KS QS JS",
        "give JH KH, contract 100, 10C, QC, JC, AC, QH, QD, KC, 9D, JS, 9C, 10D, KH, AD, KD, KS",
        ("9H", 27),
    ),
]


def view_after(hands, moves, **start):
    game = play(dealt(*hands.split("/"), **start), f"bid 100, pass, pass, {moves}")
    return game.view(game.turn)


@pytest.mark.parametrize(("hands", "moves", "slip"), SLIPS)
def test_the_audit_finds_a_known_slip_and_no_level_makes_one(hands, moves, slip):
    view, (card, points) = view_after(hands, moves), slip
    assert cost(view, Move.parse(card)) == pytest.approx(points, abs=0.05)
    for level in FROM_CLUB_UP:
        assert cost(view, Bot(level, seed=1).choose(view)) == 0


def test_the_kernels_find_the_cards_that_the_audit_does_under_any_rules():
    views = [
        game.view(game.turn)
        for seed in range(14)
        for game in positions(seed, deals=1)
        if game.turn is not None
    ]
    late = [v for v in views if v.tricks and len(v.hand) <= 3 and len(v.legal_moves) > 1]
    found = [dominated(Knowledge(view)) for view in late]
    assert found == [{move for move in view.legal_moves if cost(view, move)} for view in late]
    assert sum(map(bool, found)) > 5
    assert {view.rules.players for view in late} == {2, 3, 4}


@pytest.mark.parametrize("opponent", FROM_CLUB_UP)
def test_no_habit_leads_to_a_dominated_card(opponent):
    views = islice(endings(Rules(), seed=2), 400)
    traps = [(view, poor) for view in views if (poor := dominated(Knowledge(view)))]
    assert len(traps) > 100
    assert [view for view, poor in traps if Bot(opponent, seed=1).choose(view) in poor] == []


def test_casual_still_slips():
    views = islice(endings(Rules(), seed=1), 60)
    assert any(cost(view, Bot("casual", seed=1).choose(view)) for view in views)
