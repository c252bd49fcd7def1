"""House rules, as data: every option, its values, and the presets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, TypedDict, TypeVar, cast

Value = bool | int | str
Needs = dict[str, tuple[Value, ...]]
"""Met by rules in which each of these options has one of these values."""
_V = TypeVar("_V", bound=Value)

_YES_NO = (True, False)
_STRETCHES = (100, 120, 200)
_ATTEMPTS = (1, 2, 3, 4, 5)
_CONCESSIONS = ("bomba", "rospis", "rospis_half", "bomba_60")
_BOLTS = ("total", "in_a_row")
_POOR_MUSIKS = (4, 5, 6)
_YES = (True,)

# Each lists only how it differs from the standard game. Records and links name them, so a released
# preset never changes.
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
    "ukrainian": {
        "bid_step": 5,
        "rounding": 5,
        "head_trick": False,
        "last_stretch": 120,
        "barrel_attempts": 3,
        "barrel_holds": True,
        "concede": "bomba_60",
        "concede_fine": True,
        "bolts": "total",
        "bolt_for": "no_points",
        "four_nines": "after_gifts",
        "sitter_scores": "aces_40",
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


class UnknownError(ValueError):
    """A name that this release does not have, though a later one may."""


def _allowed(name: str) -> tuple[Value, ...]:
    if name not in OPTIONS:
        raise UnknownError(f"unknown option {name!r}: the options are {', '.join(OPTIONS)}")
    return OPTIONS[name]


class Option(TypedDict):
    """What is declared of an option, besides its name and its default."""

    values: tuple[Value, ...]
    group: str
    """Where the page's form shows it."""
    needs: Needs
    """It does nothing unless this is met. A chain is written out, with the nearest option first."""
    needs_any: tuple[Needs, ...]
    """If there are any, it also does nothing unless one of these is met."""


def _option(
    values: tuple[_V, ...], default: _V, group: str, *needs_any: Needs, **needs: tuple[Value, ...]
) -> _V:
    declared = Option(values=values, group=group, needs=needs, needs_any=needs_any)
    return field(default=default, metadata=declared)


_LIMITED_BARREL: Needs = {"barrel_attempts": _ATTEMPTS, "last_stretch": _STRETCHES}


