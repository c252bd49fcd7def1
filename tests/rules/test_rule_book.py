"""What the page is told about the rules is what the rules do."""

import random

from tests.support import random_game, random_rules
from tysiac import Rules
from tysiac.protocol.rule_book import CONSEQUENCES, rule_book
from tysiac.rules import OPTIONS


def looked_up(rules):
    cases = [
        case for case in rule_book()["cases"] if case["when"].items() <= rules.options().items()
    ]
    return {name: value for case in cases for name, value in case["gives"].items()}


def test_each_consequence_lists_every_option_that_it_depends_on():
    rng = random.Random(1)
    for _ in range(300):
        rules = random_rules(rng)
        for work_out in CONSEQUENCES:
            assert work_out(rules).items() <= looked_up(rules).items(), rules


def test_the_numbers_follow_the_options():
    told = looked_up(Rules.preset("russian", players=4, target=500))
    assert [told[name] for name in ("barrel", "fall", "share")] == [380, 260, 40]
    assert (told["resets"], told["rounded"]) == ((-555,), [(25, 25), (43, 45)])
    assert told["following"]["allowed"] == ["10S", "QS"]
    assert looked_up(Rules(last_stretch=0))["barrel"] is None
    told = looked_up(Rules.preset("ukrainian", players=4, fine=100, round_bidder=True))
    assert [told[name] for name in ("fall", "share", "sitter_ace", "enough")] == [780, 60, 40, 118]
    assert looked_up(Rules(reset_minus_555=False))["resets"] == (555,)


def test_an_option_does_nothing_without_what_it_needs():
    for name, option in rule_book()["options"].items():
        for other, values in option["needs"].items():
            for lacking in set(OPTIONS[other]) - set(values):
                mixes = [Rules(**{other: lacking, name: value}) for value in option["values"]]
                games = [random_game(1, rules, deals=4) for rules in mixes]
                assert all(game.results == games[0].results for game in games), name
