"""Before it names a contract, `master` allows for defences that the network would miss."""

from dataclasses import replace

from tests.support import dealt, play
from tysiac import Rules
from tysiac.bots.levels import MASTER

TRUSTING = replace(MASTER, defences_found=0)


def contracts(style, hand, musik, gifts):
    game = dealt(hand, "", "", musik, rules=Rules.preset("russian", concede="no"))
    view = play(game, f"bid 100, pass, pass, give {gifts}").view(0)
    return [style.choose(view, seed).number for seed in range(5)]


def test_a_contract_that_needs_the_defenders_help_is_named_lower():
    deal = "10H 9H AD KD KC 10S KS", "AH KH QD", "10S KS"
    assert max(contracts(MASTER, *deal)) <= 140 < max(contracts(TRUSTING, *deal))


def test_a_contract_that_no_defence_beats_is_named_in_full():
    assert contracts(MASTER, "AH 10H KH QH AD 10D 9S", "AS 10S 9C", "9S 9C") == [220] * 5
