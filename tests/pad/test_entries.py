"""A malformed pad cannot be made."""

import json

import pytest

from tysiac.formats.pads import Pad

ROW = {"dealer": 0, "bidder": 1, "contract": 110, "cards": [25, 60, 35], "marriages": {"H": 1}}
PAD = {"names": ["Ola", "Jan", "Ewa"], "rules": {}, "dealer": 0, "rows": [ROW]}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"names": ["Ola", "Jan"]}, "for 3 players"),
        ({"rules": {"target": 7}}, "target"),
        ({"dealer": 3}, "a seat"),
        ({"rows": [ROW | {"bidder": -1}]}, "a seat"),
        ({"rows": [ROW | {"cards": [120]}]}, "card points for 3"),
        ({"rows": [ROW | {"marriages": {"X": 0}}]}, "no marriage"),
        ({"rows": [ROW | {"cards": [1000, 0, 0]}]}, "card points"),
        ({"rows": [ROW | {"contract": "much"}]}, "a contract"),
        ({"start": [{"total": 100}]}, "for 3 players"),
        ({"start": [{}, {}, {"bolts": 3}]}, "bolts"),
        ({"start": [{}, {}, {"total": 10**9}]}, "a total"),
        ({"next_dealer": 3}, "a seat"),
        ({"deals_before": -1}, "deals before"),
    ],
)
def test_a_malformed_pad_is_refused_with_the_cause(changes, cause):
    with pytest.raises(ValueError, match=cause):
        Pad.from_json(json.dumps(PAD | changes))
