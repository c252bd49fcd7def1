"""The table at which a deal from a review is played again."""

from collections.abc import Mapping

from tysiac.app.games.finished import OpenGame
from tysiac.app.games.solo import Solo
from tysiac.app.ports import Ports
from tysiac.app.store.port import Below, Write
from tysiac.app.tables import create
from tysiac.game import Game
from tysiac.protocol.messages import Addon
from tysiac.table import actions
from tysiac.table.state import TableState, Terms


class Replayed(Solo):
    """One deal, which is in no list and is deleted once it has lain unused."""

    kind = "replay"
    one_deal = True
    in_history = False

    def addons(self, _state: TableState) -> list[Addon]:
        return ["coach", "replay"]

    @classmethod
    def expired(cls, long_ago: Below) -> Mapping[str, object]:
        return {"updated": long_ago}


def table_for(ports: Ports, table_id: str, player: str, opened: OpenGame, number: int) -> Write:
    """Deal `number` of a game, counted from 1, dealt again after the deals that led up to it."""
    game, events = opened.game, actions.Events()
    for deal in game.deals[: number - 1]:
        events += [actions.dealing(deal.cards), actions.playing_out(deal, 0)]
    events.append(actions.dealing(game.deals[number - 1].cards))
    seed, opponents = ports.decks.seed(), tuple(opened.opponents)
    terms = Terms(opened.level, hints=True, take_backs=True, seed=seed, opponents=opponents)
    start, people = (
        Game(game.rules, game.first_dealer, game.first_scores),
        {opened.seat: (player, None)},
    )
    return create.table(table_id, Replayed(), terms, start, people, events, ports.clock.time())
