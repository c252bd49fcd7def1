"""Storing a new table: a first game, a rematch, or one deal to practise."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from tysiac.app.ports import Ports
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import SeatRow, TableRow
from tysiac.app.tables import stored
from tysiac.formats.events import Entry, RematchEvent, TableEvent
from tysiac.game import Game
from tysiac.table import actions, steps
from tysiac.table.modes import PRACTICE, Terms
from tysiac.table.state import TableState


class Digest(TypedDict):
    """The fields of a `TableRow` that follow its log."""

    started: bool
    deals: int
    scores: list[int]
    winner: int | None
    taken_back: bool


def digest(state: TableState) -> Digest:
    return {
        "started": state.started,
        "deals": len(state.sheet),
        "scores": list(state.game.scores),
        "winner": state.game.winner,
        "taken_back": bool(state.undone),
    }


def table(
    db: Transaction,
    ports: Ports,
    table_id: str,
    first: TableState,
    people: Mapping[int, tuple[str, str | None]],
    events: Sequence[TableEvent],
) -> None:
    """`people` has each player and name by seat, the host first. `events` follow their joining."""
    now, host, (terms, game) = ports.clock.time(), next(iter(people)), first[:2]
    joins: list[TableEvent] = [
        {"type": "join", "seat": seat, "name": name, "host": seat == host}
        for seat, (_, name) in people.items()
    ]
    entries = [Entry(revision, now, event) for revision, event in enumerate((*joins, *events), 1)]
    row = TableRow(
        id=table_id,
        kind=terms.mode.name,
        level=terms.level,
        rules=game.rules.options(),
        hints=terms.hints,
        take_backs=terms.take_backs,
        seed=terms.seed,
        first_dealer=game.first_dealer,
        first_scores=list(game.first_scores),
        created=now,
        updated=now,
        **digest(steps.after_all(first, entries)),
    )
    db.add(row)
    db.add(*(SeatRow(table_id, seat, *person) for seat, person in people.items()))
    db.add(*(stored.event_row(table_id, entry) for entry in entries))


def rematch(
    db: Transaction, ports: Ports, old_id: str, old: TableState, event: RematchEvent
) -> None:
    """The same rules, and those who agreed in their seats, with the deal passed on."""
    owners = stored.owners(db, old_id)
    people = {
        seat: (owners[seat], old.seats[seat].name)
        for seat in sorted(event["seats"], key=lambda seat: (seat != old.maker, seat != old.host))
        if stored.seat_of(db, old_id, owners[seat]) == seat  # Nobody gets two hands.
    }
    terms = old.terms._replace(mode=old.terms.mode.rematch, seed=ports.decks.seed())
    first = TableState.new(terms, Game(old.game.rules, old.game.dealer, old.game.first_scores))
    table(db, ports, event["table"], first, people, [actions.next_deal(first, ports.decks.shuffle)])


def practice(
    db: Transaction,
    ports: Ports,
    table_id: str,
    player: str,
    seat: int,
    level: str,
    game: Game,
    number: int,
) -> None:
    """Deal `number` of a game, counted from 1, dealt again after the deals that led up to it."""
    past: list[TableEvent] = []
    for deal in game.deals[: number - 1]:
        past += [actions.dealing(deal.cards), actions.playing_out(deal, 0)]
    past.append(actions.dealing(game.deals[number - 1].cards))
    terms = Terms(PRACTICE, level, hints=True, take_backs=True, seed=ports.decks.seed())
    first = TableState.new(terms, Game(game.rules, game.first_dealer, game.first_scores))
    table(db, ports, table_id, first, {seat: (player, None)}, past)
