"""Records written by each release open whole in every later one. Never edit these files."""

from pathlib import Path

import pytest

from tysiac import Rules, dumps, loads

FOLDER = Path(__file__).with_name("released")
WRITTEN = {
    "1.0.0-four-players.txt": {
        "rules": Rules.preset(
            "russian", players=4, target=500, dark_bid=True, ace_marriage=True, weak_hand=18
        ),
        "names": ("Аня", 'Jan "Lis", Jr.', "Zosia", "#2"),
        "scores": (-40, 500, 380, 280),
        "winner": 1,
        "turn": None,
        "moves": 338,
    },
    "1.0.0-two-players.txt": {
        "rules": Rules.preset("polish", players=2, golden_round=True),
        "names": ("Ola", "Michał"),
        "scores": (640, 35),
        "winner": None,
        "turn": 0,
        "moves": 83,
    },
    "1.1.0-four-players.txt": {
        "rules": Rules.preset(
            "polish", players=4, bid_limit="none", concede_limit=1, round_bidder=True
        ),
        "names": ("Ola", "Jan", "Ewa", "Іра"),
        "scores": (90, 110, -60, 120),
        "winner": None,
        "turn": 2,
        "moves": 75,
    },
    "1.1.0-ukrainian.txt": {
        "rules": Rules.preset("ukrainian", target=500, silence=True, four_jacks=True),
        "names": ("Оксана", "Тарас", "Zosia"),
        "scores": (380, 500, -280),
        "winner": 1,
        "turn": None,
        "moves": 398,
    },
    "1.2.0-russian.txt": {
        "rules": Rules.preset("russian", target=500, fine=100, open_gifts=True),
        "names": ("Оля", "Jan", "Бабуся"),
        "scores": (-40, -55, 40),
        "winner": None,
        "turn": None,
        "moves": 89,
    },
}


@pytest.mark.parametrize("name", WRITTEN)
def test_a_released_record_opens_whole(name):
    game, expected = loads((FOLDER / name).read_bytes()), dict(WRITTEN[name])
    assert sum(len(deal.history) for deal in game.deals) == expected.pop("moves")
    assert {field: getattr(game, field) for field in expected} == expected


@pytest.mark.parametrize("name", WRITTEN)
def test_a_released_record_is_written_again_as_it_was_below_its_rules(name):
    record = (FOLDER / name).read_text(encoding="utf-8")
    again = dumps(loads(record))
    assert again.partition("\nnames: ")[2] == record.partition("\nnames: ")[2]
    assert loads(again) == loads(record)
