"""A five's tables: one for each deal. The five keeps the moves, so a finished one can be remade."""

from dataclasses import replace

from tysiac.app.ports import Ports
from tysiac.app.practice import progress
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import TableRow
from tysiac.app.tables import create, notes, stored
from tysiac.formats.notes import Notes, note_key
from tysiac.formats.progress import Five, FiveDeal
from tysiac.game import Game
from tysiac.practice import fives
from tysiac.rules import Rules
from tysiac.table import actions
from tysiac.table.modes import FIVE, Terms
from tysiac.table.state import TableState


def ensure(db: Transaction, ports: Ports, player: str, five: Five, number: int) -> str:
    """The table of a finished deal or of the next, counted from 1."""
    table_id = progress.table_of(five, number)
    if db.first(TableRow, id=table_id):
        return table_id
    game = fives.dealt(five.seed, Rules.from_options(five.rules), number)
    events: actions.Events = [actions.dealing(game.deals[0].cards)]
    if number <= len(five.deals):
        played, deal = five.deals[number - 1], fives.finished(five, number)
        events += actions.moves_of(deal)[: played.chosen]
        if played.chosen < len(deal.history):
            events.append(actions.playing_out(deal, played.chosen))
    seed = fives.opponents_seed(five.seed, number)
    terms = Terms(FIVE, fives.OPPONENTS, hints=False, take_backs=False, seed=seed)
    first = TableState.new(terms, Game(game.rules, game.first_dealer))
    create.table(db, ports, table_id, first, {fives.SEAT: (player, None)}, events)
    place: Notes = {note_key(table_id, "five"): (progress.five_id(five), number)}
    db.put(*notes.rows(table_id, place, ports.clock.time()))
    return table_id


def place_of(db: Transaction, table_id: str) -> tuple[str, int] | None:
    """The five's id, and the deal's number."""
    place = notes.read(db, note_key(table_id, "five"))
    return (place[0], place[1]) if place else None


def deal_ended(db: Transaction, table_id: str, before: TableState, after: TableState) -> None:
    player, place = stored.owners(db, table_id)[fives.SEAT], place_of(db, table_id)
    progress.lock(db, player)
    five = progress.five_of(db, player, place[0]) if place else None
    if five is None or progress.table_of(five, len(five.deals) + 1) != table_id:
        return
    deal, made = after.game.deals[0], len(before.game.deals[0].history)
    claimed = len(deal.history) > made + 1
    chosen = after.finishing.get(fives.SEAT, made if claimed else len(deal.history))
    played = FiveDeal(fives.playing_of(deal), chosen)
    progress.put(db, player, replace(five, deals=(*five.deals, played)))
