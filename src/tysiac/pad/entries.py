"""What a scorer writes down. This is also the stored form, so fields are only ever added."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tysiac.rules import Rules, Value

MAX_ROWS = 300

Points = Annotated[int, Field(ge=0, le=999)]
Declared = Literal["H", "D", "C", "S", "aces"]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Row(_Entry):
    """One deal. It may be one that cannot occur: the table has the last word."""

    dealer: int
    bidder: int
    contract: Points
    """The winning bid, if the deal was conceded."""
    conceded: bool = False
    dark: bool = False
    cards: tuple[Points, ...]
    """Card points by seat. The sitter's are all that the musik scores."""
    marriages: dict[Declared, int] = {}
    """Who declared each."""
    nines: int | None = None
    """The seat, if any, whose only trick was worth nothing."""


class Pad(_Entry):
    """A game on paper."""

    names: tuple[str, ...]
    rules: dict[str, Value]
    dealer: int
    """Who deals first."""
    rows: Annotated[tuple[Row, ...], Field(max_length=MAX_ROWS)] = ()

    @property
    def house_rules(self) -> Rules:
        return Rules.from_options(self.rules)

    @model_validator(mode="after")
    def _fits_the_table(self) -> Self:
        players, named = self.house_rules.players, {self.dealer}
        for row in self.rows:
            named |= {row.dealer, row.bidder, row.nines or 0, *row.marriages.values()}
            if len(row.cards) != players or (players == 4 and row.bidder == row.dealer):
                raise ValueError("a row does not fit the table")
        if len(self.names) != players or not named <= set(range(players)):
            raise ValueError("the seats do not fit the table")
        return self
