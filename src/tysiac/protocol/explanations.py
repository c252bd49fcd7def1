"""How the coach says why: phrases for the catalogues to fill in, and the lessons in them."""

from __future__ import annotations

from dataclasses import dataclass, field

from tysiac.formats.themes import Theme
from tysiac.moves import Move


@dataclass(frozen=True)
class Phrase:
    """A catalogue's message, and what goes into it.

    A detail that is a phrase is put into words first. One whose name starts with `seat` is a
    player to name, and one whose name starts with `card` is cards, with spaces between. The rest
    go in as they are. A whole sentence then gets its capital.
    """

    key: str
    details: dict[str, int | str | Phrase] = field(default_factory=dict)


@dataclass(frozen=True)
class CountLine:
    """One line of a hand's count, such as its sure tricks."""

    label: Phrase
    points: int


@dataclass(frozen=True)
class ContractChance:
    """How often a contract is made."""

    contract: int
    chance: float
    chance_shown: str = ""


@dataclass(frozen=True)
class Explanation:
    """Why one move is to be preferred to another."""

    sentences: tuple[Phrase, ...]
    """Never empty. The first can stand alone."""
    moves: tuple[Move, ...] = ()
    """The better move and the other, if an example can show the difference."""
    theme: Theme | None = None
    count: tuple[CountLine, ...] = ()
    """For a bid or a contract: the hand as players count it."""
    chances: tuple[ContractChance, ...] = ()
    """For a bid or a contract: up to five contracts, from the lowest."""
