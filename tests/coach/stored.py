"""Games written straight to the log, with no notes, as an earlier release left them."""

from tysiac import Game, Rules, shuffled
from tysiac.app.ports import Ports
from tysiac.app.tables import create
from tysiac.app.tokens import new_id
from tysiac.bots import Bot
from tysiac.table import actions
from tysiac.table.modes import SOLO, Terms
from tysiac.table.state import TableState

ENDLESS = Game(Rules(), scores=(-50_000,) * 3)


def played_events(game, deals):
    """Beginners play for so many deals, or to the game's end."""
    bot, events = Bot("beginner", 1), []
    while len(game.deals) < deals and game.winner is None:
        cards = shuffled(2 * len(game.deals))
        events.append(actions.dealing(cards))
        game = game.deal(cards)
        while game.turn is not None:
            move = bot.choose(game.view(game.turn))
            events.append(actions.moving(game, move))
            game = game.play(move)
    return events


def store_events(db, player, game, events):
    table, first = new_id(), TableState.new(Terms(SOLO, "beginner", True, True, 1), game)
    create.table(db, Ports(None, None), table, first, {0: (player, None)}, events)
    return table


def store_game(db, player, game, deals):
    return store_events(db, player, game, played_events(game, deals))
