"""The mix of house rules that training games are played under."""

from __future__ import annotations

import random

from tysiac.bots.encoding import setting
from tysiac.bots.kernels.state import States
from tysiac.rules import OPTIONS, PRESETS, Rules
from tysiac.scoring import Standing

_PRESET_SHARES = {"standard": 0.56, "polish": 0.2, "russian": 0.24}
_FOUR_PLAYERS = 0.08


def opening(rules: Rules) -> States:
    """Return the setting of a game's first deal."""
    return setting(rules, (Standing(),) * rules.players, 0, 0).copy()


def house_rules(rng: random.Random, players: int) -> Rules:
    """Draw rules as families have them: mostly a preset, often with a few changes, or anything."""
    (preset,) = rng.choices(list(_PRESET_SHARES), list(_PRESET_SHARES.values()))
    (changed,) = rng.choices((0, 0.15, 0.8), (0.65, 0.22, 0.13))
    options = PRESETS[preset] | {
        name: rng.choice(values) for name, values in OPTIONS.items() if rng.random() < changed
    }
    four = players == 3 and rng.random() < _FOUR_PLAYERS
    return Rules(**options | {"players": 4 if four else players})
