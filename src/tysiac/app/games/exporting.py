"""Writing a player's game as a record."""

from tysiac.app.games import records
from tysiac.app.games.finished import OpenGame
from tysiac.edits import renamed
from tysiac.language import best_language, translate
from tysiac.record import RecordError, dumps
from tysiac.table.lineups import holders
from tysiac.table.names import is_visible


def record_of(opened: OpenGame, language: str) -> str:
    """Each seat that has no name of its own is called what the page calls it."""
    spoken = best_language([language])
    called = [
        name
        if name and is_visible(name)
        else translate(spoken, "app.you" if seat == opened.seat else f"app.seat.{seat}")
        for seat, name in enumerate(opened.names)
    ]
    if lineups := opened.lineups:
        deals, seats = len(opened.game.deals), range(len(called))
        called = [holders(lineups, deals, n, translate(spoken, f"app.seat.{n}")) for n in seats]
    try:
        return dumps(renamed(opened.game, called))
    except RecordError as error:
        raise records.refusal(error) from None
