"""A deal's note can be read without its game."""

import json
from dataclasses import replace
from types import SimpleNamespace

from tests.support import random_game
from tysiac import Rules
from tysiac.table.notes import deal_of, of_deals


def through_json(deal):
    (note,) = of_deals(SimpleNamespace(deals=[deal], names=()))
    return deal_of(json.loads(json.dumps(note)))


def test_a_kept_deal_reads_back_the_same_under_any_rules():
    for seed in range(30):
        for deal in random_game(seed).deals:
            assert through_json(deal) == deal


def test_a_kept_result_stands_when_its_moves_no_longer_replay():
    deal = random_game(0, Rules(), deals=1).deals[0]
    assert through_json(replace(deal, history=deal.history[::-1])).result == deal.result
