"""Reads a record by playing it through the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from tysiac.deal import Deal
from tysiac.edits import renamed
from tysiac.game import Game, with_deals
from tysiac.record.causes import explained
from tysiac.record.errors import RecordError
from tysiac.record.lines import TextLine, decode, read_lines
from tysiac.record.names import Players
from tysiac.record.notation import read_number
from tysiac.record.outline import GameOutline, deal_number, outlines
from tysiac.record.pack import packet_lines, read_pack
from tysiac.record.script import as_written
from tysiac.record.turns import Turns

MOST_GAMES = 500


class Reading(NamedTuple):
    """A game, and where its last deal's moves were found."""

    game: Game
    plies: dict[int, int | None]


def loads(record: str | bytes) -> Game:
    """Read a record of one game, as text or as a file's bytes, or raise ``RecordError``."""
    return as_written(decode(record)) or read_game(only_outline(record)).game


def read_games(record: str | bytes) -> list[Game]:
    """Read every game in a file, or raise ``RecordError``."""
    if game := as_written(decode(record)):
        return [game]
    return [read_game(outline).game for outline in read_outlines(record)]


def only_outline(record: str | bytes) -> GameOutline:
    """Find the one game in a file."""
    first, *others = read_outlines(record)
    if others:
        raise others[0].first.error("several_games", count=len(others) + 1)
    return first


def read_outlines(record: str | bytes) -> list[GameOutline]:
    """Find the games in a file, without playing them."""
    found: list[GameOutline] = []
    for outline in outlines(list(read_lines(record))):
        if len(found) == MOST_GAMES:
            raise outline.first.error("too_many_games", limit=MOST_GAMES)
        found.append(outline)
    return found


def read_game(outline: GameOutline) -> Reading:
    """Play a game's deals."""
    game, players = outline.game, outline.players
    readings: list[tuple[Turns, Sequence[TextLine]]] = []
    for number, (opening, *body) in enumerate(outline.deals, start=1):
        _check_opening(game, opening, number)
        packets = packet_lines(body, players)
        deal = game.deal(read_pack(game, players, opening, packets)).deals[-1]
        moves = body[len(packets) :]
        readings.append((_read_turns(deal, players, moves), moves))
        # The next deal needs only this one. Carrying them all along would take quadratic time.
        game = with_deals(game, (readings[-1][0].deal,))
    _check_first_bids(readings)
    game = with_deals(renamed(game, players.names), tuple(turns.deal for turns, _ in readings))
    return Reading(game, readings[-1][0].plies if readings else {})


def _check_opening(game: Game, opening: TextLine, number: int) -> None:
    if game.turn is not None:
        raise opening.error("deal_unfinished")
    if game.winner is not None:
        raise opening.error("game_over")
    written = deal_number(opening)
    if written and read_number(written) != number:
        raise opening.error("deal_number", number=number, text=written)


def _read_turns(deal: Deal, players: Players, lines: Sequence[TextLine]) -> Turns:
    """Read the moves as written, or else after a forced opening. The further reading is blamed."""
    turns = Turns(deal, players).read(lines)
    if turns.error and deal.rules.forced_opening:
        opened = Turns(deal, players, opening_left_out=True).read(lines)
        if not opened.error or opened.moves_read > turns.moves_read:
            turns = opened
    if turns.error:
        raise explained(turns.error, turns, lines)
    return turns


def _check_first_bids(readings: Sequence[tuple[Turns, Sequence[TextLine]]]) -> None:
    """Refuse a deal that reads both ways, as "110, pass, pass, concede" can.

    In a game that writes out every opening, "bid 110" is the first hand's, as it always was.
    """
    left_out = any(turns.opening_left_out for turns, _ in readings)
    for turns, lines in readings:
        sure = turns.opening_left_out or (turns.first_word in ("bid", "redeal") and not left_out)
        if turns.first_word and turns.deal.rules.forced_opening and not sure:
            other = Turns(turns.deal.restarted(), turns.players, opening_left_out=True).read(lines)
            if not other.error:
                raise RecordError(lines[0].number, "unclear_opening")
