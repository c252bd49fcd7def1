"""The mix of house rules that training games are played under."""

from __future__ import annotations

import random

from tysiac.bots.kernels.backends import prepared
from tysiac.bots.kernels.bindings.encoding import setting
from tysiac.bots.kernels.rules.state import States
from tysiac.rules import OPTIONS, PRESETS, Rules, Value, declared_options
from tysiac.scoring import Standing

_PRESET_SHARES = {"standard": 0.5, "polish": 0.18, "russian": 0.2, "ukrainian": 0.12}
# The options that `network.house_rules` describes.
_WITH_OWN_INPUTS = (
    *("bid_limit", "silence", "barrel_unopposed", "dark_hides_musik", "musik_two_nines"),
    *("musik_redeal_at_100", "concede_limit", "concede_fine", "concede_on_barrel", "round_bidder"),
    *("fine", "bolt_for", "double_bolts", "barrel_free_misses", "barrel_counts", "golden_wipe"),
)
_RARE_SHARES = {"standard": 0.15, "polish": 0.2, "russian": 0.3, "ukrainian": 0.35}
_FOUR_PLAYERS = 0.08


def opening(rules: Rules) -> States:
    """Return the setting of a game's first deal."""
    return prepared(setting(rules, (Standing(),) * rules.players, 0, 0)).copy()


def house_rules(rng: random.Random, players: int) -> Rules:
    """Draw rules as families have them: mostly a preset, often with a few changes, or anything."""
    (preset,) = rng.choices(list(_PRESET_SHARES), list(_PRESET_SHARES.values()))
    (changed,) = rng.choices((0, 0.15, 0.8), (0.65, 0.22, 0.13))
    options = PRESETS[preset] | {
        name: rng.choice(values) for name, values in OPTIONS.items() if rng.random() < changed
    }
    return _seated(rng, options, players)


def rare_rules(rng: random.Random, players: int) -> Rules:
    """Draw a preset with a few of the rules that have inputs of their own, each in force."""
    (preset,) = rng.choices(list(_RARE_SHARES), list(_RARE_SHARES.values()))
    rules = Rules.preset(preset)
    for name in rng.sample(_WITH_OWN_INPUTS, 4):
        needs = declared_options()[name]["needs"].items()
        options = rules.options()
        options |= {
            other: rng.choice(any_of) for other, any_of in needs if options[other] not in any_of
        }
        others = [value for value in OPTIONS[name] if value != getattr(Rules, name)]
        rules = Rules(**options | {name: rng.choice(others)})
    return _seated(rng, rules.options(), players)


def _seated(rng: random.Random, options: dict[str, Value], players: int) -> Rules:
    four = players == 3 and rng.random() < _FOUR_PLAYERS
    return Rules(**options | {"players": 4 if four else players})
