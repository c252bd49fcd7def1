"""What `dumps` writes, `loads` gives back."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.support import dealt, play, positions
from tysiac import Game, Rules, dumps, loads
from tysiac.rules import OPTIONS

AWKWARD = [
    "",
    " ",
    "2",
    "deal",
    "Musik 1",
    "hand Ola",
    "names",
    "a: b",
    '"',
    "#",
    "Ola",
    "OLA",
    "\\",
]
NAME = st.text(st.characters(exclude_categories=["Cs"])) | st.sampled_from(AWKWARD)


@given(st.tuples(NAME, NAME, NAME))
@example(("x\ndeal\nhand 1: AH", "a, b; c", "\u2028\U000e0001\ufeff"))
@example(("Zosia", "zosia", "Player 1"))
def test_any_names_stay_text(names):
    game = play(dealt(names=names), "bid 100, pass")
    record = dumps(game)
    assert all(line.isprintable() for line in record.split("\n"))
    assert loads(record.encode()) == game


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_record_may_stop_at_any_move(players):
    for game in positions(players, Rules.preset("russian", players=players), deals=2):
        assert loads(dumps(game)) == game


def test_every_option_is_written_out():
    record = dumps(Game(Rules.preset("polish")))
    assert "polish" not in record
    assert [name for name in OPTIONS if f" {name}=" not in record] == []


def test_a_deal_is_written_a_trick_to_a_line():
    game = dealt("AH 10H KH QH JH 9H AD", names=("Ola", "Jan", "<b>"), scores=(10, -20, 0))
    game = play(game, "bid 100, pass, pass, give 9H JH, contract 100, AH, 9H, JH, marriage QH")
    assert dumps(game).partition("names")[2].splitlines() == [
        ': Ola, Jan, "<b>"',
        "scores: 10, -20, 0",
        "dealer: 3",
        "",
        "deal 1",
        "hand Ola: AH 10H KH QH JH 9H AD",
        "hand Jan: 10D KD QD JD 9D AC 10C",
        "hand 3: KC QC JC 9C AS 10S KS",
        "musik: QS JS 9S",
        "Ola: bid 100",
        "Jan: pass",
        "3: pass",
        "Ola: give 9H JH",
        "Ola: contract 100",
        "Ola: AH, 9H, JH",
        "Ola: marriage QH",
    ]
