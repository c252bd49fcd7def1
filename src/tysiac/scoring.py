"""The score sheet: what a deal is worth to each seat, and what that does to the totals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from tysiac.cards import ACES, MARRIAGES, Card, card_points, married_suits
from tysiac.rules import Rules

CONCEDED_SHARE = 60
CONCEDED_SHARE_OF_FOUR = 40
BOLTS_TO_FINE = 3
CONCESSIONS_TO_FINE = 3
FALLS_TO_RESET = 3
BOMBAS = ("bomba", "bomba_60")
_SITTER_ACES = {"aces": 50, "aces_40": 40}


class Standing(NamedTuple):
    """All that a seat carries from deal to deal. Each count runs only under its option."""

    total: int = 0
    bolts: int = 0
    bombs: int = 0
    attempts: int = 0
    falls: int = 0
    concessions: int = 0
    """Of any kind, where they are limited or fined."""
    golden_made: int = 0
    """1 from making a golden contract until that round ends, under ``golden_wipe``."""


class Ending(StrEnum):
    """How a deal ended."""

    PLAYED = "played"
    CONCEDED = "conceded"
    REDEAL = "redeal"


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """What happened in a deal, as a scorer is told it. The tuples are by seat."""

    ending: Ending = Ending.PLAYED
    bidder: int | None = None
    contract: int = 0
    """The winning bid, if the deal was conceded."""
    cards: tuple[int, ...] = ()
    """Card points taken. The sitter's are what `sitter_points` makes of the musik."""
    marriages: tuple[int, ...] = ()
    tricks: tuple[int, ...] = ()
    sitter: int | None = None
    dark: bool = False
    golden: bool = False
    last_golden: bool = False
    """Whether the deal ends the golden round. Only ``golden_wipe`` reads it."""
    allowance: int = 0
    """How far short of the contract still makes it, by rounding. `settle` fills this in."""

    def points(self, seat: int) -> int:
        """Return a seat's cards and marriages, unrounded."""
        return self.cards[seat] + self.marriages[seat]

    @property
    def made(self) -> bool:
        """Whether the bidder played the deal out and reached the contract."""
        if self.ending is not Ending.PLAYED or self.bidder is None:
            return False
        return self.points(self.bidder) + self.allowance >= self.contract


class Cause(StrEnum):
    """A step in one seat's arithmetic."""

    MADE = "made"
    MISSED = "missed"
    DEFENDED = "defended"
    SAT_OUT = "sat_out"
    BOMBA = "bomba"
    ROSPIS = "rospis"
    CONCEDE_FINE = "concede_fine"
    SHARE = "share"
    DARK = "dark"
    GOLDEN = "golden"
    FROZEN = "frozen"
    FREE_MISS = "free_miss"
    BOLT = "bolt"
    DOUBLE_BOLT = "double_bolt"
    BOLT_FINE = "bolt_fine"
    RESET_555 = "reset_555"
    HELD = "held"
    ARRIVED = "arrived"
    ATTEMPT = "attempt"
    FELL = "fell"
    KNOCKED_OFF = "knocked_off"
    SLIPPED = "slipped"
    THIRD_FALL = "third_fall"
    WIPED = "wiped"


class Event(NamedTuple):
    """A step, and what it added to the total. Some steps only count something, and add 0."""

    cause: Cause
    change: int = 0


@dataclass(frozen=True)
class Line:
    """One seat's entry for a deal. Its events' changes add up to ``change``."""

    before: Standing
    after: Standing
    events: tuple[Event, ...] = ()

    @property
    def change(self) -> int:
        """What the deal added to the total."""
        return self.after.total - self.before.total

    def add(self, cause: Cause, change: int = 0, **counts: int) -> Line:
        """Return the line one step further on."""
        after = Standing(self.after.total + change, *self.after[1:])
        after = after._replace(**counts) if counts else after
        return Line(self.before, after, (*self.events, Event(cause, change)))

    def move_to(self, cause: Cause, total: int, **counts: int) -> Line:
        """Add the step that puts the seat on a total."""
        return self.add(cause, total - self.after.total, **counts)

    def count(self, **counts: int) -> Line:
        """Return the line with counts changed, and no step shown."""
        return Line(self.before, self.after._replace(**counts), self.events)


@dataclass(frozen=True)
class Result:
    """A scored deal: a line for each seat, and the winner if it ended the game."""

    outcome: Outcome
    lines: tuple[Line, ...]
    winner: int | None = None

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Where the deal left everyone."""
        return tuple([line.after for line in self.lines])


def rounded(rules: Rules, points: int) -> int:
    """Round points as a defender's are."""
    return (points + _most_rounded_up(rules)) // rules.rounding * rules.rounding


def _most_rounded_up(rules: Rules) -> int:
    return 4 if rules.five_rounds_down and rules.rounding == 10 else rules.rounding // 2


def points_needed(rules: Rules, contract: int) -> int:
    """Return the fewest cards and marriages that make a contract."""
    if not rules.round_bidder:
        return contract
    return contract + -contract % rules.rounding - _most_rounded_up(rules)


