"""Shared days' links, written as the format's page describes them."""

import json

from tests.app.practice.playing import DAILY
from tests.app.practice.test_challenges import packed
from tysiac.bots.version import ENGINE_VERSION

OLA, JAN = "olaolaol", "janjanja"


def day_code(nets=(10, 20, 30, 40, 50), *, five=DAILY, sender=OLA, name="Ola", **changes):
    told = {
        "version": 1,
        "five": five,
        "preset": five.partition(".")[2],
        "changes": {},
        "sender": sender,
        "name": name,
        "engine": ENGINE_VERSION,
        "scores": [["made", 0, 120, 120, net] for net in nets],
        "sent": 1_800_000_000,
        "other_ids": [],
    }
    return packed(json.dumps(list((told | changes).values())))
