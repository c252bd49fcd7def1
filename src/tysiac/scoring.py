"""The score sheet: what a deal is worth to each seat, and what that does to the totals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from tysiac.cards import ACES, MARRIAGES, Card, card_points, married_suits
from tysiac.rules import Rules

FINE = 120
FALL = 120
CONCEDED_SHARE = 60
CONCEDED_SHARE_OF_FOUR = 40
SITTER_ACE = 50
BOLTS_TO_FINE = 3
FALLS_TO_RESET = 3


class Standing(NamedTuple):
    """All that a seat carries from deal to deal. Each count runs only under its option."""

    total: int = 0
    bolts: int = 0
    bombs: int = 0
    attempts: int = 0
    falls: int = 0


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

    def points(self, seat: int) -> int:
        """Return a seat's cards and marriages, unrounded."""
        return self.cards[seat] + self.marriages[seat]

    @property
    def made(self) -> bool:
        """Whether the bidder played the deal out and reached the contract."""
        played = self.ending is Ending.PLAYED
        return played and self.bidder is not None and self.points(self.bidder) >= self.contract


class Cause(StrEnum):
    """A step in one seat's arithmetic."""

    MADE = "made"
    MISSED = "missed"
    DEFENDED = "defended"
    SAT_OUT = "sat_out"
    BOMBA = "bomba"
    ROSPIS = "rospis"
    SHARE = "share"
    DARK = "dark"
    GOLDEN = "golden"
    FROZEN = "frozen"
    BOLT = "bolt"
    BOLT_FINE = "bolt_fine"
    RESET_555 = "reset_555"
    HELD = "held"
    ARRIVED = "arrived"
    ATTEMPT = "attempt"
    FELL = "fell"
    KNOCKED_OFF = "knocked_off"
    SLIPPED = "slipped"
    THIRD_FALL = "third_fall"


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
        after = self.after._replace(total=self.after.total + change, **counts)
        return Line(self.before, after, (*self.events, Event(cause, change)))

    def move_to(self, cause: Cause, total: int, **counts: int) -> Line:
        """Add the step that puts the seat on a total."""
        return self.add(cause, total - self.after.total, **counts)

    def count(self, **counts: int) -> Line:
        """Return the line with counts changed, and no step shown."""
        return replace(self, after=self.after._replace(**counts))


@dataclass(frozen=True)
class Result:
    """A scored deal: a line for each seat, and the winner if it ended the game."""

    outcome: Outcome
    lines: tuple[Line, ...]
    winner: int | None = None

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Where the deal left everyone."""
        return tuple(line.after for line in self.lines)


def rounded(rules: Rules, points: int) -> int:
    """Round a defender's points, with a half going up."""
    return (points + rules.rounding // 2) // rules.rounding * rules.rounding


def sitter_points(rules: Rules, musik: Sequence[Card]) -> tuple[int, int]:
    """Return what a musik is worth to the dealer of four: its cards, and its marriage."""
    aces = SITTER_ACE * sum(card in ACES for card in musik)
    cards = aces if rules.sitter_scores == "aces" else card_points(musik)
    return cards, sum(MARRIAGES[suit] for suit in married_suits(musik))


def settle(rules: Rules, standings: Sequence[Standing], outcome: Outcome) -> Result:
    """Score a deal."""
    lines = [Line(standing, standing) for standing in standings]
    if outcome.ending is Ending.REDEAL or outcome.bidder is None:
        return Result(outcome, tuple(lines))
    for seat, line in enumerate(lines):
        if outcome.ending is Ending.CONCEDED:
            scored = _conceded(rules, outcome, seat, line, standings[outcome.bidder].bombs)
        else:
            scored = _bolts(rules, outcome, seat, _played(rules, outcome, seat, line))
        lines[seat] = _cut_back(rules, scored)
    winner = _winner(rules, outcome, [line.after.total for line in lines])
    if winner is None and rules.barrel is not None:
        lines = _barrel(rules, rules.barrel, outcome, lines)
    return Result(outcome, tuple(lines), winner)


def _played(rules: Rules, outcome: Outcome, seat: int, line: Line) -> Line:
    if seat == outcome.bidder:
        score = outcome.contract if outcome.made else -outcome.contract
        line = line.add(Cause.MADE if outcome.made else Cause.MISSED, score)
        if outcome.dark:
            line = line.add(Cause.DARK, score)
        return line.add(Cause.GOLDEN, score) if outcome.golden else line
    score = rounded(rules, outcome.points(seat))
    line = line.add(Cause.SAT_OUT if seat == outcome.sitter else Cause.DEFENDED, score)
    return _frozen(rules, line.add(Cause.GOLDEN, score) if outcome.golden else line)


def _conceded(rules: Rules, outcome: Outcome, seat: int, line: Line, bombs: int) -> Line:
    if rules.concede == "bomba":
        if seat == outcome.bidder:
            return line.add(Cause.BOMBA, bombs=bombs + 1)
        share = CONCEDED_SHARE if outcome.sitter is None else CONCEDED_SHARE_OF_FOUR
        return _frozen(rules, line.add(Cause.SHARE, share)) if bombs else line
    if seat == outcome.bidder:
        return line.add(Cause.ROSPIS, -outcome.contract)
    if seat == outcome.sitter:
        return line
    half = (outcome.contract + 9) // 10 * 5
    return _frozen(
        rules, line.add(Cause.SHARE, CONCEDED_SHARE if rules.concede == "rospis" else half)
    )


def _frozen(rules: Rules, line: Line) -> Line:
    if line.change and rules.on_barrel(line.before.total):
        return line.move_to(Cause.FROZEN, line.before.total)
    return line


def _bolts(rules: Rules, outcome: Outcome, seat: int, line: Line) -> Line:
    if rules.bolts == "no" or seat == outcome.sitter:
        return line
    if outcome.tricks[seat]:
        return line.count(bolts=0) if rules.bolts == "in_a_row" else line
    if seat == outcome.bidder or rules.on_barrel(line.before.total):
        return line
    if line.before.bolts + 1 < BOLTS_TO_FINE:
        return line.add(Cause.BOLT, bolts=line.before.bolts + 1)
    return line.add(Cause.BOLT_FINE, -FINE, bolts=0)


def _cut_back(rules: Rules, line: Line) -> Line:
    total, barrel = line.after.total, rules.barrel
    if rules.reset_555 and abs(total) == 555 and total < rules.target:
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
        _on_barrel(rules, barrel, line, played=seat != outcome.sitter, arrival=arrival)
        for seat, line in enumerate(lines)
    ]


def _on_barrel(rules: Rules, barrel: int, line: Line, *, played: bool, arrival: bool) -> Line:
    if line.before.total < barrel:
        return line.add(Cause.ARRIVED, attempts=0) if line.after.total >= barrel else line
    if line.after.total < barrel:
        return _fallen(rules, line.add(Cause.SLIPPED))
    if rules.barrel_attempts and played:
        if line.before.attempts + 1 >= rules.barrel_attempts:
            return _fallen(rules, line.move_to(Cause.FELL, barrel - FALL))
        line = line.add(Cause.ATTEMPT, attempts=line.before.attempts + 1)
    if rules.barrel_knock_off and arrival:
        return _fallen(rules, line.move_to(Cause.KNOCKED_OFF, barrel - FALL))
    return line


def _fallen(rules: Rules, line: Line) -> Line:
    falls = line.before.falls + rules.barrel_resets
    if falls >= FALLS_TO_RESET:
        return line.move_to(Cause.THIRD_FALL, 0, attempts=0, falls=0)
    return line.count(attempts=0, falls=falls)