def is_golden(rules: Rules, number: int) -> bool:
    """Tell whether the deal that follows so many scored ones is in the golden round."""
    return rules.golden_round and number < rules.players


def is_last_golden(rules: Rules, number: int) -> bool:
    """Tell whether the deal that follows so many scored ones ends the golden round."""
    return rules.golden_round and number == rules.players - 1


def bomba_share(rules: Rules) -> int:
    """Return what a bomba that is not free gives each player who gets anything."""
    of_four = rules.players == 4 and rules.concede != "bomba_60"
    return CONCEDED_SHARE_OF_FOUR if of_four else CONCEDED_SHARE


def concessions_left(rules: Rules, standing: Standing) -> int | None:
    """Return how many more times a player may concede, if there is a limit."""
    if rules.concede == "no" or not rules.concede_limit:
        return None
    return max(rules.concede_limit - standing.concessions, 0)


def concession_is_fined(rules: Rules, standing: Standing) -> bool:
    """Tell whether a player's next concession would cost the fine."""
    return rules.concede_fine and (standing.concessions + 1) % CONCESSIONS_TO_FINE == 0


def miss_is_free(rules: Rules, total: int) -> bool:
    """Tell whether a contract missed from this total subtracts nothing."""
    return rules.barrel_free_misses and rules.barrel_attempts > 0 and rules.on_barrel(total)


def is_frozen(rules: Rules, total: int) -> bool:
    """Tell whether a player on this total scores only as the bidder."""
    return rules.on_barrel(total)


def is_bolt(rules: Rules, points: int, tricks: int) -> bool:
    """Tell whether taking so little is a bolt, for a player who can get one."""
    return rules.bolts != "no" and not (points if rules.bolt_for == "no_points" else tricks)


def fall_to(rules: Rules) -> int | None:
    """Return the total that a player falls to from the barrel, if there is one."""
    return None if rules.barrel is None else rules.barrel - rules.fine


def reset_totals(rules: Rules) -> tuple[int, ...]:
    """Return the totals that ``reset_555`` sends to 0."""
    totals = (555, -555) if rules.reset_minus_555 else (555,)
    return tuple(total for total in totals if total < rules.target)


def sitter_ace(rules: Rules) -> int:
    """Return what an ace of the musik gives the dealer of four, or 0 if aces are not counted."""
    return _SITTER_ACES.get(rules.sitter_scores, 0)


def sitter_points(rules: Rules, musik: Sequence[Card]) -> tuple[int, int]:
    """Return what a musik is worth to the dealer of four: its cards, and its marriage."""
    if rules.sitter_scores == "nothing":
        return 0, 0
    if rules.sitter_scores == "cards":
        return card_points(musik), 0
    ace = sitter_ace(rules)
    cards = ace * sum(card in ACES for card in musik) if ace else card_points(musik)
    return cards, sum(MARRIAGES[suit] for suit in married_suits(musik))


def settle(rules: Rules, standings: Sequence[Standing], outcome: Outcome) -> Result:
    """Score a deal."""
    lines = [Line(standing, standing) for standing in standings]
    if outcome.ending is Ending.REDEAL or outcome.bidder is None:
        return Result(outcome, tuple(lines))
    bombs = standings[outcome.bidder].bombs
    if allowance := outcome.contract - points_needed(rules, outcome.contract):
        outcome = replace(outcome, allowance=allowance)
    for seat, line in enumerate(lines):
        if outcome.ending is Ending.PLAYED:
            scored = _bolts(rules, outcome, seat, _played(rules, outcome, seat, line))
        elif seat == outcome.bidder:
            scored = _conceded(rules, outcome, line)
        else:
            share = _share(rules, outcome, seat, bombs)
            scored = _frozen(rules, line.add(Cause.SHARE, share)) if share else line
        lines[seat] = _cut_back(rules, scored)
    winner = _winner(rules, outcome, [line.after.total for line in lines])
    if winner is None and rules.barrel is not None:
        lines = _barrel(rules, rules.barrel, outcome, lines)
    if rules.golden_wipe and outcome.golden:
        lines = _golden_wipe(outcome, lines, won=winner is not None)
    return Result(outcome, tuple(lines), winner)


def _played(rules: Rules, outcome: Outcome, seat: int, line: Line) -> Line:
    if seat == outcome.bidder:
        return _contract(rules, outcome, line)
    score = rounded(rules, outcome.points(seat))
    line = line.add(Cause.SAT_OUT if seat == outcome.sitter else Cause.DEFENDED, score)
    return _frozen(rules, line.add(Cause.GOLDEN, score) if outcome.golden else line)


def _contract(rules: Rules, outcome: Outcome, line: Line) -> Line:
    score = outcome.contract if outcome.made else -outcome.contract
    line = line.add(Cause.MADE if outcome.made else Cause.MISSED, score)
    if outcome.dark:
        line = line.add(Cause.DARK, score)
    if outcome.golden:
        line = line.add(Cause.GOLDEN, score)
    if miss_is_free(rules, line.before.total) and not outcome.made:
        return line.move_to(Cause.FREE_MISS, line.before.total)
    return line


