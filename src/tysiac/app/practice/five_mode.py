"""A five's tables: one for each deal. The five keeps the moves, so a finished one can be remade."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from tysiac.app.games.solo import Solo
from tysiac.app.ports import Ports
from tysiac.app.practice import progress
from tysiac.app.store.port import Below, Transaction, Write
from tysiac.app.store.rows import TableRow
from tysiac.app.tables import create, stored
from tysiac.app.tables.mode import Change
from tysiac.formats.progress import Five, FiveDeal
from tysiac.game import Game
from tysiac.practice import fives
from tysiac.protocol.messages import Addon
from tysiac.rules import Rules
from tysiac.table import actions
from tysiac.table.state import TableState, Terms


class DealOfFive(Solo):
    """Its result goes into the five, and it waits for as long as it is unfinished."""

    kind = "five"
    seats = (fives.SEAT,)
    one_deal = True
    in_history = False

    five: str
    deal: int
    """Counted from 1."""
    seed: str = ""
    """In a rung, this deal's own. Here no saved file can show it while the deal is in play."""

    def addons(self, _state: TableState) -> list[Addon]:
        return ["five"]

    def consequences(self, change: Change) -> Iterator[Write]:
        if change.ends_deal:
            yield partial(self._add_to_five, change=change)

    @classmethod
    def expired(cls, long_ago: Below) -> Mapping[str, object]:
        return {"deals": 1, "updated": long_ago}

    def _add_to_five(self, db: Transaction, change: Change) -> None:
        player = stored.owners(db, change.table_id)[fives.SEAT]
        progress.lock(db, player)
        five = progress.five_of(db, player, self.five)
        if five is None or progress.table_of(five, len(five.deals) + 1) != change.table_id:
            return
        deal, made = change.after.game.deals[0], len(change.before.game.deals[0].history)
        claimed = len(deal.history) > made + 1
        chosen = change.after.finishing.get(fives.SEAT, made if claimed else len(deal.history))
        played = FiveDeal(fives.playing_of(deal), chosen, seed=self.seed, at=change.now)
        progress.put(db, player, replace(five, deals=(*five.deals, played)))


def table_for(db: Transaction, player: str, five: Five, number: int, ports: Ports) -> str:
    """The table of a finished deal or of the next, made now if it is not there."""
    table_id = progress.table_of(five, number)
    if db.first(TableRow, id=table_id):
        return table_id
    if number <= len(five.deals):
        own_seed = five.deals[number - 1].seed
    else:
        own_seed = fives.fresh_seed(ports.decks.seed) if five.opponent else ""
    seed = own_seed or five.seed
    game = fives.dealt(seed, Rules.from_options(five.rules), number)
    events: actions.Events = [actions.dealing(game.deals[0].cards)]
    if number <= len(five.deals):
        played, deal = five.deals[number - 1], fives.finished(five, number)
        events += actions.moves_of(deal)[: played.chosen]
        if played.chosen < len(deal.history):
            events.append(actions.playing_out(deal, played.chosen))
    terms = Terms(
        fives.LEVEL,
        hints=False,
        take_backs=False,
        seed=fives.opponents_seed(seed, number),
        opponents=(None, *five.others) if five.others else (),
    )
    mode = DealOfFive(progress.five_id(five), number, own_seed)
    start = Game(game.rules, game.first_dealer)
    people = dict.fromkeys(mode.seats, (player, None))
    create.table(table_id, mode, terms, start, people, events, ports.clock.time())(db)
    return table_id
