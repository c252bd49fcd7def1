"""Storing a new table, with whatever has already been played at it."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import accumulate

from tysiac.app.ports import Ports
from tysiac.app.store.port import Transaction, Write
from tysiac.app.store.rows import Row, SeatRow, TableRow
from tysiac.app.tables import consequences, stored
from tysiac.app.tables.mode import Mode
from tysiac.formats.events import Entry, RematchEvent, TableEvent
from tysiac.game import Game
from tysiac.table import actions, replay, steps
from tysiac.table.state import TableState, Terms


def table(
    table_id: str,
    mode: Mode,
    terms: Terms,
    game: Game,
    people: Mapping[int, tuple[str, str | None]],
    events: Sequence[TableEvent],
    now: float,
    created: float | None = None,
) -> Write:
    """`people` has each player and name by seat, the host first. `events` follow their joining.

    They are played here, so that the write keeps no other writer waiting, and it can be pickled.
    If `game` has deals, they are those that the events play.
    """
    joins: list[TableEvent] = [
        {"type": "join", "seat": seat, "name": name, "host": place == 0}
        for place, (seat, (_, name)) in enumerate(people.items())
    ]
    entries = [Entry(revision, now, event) for revision, event in enumerate((*joins, *events), 1)]
    start = Game(game.rules, game.first_dealer, game.first_scores)
    seated = replay.after_all(mode.first_state(terms, start), entries[: len(joins)])
    step = partial(steps.after, played=game.deals)
    states = accumulate(entries[len(joins) :], step, initial=seated)
    following = consequences.writes(table_id, mode, events, states, now)
    log = [stored.event_row(table_id, entry) for entry in entries]
    row = TableRow(
        id=table_id,
        kind=mode.kind,
        setup=vars(mode) or None,
        rules=game.rules.options(),
        first_dealer=game.first_dealer,
        first_scores=list(game.first_scores),
        created=now if created is None else created,
        updated=now,
        level=terms.level,
        opponents=list(terms.opponents) or None,
        hints=terms.hints,
        take_backs=terms.take_backs,
        seed=terms.seed,
        **consequences.summary(seated),
    )
    seats = [SeatRow(table_id, seat, *person) for seat, person in people.items()]
    return partial(_store, rows=([row], seats, log), following=following)


def _store(db: Transaction, rows: Sequence[Sequence[Row]], following: list[Write]) -> None:
    for of_a_kind in rows:
        db.add(*of_a_kind)
    for write in following:
        write(db)


def rematch(
    db: Transaction, ports: Ports, old_id: str, mode: Mode, old: TableState, event: RematchEvent
) -> None:
    """The same rules, and those who agreed in their seats, with the deal passed on."""
    owners = stored.owners(db, old_id)
    people = {
        seat: (owners[seat], old.seats[seat].name)
        for seat in sorted(event["seats"], key=lambda seat: (seat != old.maker, seat != old.host))
        if stored.seat_of(db, old_id, owners[seat]) == seat  # Nobody gets two hands.
    }
    terms = old.terms._replace(seed=ports.decks.seed())
    game = Game(old.game.rules, old.game.dealer, old.game.first_scores)
    deal = actions.dealing(mode.deck(ports.decks.shuffle, 0))
    table(event["table"], mode, terms, game, people, [deal], ports.clock.time())(db)
