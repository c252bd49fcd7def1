"""Writes a game as a record."""

import textwrap
from collections.abc import Iterator, Sequence

from tysiac.cards import cards_text
from tysiac.deal import Deal
from tysiac.game import Game
from tysiac.moves import Kind
from tysiac.record.errors import RecordError
from tysiac.record.heading import VERSION
from tysiac.record.lines import MAX_BYTES
from tysiac.record.names import labels, write_names
from tysiac.rules import option_text
from tysiac.scoring import Ending

_PLAYS = (Kind.CARD, Kind.MARRIAGE)
_RULES_WIDTH = 72
# A saved terminal game adds a line of its own.
_ROOM = MAX_BYTES - 100


def dumps(game: Game) -> str:
    """Write the whole game, hidden cards and all, so that `loads` gives it back.

    A game too long for the usual form is written briefly. ``RecordError`` is raised if even that
    is more than `loads` reads, which takes over 1,000 deals.
    """
    for brief in (False, True):
        record = _record(game, brief=brief)
        if fits(record):
            return record
    raise RecordError(None, "too_large")


def fits(record: str) -> bool:
    """Tell whether a record is small enough to be saved and read again."""
    return len(record.encode()) <= _ROOM


def _record(game: Game, *, brief: bool) -> str:
    preset, changes = game.rules.nearest_preset()
    options = " ".join([preset, *(f"{n}={option_text(value)}" for n, value in changes.items())])
    lines = [
        f"tysiac {VERSION}",
        *(f"rules: {some}" for some in textwrap.wrap(options, _RULES_WIDTH)),
        f"names: {write_names(game.names)}",
        f"scores: {', '.join(map(str, game.first_scores))}",
        f"dealer: {_called(game, brief=brief)[game.first_dealer]}",
    ]
    return "\n".join(lines) + "\n" + deals_text(game, brief=brief)


def _called(game: Game, *, brief: bool) -> Sequence[str]:
    return [str(seat + 1) for seat in range(len(game.names))] if brief else labels(game.names)


def deals_text(game: Game, *, brief: bool = False) -> str:
    """Write all that follows the heading."""
    called, lines = _called(game, brief=brief), []
    for number, deal in enumerate(game.deals, start=1):
        lines += deal_lines(deal, number, called, brief=brief)
    return "\n".join([*lines, ""])


def deal_lines(deal: Deal, number: int, called: Sequence[str], *, brief: bool = False) -> list[str]:
    """Write one deal, after a blank line."""
    lines = ["", f"deal {number}", *_cards(deal, called)]
    if brief:
        return [*lines, " ".join(str(move) for _, move in deal.history)]
    return [*lines, *move_lines(deal, called), *score_lines(deal, called)]


def _cards(deal: Deal, called: Sequence[str]) -> Iterator[str]:
    for seat in deal.active:
        yield f"hand {called[seat]}: {cards_text(deal.dealt[seat])}"
    for number, musik in enumerate(deal.musiks, start=1):
        label = f"musik {number}" if len(deal.musiks) > 1 else "musik"
        yield f"{label}: {cards_text(musik)}"


def move_lines(deal: Deal, called: Sequence[str], start: int = 0) -> list[str]:
    """Give a line to each call, and one to each trick under its leader's name, from a ply on."""
    lines: list[str] = []
    played = sum(move.kind in _PLAYS for _, move in deal.history[:start])
    card, players = Kind.CARD, len(deal.active)
    for seat, move in deal.history[start:]:
        if move.kind is card and played % players and lines:
            lines[-1] += f", {move!s}"
        else:
            lines.append(f"{called[seat]}: {move!s}")
        played += move.kind in _PLAYS
    return lines


def score_lines(deal: Deal, called: Sequence[str]) -> Iterator[str]:
    """Write a scored deal's totals as comments."""
    result = deal.result
    if result is None or result.outcome.ending is Ending.REDEAL:
        return
    yield "# " + ", ".join(
        f"{name}: {line.after.total} ({line.change:+})"
        for name, line in zip(called, result.lines, strict=True)
    )
    if result.winner is not None:
        yield f"# winner: {called[result.winner]}"
