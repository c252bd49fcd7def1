"""Plays against the opponent who learns, and tells what she knew as she moved."""

from tysiac import Game, Rules, dumps, shuffled
from tysiac.bots import Bot
from tysiac.bots.bot import LEARNER
from tysiac.formats.saved_file import SavedGame, SavedLine, line_of, pack

HER = {"opponents": (LEARNER, "hasty")}
_SEEDS = {
    Game(Rules(players=players)).deal(shuffled(seed)).deals[0].cards: seed
    for seed in range(1, 20)
    for players in (2, 3)
}


def told(page):
    """Play on until she next chooses a move, and give what she knew of each seat."""
    known = page.host.workers.known
    known.clear()
    page.play_until(lambda _: LEARNER in dict(known))
    return dict(known)[LEARNER]


def watched(page):
    """The seeds of the deals that her next move is based on."""
    return [_SEEDS[deal.cards] for deal in told(page).get(0, ())]


def new_game(browser, **wishes):
    browser.host.advance(1)
    return browser.play(**HER | wishes)


def beginners_file(games=20, deals=5):
    """Saved games in which the player bids and plays as `beginner` does."""
    lines, bot = [], Bot("beginner", 1)
    for number in range(games):
        game = Game(Rules(), dealer=number % 3)
        while game.winner is None and len(game.deals) < deals:
            game = game.deal(shuffled(100 * number + len(game.deals)))
            while game.turn is not None:
                game = game.play(bot.choose(game.view(game.turn)))
        when = 1_700_000_000.0 + number
        lines.append(line_of(SavedLine(game=SavedGame(dumps(game), when, when, 0, "club"))))
    return pack(lines)
