"""All that the page is told about the rules, so that it works none of them out."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import product
from typing import TypedDict

from tysiac import auction, cards, scoring
from tysiac.cards import Card, Suit
from tysiac.formats.structs import Options
from tysiac.rules import OPTIONS, PRESETS, Option, Rules, Value, declared_options
from tysiac.tricks import playable


class FixedNumbers(TypedDict):
    """The numbers that no option changes."""

    ranks: Sequence[tuple[str, int]]
    """Each rank with its points, from high to low."""
    marriages: Mapping[str, int]
    ace_marriage: int
    pack: int
    opening: int
    bolts_to_fine: int
    falls_to_reset: int
    silence: int
    """The total on or under which `silence` forbids bidding."""


class PlayExample(TypedDict):
    """Which cards of a hand may be played to a trick."""

    trick: list[str]
    hand: list[str]
    allowed: list[str]


class Consequences(TypedDict, total=False):
    """What follows from the options, for texts and figures to quote."""

    barrel: int | None
    fall: int | None
    share: int
    sitter_ace: int
    """What an ace of the musik gives the dealer of four, or 0 if aces are not counted."""
    resets: Sequence[int]
    following: PlayExample
    trumping: PlayExample
    rounded: list[tuple[int, int]]
    """Points that a defender takes, each with what it scores."""
    enough: int
    """The fewest points that make a contract of 120."""


class RuleCase(TypedDict):
    """What is true of all rules that have these values."""

    when: dict[str, Value]
    gives: Consequences


class RuleBook(TypedDict):
    """The options, the presets and the numbers."""

    options: dict[str, Option]
    presets: dict[str, Options]
    numbers: FixedNumbers
    cases: list[RuleCase]


def _barrel(rules: Rules) -> Consequences:
    return {"barrel": rules.barrel, "fall": scoring.fall_to(rules)}


def _following(rules: Rules) -> Consequences:
    return {"following": _example(rules, "KS", "10S QS 9D AC", None)}


def _trumping(rules: Rules) -> Consequences:
    trick = "KC" if rules.players == 2 else "KC KH"
    return {"trumping": _example(rules, trick, "AH 9H 9S", Suit.HEARTS)}


def _rounding(rules: Rules) -> Consequences:
    return {"rounded": [(points, scoring.rounded(rules, points)) for points in (25, 43)]}


def _enough(rules: Rules) -> Consequences:
    return {"enough": scoring.points_needed(rules, 120)}


def _example(rules: Rules, trick: str, hand: str, trumps: Suit | None) -> PlayExample:
    plays = list(enumerate(map(Card.parse, trick.split())))
    allowed = playable(rules, list(map(Card.parse, hand.split())), plays, trumps)
    return {"trick": trick.split(), "hand": hand.split(), "allowed": list(map(str, allowed))}


# Each is worked out for every mix of the options beside it, since the form changes them live.
CONSEQUENCES: dict[Callable[[Rules], Consequences], tuple[str, ...]] = {
    _barrel: ("target", "last_stretch", "fine"),
    lambda rules: {"share": scoring.bomba_share(rules)}: ("players", "concede"),
    lambda rules: {"sitter_ace": scoring.sitter_ace(rules)}: ("sitter_scores",),
    lambda rules: {"resets": scoring.reset_totals(rules)}: ("target", "reset_minus_555"),
    _following: ("head_trick",),
    _trumping: ("players", "trumping"),
    _rounding: ("rounding", "five_rounds_down"),
    _enough: ("rounding", "five_rounds_down", "round_bidder"),
}


@cache
def rule_book() -> RuleBook:
    """Describe the rules. The answer is shared, so do not change it."""
    cases: list[RuleCase] = []
    for work_out, names in CONSEQUENCES.items():
        for values in product(*(OPTIONS[name] for name in names)):
            when = dict(zip(names, values, strict=True))
            cases.append({"when": when, "gives": work_out(Rules(**when))})
    return {
        "options": declared_options(),
        "presets": {name: Rules.preset(name).options() for name in PRESETS},
        "numbers": {
            "ranks": [(rank.value, points) for rank, points in cards.POINTS.items()],
            "marriages": {suit.value: points for suit, points in cards.MARRIAGES.items()},
            "ace_marriage": cards.ACE_MARRIAGE,
            "pack": cards.card_points(cards.PACK),
            "opening": auction.OPENING,
            "bolts_to_fine": scoring.BOLTS_TO_FINE,
            "falls_to_reset": scoring.FALLS_TO_RESET,
            "silence": auction.SILENCE,
        },
        "cases": cases,
    }