@dataclass(frozen=True, init=False)
class Rules:
    """The rules of one game. The defaults are the standard game."""

    # Records, stored games and pickles that lack an option get its default, so a new option's
    # default must leave the game as it was. Add it last, and never change a released default.
    # A new value goes last too: the kernels and the networks know a worded value by its place.
    players: int = _option((2, 3, 4), 3, "game")
    target: int = _option((500, 1000, 1001), 1000, "game")
    bid_step: int = _option((5, 10), 10, "bidding")
    rounding: int = _option((5, 10), 10, "scoring")
    bid_limit: str = _option(("marriage", "sum", "none"), "marriage", "bidding")
    forced_opening: bool = _option(_YES_NO, True, "bidding")
    jump_bids: bool = _option(_YES_NO, True, "bidding")
    hide_musik_at_100: bool = _option(_YES_NO, False, "musik")
    open_gifts: bool = _option(_YES_NO, False, "musik", players=(3, 4))
    head_trick: bool = _option(_YES_NO, True, "play")
    trumping: str = _option(("always", "over", "to_win", "never"), "always", "play")
    first_lead_marriage: bool = _option(_YES_NO, False, "play")
    ace_marriage: bool = _option(_YES_NO, False, "play")
    last_stretch: int = _option((0, *_STRETCHES), 200, "barrel")
    barrel_attempts: int = _option((0, *_ATTEMPTS), 0, "barrel", last_stretch=_STRETCHES)
    barrel_holds: bool = _option(_YES_NO, False, "barrel", last_stretch=_STRETCHES)
    barrel_knock_off: bool = _option(_YES_NO, False, "barrel", last_stretch=_STRETCHES)
    barrel_resets: bool = _option(_YES_NO, False, "barrel", last_stretch=_STRETCHES)
    concede: str = _option(("no", *_CONCESSIONS), "no", "conceding")
    bolts: str = _option(("no", *_BOLTS), "no", "fines")
    reset_555: bool = _option(_YES_NO, False, "fines")
    four_nines: str = _option(("no", "dealt", "after_gifts"), "dealt", "redeals")
    poor_musik: int = _option((0, *_POOR_MUSIKS), 0, "redeals")
    weak_hand: int = _option((0, 13, 14, 18), 0, "redeals")
    golden_round: bool = _option(_YES_NO, False, "game")
    dark_bid: bool = _option(_YES_NO, False, "bidding")
    sitter_scores: str = _option(
        ("aces", "points", "aces_40", "cards", "nothing"), "aces", "scoring", players=(4,)
    )
    open_at_100: bool = _option(_YES_NO, False, "bidding", jump_bids=_YES)
    silence: bool = _option(_YES_NO, False, "bidding")
    barrel_unopposed: bool = _option(_YES_NO, False, "barrel", last_stretch=_STRETCHES)
    dark_from: int = _option((0, 240), 0, "bidding", dark_bid=_YES)
    dark_hides_musik: bool = _option(_YES_NO, False, "bidding", dark_bid=_YES)
    golden_raise: bool = _option(_YES_NO, True, "game", golden_round=_YES)
    four_jacks: bool = _option(_YES_NO, False, "redeals")
    musik_two_nines: bool = _option(_YES_NO, False, "redeals")
    musik_redeal_at_100: bool = _option(
        _YES_NO, False, "redeals", {"poor_musik": _POOR_MUSIKS}, {"musik_two_nines": _YES}
    )
    concede_limit: int = _option((0, 1, 2, 3), 0, "conceding", concede=_CONCESSIONS)
    concede_fine: bool = _option(_YES_NO, False, "conceding", concede=_CONCESSIONS)
    concede_after_gifts: bool = _option(_YES_NO, False, "conceding", concede=_CONCESSIONS)
    concede_on_barrel: bool = _option(
        _YES_NO, False, "conceding", concede=_CONCESSIONS, **_LIMITED_BARREL
    )
    round_bidder: bool = _option(_YES_NO, False, "scoring")
    five_rounds_down: bool = _option(_YES_NO, False, "scoring", rounding=(10,))
    fine: int = _option(
        (120, 100),
        120,
        "fines",
        {"bolts": _BOLTS},
        {"concede_fine": _YES, "concede": _CONCESSIONS},
        _LIMITED_BARREL,
        {"barrel_knock_off": _YES, "last_stretch": _STRETCHES},
    )
    bolt_for: str = _option(("no_trick", "no_points"), "no_trick", "fines", bolts=_BOLTS)
    bidder_bolts: bool = _option(_YES_NO, False, "fines", bolts=_BOLTS)
    double_bolts: bool = _option(
        _YES_NO, False, "fines", {"golden_round": _YES}, {"dark_bid": _YES}, bolts=_BOLTS
    )
    reset_minus_555: bool = _option(_YES_NO, True, "fines", reset_555=_YES)
    barrel_free_misses: bool = _option(_YES_NO, False, "barrel", **_LIMITED_BARREL)
    barrel_counts: str = _option(("deals", "contracts"), "deals", "barrel", **_LIMITED_BARREL)
    golden_wipe: bool = _option(_YES_NO, False, "game", golden_round=_YES)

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
        """Return one of the `PRESETS`, such as ``polish``, with any options changed."""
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

    def changed_options(self) -> dict[str, Value]:
        """Return the options that differ from the standard game, so that new ones add nothing."""
        return {n: value for n, value in self.options().items() if value != getattr(Rules, n)}

    def nearest_preset(self) -> tuple[str, dict[str, Value]]:
        """Return the preset that differs least, and the options that do."""
        own = self.options().items()
        changes = {
            name: {n: value for n, value in own if value != preset.get(n, getattr(Rules, n))}
            for name, preset in PRESETS.items()
        }
        return min(changes.items(), key=lambda each: len(each[1]))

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


def declared_options() -> dict[str, Option]:
    """Return each option's declaration by name."""
    return {option.name: cast(Option, dict(option.metadata)) for option in fields(Rules)}


OPTIONS = {name: option["values"] for name, option in declared_options().items()}
