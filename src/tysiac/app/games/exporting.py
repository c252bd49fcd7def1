"""Writing a player's game as a record."""

from tysiac.app.games import records
from tysiac.app.games.finished import OpenGame
from tysiac.edits import renamed
from tysiac.formats.notes import Opponents
from tysiac.language import best_language, translate
from tysiac.record import RecordError, dumps
from tysiac.table.lineups import holders
from tysiac.table.names import is_visible


def record_of(opened: OpenGame, language: str) -> str:
    """Each seat that has no name of its own is called what the page calls it."""
    spoken = best_language([language])
    seats = range(len(opened.names))
    computers = [_computer_name(spoken, opened.opponents, seat) for seat in seats]
    unnamed = [translate(spoken, "app.you") if n == opened.seat else computers[n] for n in seats]
    called = [
        name if name and is_visible(name) else usual
        for name, usual in zip(opened.names, unnamed, strict=True)
    ]
    if lineups := opened.lineups:
        called = [holders(lineups, len(opened.game.deals), n, computers[n]) for n in seats]
    try:
        return dumps(renamed(opened.game, called))
    except RecordError as error:
        raise records.refusal(error) from None


def _computer_name(language: str, opponents: Opponents, seat: int) -> str:
    """At a table with only a level, the seat gives the name."""
    opponent = opponents and opponents[seat]
    return translate(language, f"app.opponent.{opponent}" if opponent else f"app.seat.{seat}")
