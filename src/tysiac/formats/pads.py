"""What a scorer writes down on a score pad."""

import json
from dataclasses import asdict, dataclass, field
from typing import Self

from tysiac.cards import Suit
from tysiac.formats.structs import Options
from tysiac.rules import Rules
from tysiac.scoring import BOLTS_TO_FINE, BOMBAS, FALLS_TO_RESET, Standing, is_golden

ACES = "aces"
_MARRIAGES = {ACES, *map(str, Suit)}
_MOST_POINTS = 999
_MOST_TOTAL = 9999
MOST_COUNT = 99


def _check(name: str, number: int, least: int, most: int) -> None:
    if type(number) is not int or not least <= number <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {number!r}")


@dataclass(frozen=True, kw_only=True)
class PadDeal:
    """One deal. It may be one that cannot occur: the players have the last word."""

    dealer: int
    bidder: int
    contract: int
    """The winning bid, if the deal was conceded."""
    conceded: bool = False
    dark: bool = False
    cards: tuple[int, ...]
    """Card points by seat. The sitter's are all that the musik scores."""
    marriages: dict[str, int] = field(default_factory=dict)
    """Who declared each: a suit's letter, or ``aces``."""
    nines: int | None = None
    """The seat, if any, whose only trick was worth nothing."""

    def __post_init__(self) -> None:
        _check("a contract", self.contract, 0, _MOST_POINTS)
        for points in self.cards:
            _check("card points", points, 0, _MOST_POINTS)
        if unknown := self.marriages.keys() - _MARRIAGES:
            raise ValueError(f"there is no marriage {min(unknown)!r}")


@dataclass(frozen=True, kw_only=True)
class Start:
    """What a player had before the pad's first deal."""

    total: int = 0
    bolts: int = 0
    concessions: int = 0
    attempts: int = 0
    falls: int = 0

    def __post_init__(self) -> None:
        _check("a total", self.total, -_MOST_TOTAL, _MOST_TOTAL)
        _check("bolts", self.bolts, 0, BOLTS_TO_FINE - 1)
        _check("concessions", self.concessions, 0, MOST_COUNT)
        _check("attempts", self.attempts, 0, MOST_COUNT)
        _check("falls", self.falls, 0, FALLS_TO_RESET - 1)

    def standing(self, rules: Rules) -> Standing:
        """Leave out the counts that these rules do not keep."""
        trying = rules.barrel_attempts and rules.on_barrel(self.total)
        counted = rules.concede != "no" and (rules.concede_limit or rules.concede_fine)
        return Standing(
            total=self.total,
            bolts=self.bolts if rules.bolts != "no" else 0,
            bombs=self.concessions if rules.concede in BOMBAS else 0,
            attempts=min(self.attempts, rules.barrel_attempts - 1) if trying else 0,
            falls=self.falls if rules.barrel_resets else 0,
            concessions=self.concessions if counted else 0,
        )


@dataclass(frozen=True, kw_only=True)
class Pad:
    """A game on paper."""

    names: tuple[str, ...]
    rules: Options
    dealer: int
    """Who deals first."""
    rows: tuple[PadDeal, ...] = ()
    start: tuple[Start, ...] = ()
    """By seat, or empty for a game from nothing."""
    deals_before: int = 0
    """Deals played before the first row, which tell whether the golden round is over."""
    next_dealer: int | None = None
    """Who deals next, if the scorer has said so."""
    golden_made: bool = False
    """Whether a contract was made in the deals before, if the golden round is still going on."""

    def __post_init__(self) -> None:
        players = self.house_rules.players
        if len(self.names) != players or len(self.start) not in (0, players):
            raise ValueError(f"the names and starting totals must be for {players} players")
        _check("the deals before", self.deals_before, 0, MOST_COUNT)
        seats = [self.dealer, self.next_dealer or 0]
        for row in self.rows:
            seats += [row.dealer, row.bidder, row.nines or 0, *row.marriages.values()]
            if len(row.cards) != players:
                raise ValueError(f"a deal must have card points for {players} players")
            if players == 4 and row.bidder == row.dealer:
                raise ValueError("the dealer of four sits out, and cannot be the bidder")
        for seat in seats:
            _check("a seat", seat, 0, players - 1)

    @property
    def house_rules(self) -> Rules:
        return Rules.from_options(self.rules)

    @property
    def starts(self) -> tuple[Start, ...]:
        """`start`, with an entry for every seat."""
        return self.start or (Start(),) * len(self.names)

    @property
    def opening(self) -> tuple[Standing, ...]:
        """Where everyone stands before the first row."""
        rules = self.house_rules
        first, *others = (start.standing(rules) for start in self.starts)
        in_the_round = self.deals_before > 0 and is_golden(rules, self.deals_before)
        if self.golden_made and rules.golden_wipe and in_the_round:
            first = first._replace(golden_made=1)  # It saves everyone's total, whoever made it.
        return (first, *others)

    def to_json(self, past: tuple[str, ...] = ()) -> str:
        """The store keeps a pad's earlier versions with it."""
        fields = asdict(self) | ({"past": past} if past else {})
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read what `to_json` wrote, in this release or an earlier one."""
        fields = json.loads(text)
        fields.pop("past", None)
        fields["names"] = tuple(fields["names"])
        fields["rows"] = tuple(
            PadDeal(**row | {"cards": tuple(row["cards"])}) for row in fields["rows"]
        )
        fields["start"] = tuple(Start(**start) for start in fields.get("start", ()))
        return cls(**fields)
