"""Requests for hints and reviews, and what the coach answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypedDict

from tysiac.cards import Card, Suit
from tysiac.formats.themes import Theme
from tysiac.moves import Move
from tysiac.position import Cards, Phase
from tysiac.protocol.base import Request
from tysiac.protocol.explanations import Explanation, Phrase
from tysiac.protocol.games import Created
from tysiac.tricks import Marriage, Play


@dataclass(frozen=True)
class Suggestion:
    """A move, and what the seat can expect of it."""

    move: Move
    points: float
    """The seat's own expected score for the deal."""
    net: float
    """That, less the mean of the others'. Moves rank by it, unless `win` says otherwise."""
    aim: str | None
    """`make` or `beat`: what the seat wants for the contract. A bid's is for when it wins."""
    chance: float | None
    """The chance of that aim."""
    win: float
    """The chance of winning the game."""
    starred: bool
    """Whether it is the best move, or too close to the best to tell apart."""
    chance_shown: str | None = None
    win_shown: str | None = None
    """Each chance that is worth showing, as `coach.chances` words it."""


@dataclass(frozen=True)
class Hint:
    """The best few moves. The starred ones come first, from the most natural."""

    suggestions: tuple[Suggestion, ...]
    why: Explanation
    leading: bool
    """Whether a card would open a trick, for which some languages have a verb of its own."""


class Grade(StrEnum):
    """From best to worst. The last three are *marked*."""

    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def marked(self) -> bool:
        """Whether the move lost something beyond doubt."""
        return self not in (Grade.BEST, Grade.GOOD)

    @property
    def clear(self) -> bool:
        """Whether the loss is worth interrupting a game for."""
        return self in (Grade.MISTAKE, Grade.BLUNDER)


@dataclass(frozen=True)
class Verdict:
    """A graded decision. Points are counted against the other players' mean score."""

    grade: Grade
    played: Suggestion
    better: tuple[Suggestion, ...] = ()
    """The hint's first move, unless that was played."""
    worse: tuple[Suggestion, ...] = ()
    """The runners-up, if it was."""
    loss: float = 0.0
    error: float = 0.0
    win_loss: float = 0.0
    """The chance of winning that was lost, or 0 if that is within the sampling error."""
    cost: float = 0.0
    """The larger of the two losses, in points."""
    why: Explanation | None = None
    """A deal's review keeps it for marked moves only. `ExplainMove` has it for any."""
    lost: Literal["points", "chance", "both"] = "points"
    """Which of the two losses are worth a mention."""

    @property
    def theme(self) -> Theme | None:
        """The lesson of a marked move."""
        return self.why.theme if self.why and self.grade.marked else None


@dataclass(frozen=True)
class Hindsight:
    """The best line from a position, and the bidder's points on it and after the card played."""

    line: tuple[tuple[int, Move], ...]
    best: int
    played: int


@dataclass(frozen=True)
class Decision:
    """A real choice. `ply` counts the deal's moves before it."""

    ply: int
    stage: str
    trick: int
    """The trick being played, from 1."""
    verdict: Verdict
    hindsight: Hindsight | None


@dataclass(frozen=True)
class Split:
    """Where a result came from, in points against the others' mean. The parts add up to it."""

    result: float = 0.0
    cards: float = 0.0
    """What the cards as dealt were worth, had everyone played well."""
    play: float = 0.0
    """What the seat's own decisions lost: zero or less."""
    rest: float = 0.0
    """The others' play, and how the unseen cards happened to lie."""


@dataclass(frozen=True)
class DealReview:
    """Every real choice of one seat in a deal."""

    decisions: tuple[Decision, ...]
    split: Split | None
    """None for a deal that is unfinished or was dealt again."""
    summary: Phrase
    costliest: int | None


@dataclass(frozen=True)
class DealRow:
    """`ending` is made, missed, conceded, redeal or unfinished."""

    bidder: int | None
    contract: int
    ending: str
    changes: tuple[int, ...]


