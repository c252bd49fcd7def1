"""House rules, as data: every option, its values, and the presets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

Value = bool | int | str

_YES_NO = (True, False)
OPTIONS: dict[str, tuple[Value, ...]] = {
    "players": (2, 3, 4),
    "target": (500, 1000, 1001),
    "bid_step": (5, 10),
    "rounding": (5, 10),
    "bid_limit": ("marriage", "sum"),
    "forced_opening": _YES_NO,
    "jump_bids": _YES_NO,
    "hide_musik_at_100": _YES_NO,
    "open_gifts": _YES_NO,
    "head_trick": _YES_NO,
    "trumping": ("always", "over", "to_win", "never"),
    "first_lead_marriage": _YES_NO,
    "ace_marriage": _YES_NO,
    "last_stretch": (0, 100, 120, 200),
    "barrel_attempts": (0, 1, 2, 3, 4, 5),
    "barrel_holds": _YES_NO,
    "barrel_knock_off": _YES_NO,
    "barrel_resets": _YES_NO,
    "concede": ("no", "bomba", "rospis", "rospis_half"),
    "bolts": ("no", "total", "in_a_row"),
    "reset_555": _YES_NO,
    "four_nines": ("no", "dealt", "after_gifts"),
    "poor_musik": (0, 4, 5, 6),
    "weak_hand": (0, 13, 14, 18),
    "golden_round": _YES_NO,
    "dark_bid": _YES_NO,
    "sitter_scores": ("aces", "points"),
}

# Each preset lists only how it differs from the standard game.
PRESETS: dict[str, dict[str, Value]] = {
    "standard": {},
    "polish": {
        "bid_limit": "sum",
        "trumping": "to_win",
        "first_lead_marriage": True,
        "concede": "bomba",
    },
    "russian": {
        "bid_step": 5,
        "rounding": 5,
        "bid_limit": "sum",
        "head_trick": False,
        "last_stretch": 120,
        "barrel_attempts": 3,
        "barrel_holds": True,
        "barrel_knock_off": True,
        "concede": "rospis",
        "bolts": "total",
        "reset_555": True,
        "four_nines": "after_gifts",
        "poor_musik": 5,
        "sitter_scores": "points",
    },
}


def option_text(value: Value) -> str:
    """Write an option's value as records and commands do."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def parse_option(name: str, text: str) -> Value:
    """Read an option's value from its text, or raise ``ValueError`` with what is allowed."""
    for value in _allowed(name):
        if option_text(value) == text.strip().lower():
            return value
    raise ValueError(f"{name} cannot be {text!r}: use {', '.join(map(option_text, OPTIONS[name]))}")


def _allowed(name: str) -> tuple[Value, ...]:
    if name not in OPTIONS:
        raise ValueError(f"unknown option {name!r}: the options are {', '.join(OPTIONS)}")
    return OPTIONS[name]


@dataclass(frozen=True, init=False)
class Rules:
    """The rules of one game. The defaults are the standard game."""

    players: int = 3
    target: int = 1000
    bid_step: int = 10
    rounding: int = 10
    bid_limit: str = "marriage"
    forced_opening: bool = True
    jump_bids: bool = True
    hide_musik_at_100: bool = False
    open_gifts: bool = False
    head_trick: bool = True
    trumping: str = "always"
    first_lead_marriage: bool = False
    ace_marriage: bool = False
    last_stretch: int = 200
    barrel_attempts: int = 0
    barrel_holds: bool = False
    barrel_knock_off: bool = False
    barrel_resets: bool = False
    concede: str = "no"
    bolts: str = "no"
    reset_555: bool = False
    four_nines: str = "dealt"
    poor_musik: int = 0
    weak_hand: int = 0
    golden_round: bool = False
    dark_bid: bool = False
    sitter_scores: str = "aces"

    def __init__(self, /, **options: Value) -> None:
        # Written out so that an unknown option is a ValueError that lists the known ones.
        for name, value in options.items():
            allowed = _allowed(name)
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise ValueError(f"{name} cannot be {value!r}: use {', '.join(map(repr, allowed))}")
        for name in OPTIONS:
            object.__setattr__(self, name, options.get(name, getattr(Rules, name)))

    @classmethod
    def preset(cls, name: str, /, **options: Value) -> Rules:
        """Return ``standard``, ``polish`` or ``russian`` rules, with any options changed."""
        if name not in PRESETS:
            raise ValueError(f"unknown rules {name!r}: use {', '.join(PRESETS)}")
        return cls(**PRESETS[name] | options)

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Rules:
        """Undo `options`."""
        return cls(**options)

    def options(self) -> dict[str, Value]:
        """Return every option's value by name."""
        return {name: getattr(self, name) for name in OPTIONS}

    @property
    def barrel(self) -> int | None:
        """The total at which the last stretch starts, if there is one."""
        if not self.last_stretch:
            return None
        if self.target == 500:
            return 500 - (100 if self.last_stretch == 200 else self.last_stretch)
        return 1000 - self.last_stretch

    def on_barrel(self, total: int) -> bool:
        """Tell whether a total is in the last stretch."""
        barrel = self.barrel
        return barrel is not None and total >= barrel
