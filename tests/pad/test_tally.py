"""The pad scores as a game does, and points out only what cannot occur."""

import pytest

from tests.support import random_game
from tysiac import Game, Rules
from tysiac.language import catalogue
from tysiac.pad.entries import Pad, Row
from tysiac.pad.tally import tally


def pad(*rows, preset="standard", **options):
    rules = Rules.preset(preset, **options)
    usual = {"dealer": rules.players - 1, "bidder": 0, "contract": 100, "cards": (100, 20, 0)}
    rows = [Row(**usual | row) for row in rows]
    return Pad(names=Game(rules).names, rules=rules.options(), dealer=0, rows=rows)


def written_down(deal):
    outcome = deal.result.outcome
    empty = [seat for seat in deal.active if outcome.tricks[seat] and not outcome.cards[seat]]
    sitting = [outcome.marriages[s] * (s == deal.sitter) for s in range(deal.rules.players)]
    return {
        "dealer": deal.dealer,
        "bidder": outcome.bidder,
        "contract": outcome.contract,
        "conceded": outcome.ending == "conceded",
        "dark": outcome.dark,
        "cards": tuple(map(sum, zip(outcome.cards, sitting, strict=True))),
        "marriages": {str(marriage.suit or "aces"): marriage.seat for marriage in deal.marriages},
        "nines": next(iter(empty), None),
    }


@pytest.mark.parametrize("seed", range(40))
def test_a_real_game_written_down_scores_the_same_and_raises_no_doubt(seed):
    game = random_game(seed, deals=25, from_zero=True)
    deals = [deal for deal in game.deals if deal.result.outcome.ending != "redeal"]
    scored = tally(pad(*map(written_down, deals), **game.rules.options()))
    assert [each.result.standings for each in scored] == [deal.result.standings for deal in deals]
    assert scored[-1].result.winner == game.winner
    assert [each.doubts for each in scored if each.doubts] == []


DOUBTS = [
    ({}, {"cards": (100, 15, 0)}, ("sum", None, 115)),
    ({}, {"cards": (100, 19, 1)}, ("points", 2, 1)),
    ({}, {"contract": 90}, ("contract", None, 100)),
    ({}, {"contract": 410}, ("contract", None, 100)),
    ({"golden_round": True}, {"contract": 110}, ("contract", None, 120)),
    ({}, {"contract": 105}, ("step", None, 10)),
    ({}, {"marriages": {"H": 2}}, ("marriage", 2, None)),
    ({}, {"marriages": {"aces": 0}}, ("aces", 0, None)),
    ({"players": 4}, {"cards": (100, 20, 0, 30)}, ("musik", 3, 30)),
    ({}, {"dark": True, "contract": 120}, ("dark", 0, None)),
    ({}, {"conceded": True}, ("concede", 0, None)),
]


@pytest.mark.parametrize(("options", "row", "doubt"), DOUBTS)
def test_what_cannot_occur_is_pointed_out(options, row, doubt):
    assert tally(pad(row, **options))[0].doubts == (doubt,)
    assert f"pad.doubt.{doubt[0]}" in catalogue("en")


def test_a_trick_of_nines_allows_a_marriage_and_saves_a_bolt():
    (scored,) = tally(pad({"marriages": {"S": 2}, "nines": 2}, preset="russian"))
    assert (scored.doubts, scored.result.standings[2][:2]) == ((), (40, 0))


def test_rows_after_the_end_are_kept_but_not_counted():
    big = {"contract": 280, "marriages": {"H": 0, "D": 0}}
    *_, won, late = tally(pad(big, big, big, target=500))
    assert (won.result.winner, late.result.standings) == (0, won.result.standings)
    assert [doubt.code for doubt in late.doubts] == ["after_end"]
