"""Reads a record by playing it through the rules."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from tysiac.game import Game
from tysiac.moves import Move
from tysiac.record.heading import check_version, read_heading
from tysiac.record.lines import Line, read_lines, tidy
from tysiac.record.names import HEADINGS, read_seat
from tysiac.record.notation import Unreadable, read_moves, read_number
from tysiac.record.pack import holds_cards, read_pack
from tysiac.refusals import IllegalMove

_DEAL = re.compile(r"deal(?: (.*))?", re.IGNORECASE)


def loads(record: str | bytes) -> Game:
    """Read a record, as text or as a file's bytes, or raise ``RecordError``."""
    lines = read_lines(record)
    check_version(next(lines, Line(1, "", "")))
    heading, *deals = _sections(lines)
    game = read_heading(heading)
    for opening, *body in deals:
        game = _read_deal(game, opening, body)
    return game


def _deal_number(line: Line) -> str | None:
    """Return what follows the word on a ``deal`` line, which may be nothing."""
    found = _DEAL.fullmatch(tidy(f"{line.label} {line.body}"))
    return (found[1] or "") if found else None


def _sections(lines: Iterable[Line]) -> list[list[Line]]:
    sections: list[list[Line]] = [[]]
    for line in lines:
        if _deal_number(line) is not None:
            sections.append([])
        sections[-1].append(line)
    return sections


def _read_deal(game: Game, opening: Line, body: Sequence[Line]) -> Game:
    if game.turn is not None:
        raise opening.error("deal_unfinished")
    if game.winner is not None:
        raise opening.error("game_over")
    written, number = _deal_number(opening), len(game.deals) + 1
    if written and read_number(written) != number:
        raise opening.error("deal_number", number=number, text=written)
    for line in body:
        if line.label.lower() in HEADINGS:
            raise line.error("late_heading", text=line.label)
    packets = list(takewhile(holds_cards, body))
    game = game.deal(read_pack(game, opening, packets))
    for line in body[len(packets) :]:
        game = _read_moves(game, line)
    return game


def _read_moves(game: Game, line: Line) -> Game:
    if holds_cards(line):
        raise line.error("extra_cards", text=line.label)
    if line.label and game.turn not in (None, read_seat(line, line.label, game.names)):
        raise line.error("wrong_player", name=game.names[game.turn or 0], text=line.label)
    try:
        for move in read_moves(line.body):
            game = _play(game, line, move)
    except Unreadable as words:
        raise line.error(words.reason, text=words.text) from None
    return game


def _play(game: Game, line: Line, move: Move) -> Game:
    if game.turn is None:
        raise line.error("deal_over", text=str(move))
    try:
        return game.play(move)
    except IllegalMove as refusal:
        error = line.error("illegal", name=game.names[game.turn], text=str(move), rule=str(refusal))
        error.refusal = refusal
        raise error from None
