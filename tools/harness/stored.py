"""Games written straight to the log, with no notes, as an earlier release left them."""

import time

from tysiac import Game, Rules, shuffled
from tysiac.app.games.solo import Solo
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import NoteRow
from tysiac.app.tables import create
from tysiac.app.tokens import new_id
from tysiac.bots import Bot
from tysiac.table import actions
from tysiac.table.state import Terms

ENDLESS = Game(Rules(), scores=(-50_000,) * 3)


def played_events(game: Game, deals: int) -> actions.Events:
    """Beginners play for so many deals, or to the game's end."""
    bot = Bot("beginner", 1)
    events: actions.Events = []
    while len(game.deals) < deals and game.winner is None:
        cards = shuffled(2 * len(game.deals))
        events.append(actions.dealing(cards))
        game = game.deal(cards)
        while game.turn is not None:
            move = bot.choose(game.view(game.turn))
            events.append(actions.moving(game, move))
            game = game.play(move)
    return events


def store_events(db: Transaction, player: str, game: Game, events: actions.Events) -> str:
    table, terms = new_id(), Terms("beginner", True, True, 1)
    create.table(table, Solo(), terms, game, {0: (player, None)}, events, time.time())(db)
    db.delete(NoteRow, table_id=table)
    return table


def store_game(db: Transaction, player: str, game: Game, deals: int) -> str:
    return store_events(db, player, game, played_events(game, deals))