def _conceded(rules: Rules, outcome: Outcome, line: Line) -> Line:
    if rules.concede in BOMBAS:
        line = line.add(Cause.BOMBA, bombs=line.before.bombs + 1)
    else:
        line = line.add(Cause.ROSPIS, -outcome.contract)
    if concession_is_fined(rules, line.before):
        line = line.add(Cause.CONCEDE_FINE, -rules.fine)
    if rules.concede_limit or rules.concede_fine:
        return line.count(concessions=line.before.concessions + 1)
    return line


def _share(rules: Rules, outcome: Outcome, seat: int, bombs: int) -> int:
    """Return what a concession gives another seat, after so many bombs by the bidder."""
    if rules.concede == "bomba":
        return bomba_share(rules) if bombs else 0
    if seat == outcome.sitter:
        return 0
    return (outcome.contract + 9) // 10 * 5 if rules.concede == "rospis_half" else CONCEDED_SHARE


def _frozen(rules: Rules, line: Line) -> Line:
    if line.change and is_frozen(rules, line.before.total):
        return line.move_to(Cause.FROZEN, line.before.total)
    return line


def _bolts(rules: Rules, outcome: Outcome, seat: int, line: Line) -> Line:
    if rules.bolts == "no" or seat == outcome.sitter:
        return line
    if not is_bolt(rules, outcome.points(seat), outcome.tricks[seat]):
        return line.count(bolts=0) if rules.bolts == "in_a_row" else line
    if (seat == outcome.bidder and not rules.bidder_bolts) or rules.on_barrel(line.before.total):
        return line
    double = rules.double_bolts and (outcome.golden or outcome.dark)
    bolts = line.before.bolts + (2 if double else 1)
    if double:
        # Shown before a fine too, which would otherwise seem to come a bolt early.
        line = line.add(Cause.DOUBLE_BOLT, bolts=bolts)
    if bolts >= BOLTS_TO_FINE:
        return line.add(Cause.BOLT_FINE, -rules.fine, bolts=0)
    return line if double else line.add(Cause.BOLT, bolts=bolts)


def _cut_back(rules: Rules, line: Line) -> Line:
    total, barrel = line.after.total, rules.barrel
    if rules.reset_555 and total in reset_totals(rules):
        return line.move_to(Cause.RESET_555, 0)
    gone_out = rules.on_barrel(line.before.total) and total >= rules.target
    if rules.barrel_holds and barrel is not None and total > barrel and not gone_out:
        return line.move_to(Cause.HELD, barrel)
    return line


def _winner(rules: Rules, outcome: Outcome, totals: list[int]) -> int | None:
    if outcome.made and outcome.bidder is not None and totals[outcome.bidder] >= rules.target:
        return outcome.bidder
    best = max(totals)
    return totals.index(best) if best >= rules.target and totals.count(best) == 1 else None


def _barrel(rules: Rules, barrel: int, outcome: Outcome, lines: list[Line]) -> list[Line]:
    arrival = any(line.before.total < barrel <= line.after.total for line in lines)
    return [
        _on_barrel(rules, barrel, line, tried=_tried(rules, outcome, seat), arrival=arrival)
        for seat, line in enumerate(lines)
    ]


def _tried(rules: Rules, outcome: Outcome, seat: int) -> bool:
    return seat == outcome.bidder if rules.barrel_counts == "contracts" else seat != outcome.sitter


def _on_barrel(rules: Rules, barrel: int, line: Line, *, tried: bool, arrival: bool) -> Line:
    if line.before.total < barrel:
        return line.add(Cause.ARRIVED, attempts=0) if line.after.total >= barrel else line
    if line.after.total < barrel:
        return _fallen(rules, line.add(Cause.SLIPPED))
    if rules.barrel_attempts and tried:
        if line.before.attempts + 1 >= rules.barrel_attempts:
            return _fallen(rules, line.move_to(Cause.FELL, barrel - rules.fine))
        line = line.add(Cause.ATTEMPT, attempts=line.before.attempts + 1)
    if rules.barrel_knock_off and arrival:
        return _fallen(rules, line.move_to(Cause.KNOCKED_OFF, barrel - rules.fine))
    return line


def _fallen(rules: Rules, line: Line) -> Line:
    falls = line.before.falls + rules.barrel_resets
    if falls >= FALLS_TO_RESET:
        return line.move_to(Cause.THIRD_FALL, 0, attempts=0, falls=0)
    return line.count(attempts=0, falls=falls)


def _golden_wipe(outcome: Outcome, lines: list[Line], *, won: bool) -> list[Line]:
    if not outcome.last_golden:
        maker = outcome.bidder if outcome.made else None
        return [
            line.count(golden_made=1) if seat == maker else line for seat, line in enumerate(lines)
        ]
    if won or outcome.made or any(line.before.golden_made for line in lines):
        return [line.count(golden_made=0) for line in lines]
    return [line.move_to(Cause.WIPED, 0, attempts=0) for line in lines]