@dataclass(frozen=True)
class Step:
    """The table before one move, or after the last."""

    phase: Phase
    turn: int | None
    move: Move | None
    seen: Move | None
    """The move as the reviewed seat saw it."""
    legal: tuple[Move, ...]
    """The reviewed seat's moves, on its turn."""
    hands: tuple[Sequence[Card | str], ...]
    """A card that may not be shown is `??`."""
    blind: bool
    """Whether the reviewed seat has yet to look at its hand."""
    musiks: tuple[Sequence[Card | str], ...]
    """Those still on the table."""
    shown: Cards
    """The musik that was taken, if the reviewed seat has seen it."""
    bids: tuple[int, ...]
    passed: tuple[bool, ...]
    bidder: int | None
    needed: int
    """The points that make the contract, or the bid until one is named."""
    trumps: Suit | None
    marriages: tuple[Marriage, ...]
    points: tuple[int, ...]
    trick: tuple[Play, ...]
    last_trick: tuple[Play, ...]
    tricks: int


@dataclass(frozen=True)
class ExampleLine:
    """One move played out. The first step is the decision, and the last has no move."""

    move: Move
    steps: tuple[Step, ...]
    ending: Phrase
    label: Phrase
    """In a word or two, how it ends differently from the other line."""


@dataclass(frozen=True)
class Example:
    """Two moves on one typical layout, made from the seat's view: not the real cards."""

    seat: int
    lines: tuple[ExampleLine, ...]


class GetReady(Request[bool]):
    """Whether the coach can answer at once. After a first start, its kernels are compiled first."""


class GetHint(Request[Hint]):
    """The best few moves at a table, in this deal and after `ply` of its moves."""

    table: str
    deal: int
    ply: int
    seat: int | None = None
    """Who is asking, on a shared phone. So it is in the two requests below."""


class CheckMove(Request[Verdict | None]):
    """The tutor's verdict on a move that is not yet made, if it is a clear mistake."""

    table: str
    deal: int
    ply: int
    move: str
    seat: int | None = None


class GetExample(Request[Example]):
    """An explanation's two moves played out, for the turn at a table."""

    table: str
    deal: int
    ply: int
    better: str
    other: str
    seat: int | None = None


class Outline(TypedDict):
    """A game, deal by deal, with each seat's chance of winning along the way."""

    id: str
    imported: bool
    seat: int
    seats: Sequence[int]
    names: Sequence[str | None]
    opponents: Sequence[str | None]
    names_by_deal: Sequence[Sequence[str | None]]
    """Only among friends, where seats change hands."""
    scores: Sequence[int]
    winner: int | None
    deals: list[DealRow]
    chances: list[tuple[float, ...]]


class GetOutline(Request[Outline]):
    """A table's finished deals, or an imported record."""

    game: str


class DealSteps(TypedDict):
    """All that a deal's screen shows before the grades arrive."""

    id: str
    imported: bool
    seat: int
    """The seat that the review opens on."""
    seats: Sequence[int]
    """Those that may be chosen: any in a record, and each person's on a shared phone."""
    names: Sequence[str | None]
    opponents: Sequence[str | None]
    deals: int
    row: DealRow
    steps: list[Step]
    earlier: bool
    """Whether it was played before the player took the seat."""
    stood_in: Sequence[int]
    played_out: Sequence[int]


class GetSteps(Request[DealSteps]):
    """A finished deal, counted from 1."""

    game: str
    deal: int
    seat: int | None = None


class Grades(TypedDict):
    """A deal's review, and why any of the seat's moves are not in it."""

    decisions: Sequence[Decision]
    split: Split | None
    left_out: Literal["earlier", "stood_in"] | None
    summary: Phrase
    """The coach's verdict on the deal, in one line."""
    costliest: int | None
    """The ply of the costliest marked decision."""


class GetGrades(Request[Grades]):
    """The review of a finished deal."""

    game: str
    deal: int
    seat: int | None = None


class Retried(TypedDict):
    """Whether a second try is as good as the best move."""

    accepted: bool
    verdict: Verdict


class Retry(Request[Retried]):
    """Another move in place of the one made after `ply` moves."""

    game: str
    deal: int
    ply: int
    move: str
    seat: int | None = None


class MoveExplained(TypedDict):
    """A move as its player saw it. In the explanation, "you" is that seat."""

    seat: int
    verdict: Verdict
    slip: Phrase | None
    """Set if the move is marked, and a computer of a level below `master` made it."""


class ExplainMove(Request[MoveExplained]):
    """Anyone's move in a finished deal, after `ply` moves."""

    game: str
    deal: int
    ply: int


class GetPastExample(Request[Example]):
    """An explanation's two moves played out, for whoever was on turn after `ply` moves."""

    game: str
    deal: int
    ply: int
    better: str
    other: str


class Replay(Request[Created]):
    """A practice table that deals one deal of a game again."""

    game: str
    deal: int
    seat: int | None = None
