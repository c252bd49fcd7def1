"""Making a table, and reading one back from the database."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from tysiac.cards import Card
from tysiac.game import Game
from tysiac.rules import Rules
from tysiac.storage import games, journal
from tysiac.storage.games import Terms
from tysiac.storage.journal import Append, Entry
from tysiac.tables import results
from tysiac.tables.actions import Dealer
from tysiac.tables.setup import Setup
from tysiac.tables.state import Event, State


def terms_for(
    setup: Setup, kind: str, rules: Rules, level: str, *, hints: bool, take_backs: bool
) -> Terms:
    """The host has seat 0 and is the first hand. Alone, they may have hints and take-backs."""
    if kind == "lesson":
        from tysiac.tables import lesson

        scores = [0] * lesson.RULES.players
        return Terms(kind, "beginner", lesson.RULES.options(), True, True, lesson.DEALER, scores)
    dealer = rules.players - 1 if setup.dealer is None else setup.dealer
    scores = list(setup.scores or [0] * rules.players)
    alone = kind == "solo"
    return Terms(kind, level, rules.options(), hints or alone, take_backs or alone, dealer, scores)


def deal_event(setup: Setup, state: State) -> Event:
    cards = setup.deck(len(state.game.deals))
    if state.terms.kind == "lesson" and not state.started:
        from tysiac.tables import lesson

        cards = lesson.CARDS
    return _dealing(cards)


def _dealing(cards: Sequence[Card | str] | str) -> Event:
    return {"type": "deal", "cards": cards if isinstance(cards, str) else " ".join(map(str, cards))}


def found(
    connection: Connection,
    table_id: str,
    terms: Terms,
    people: Mapping[int, tuple[str, str | None]],
    deal: Dealer | None,
    past: Sequence[Event] = (),
) -> None:
    """Store a new table with these players and names by seat, and deal if given a dealer."""
    now = time.time()
    joins = [{"type": "join", "seat": seat, "name": name} for seat, (_, name) in people.items()]
    entries = [Entry(revision, now, event) for revision, event in enumerate((*joins, *past), 1)]
    if deal is not None:
        entries.append(Entry(len(entries) + 1, now, deal(State.new(terms).after_all(entries))))
    games.add_table(connection, table_id, terms, State.new(terms).after_all(entries).digest, now)
    for seat, (player, name) in people.items():
        games.add_seat(connection, table_id, seat, player, name)
    journal.write(connection, [Append(table_id, entries)])


def found_rematch(
    connection: Connection, table_id: str, old_id: str, old: State, deal: Dealer
) -> None:
    """The same people, seats and rules, with the deal passed on."""
    people = {
        seat: (player, old.seats[seat].name)
        for seat, player in games.owners(connection, old_id).items()
        # Two players may have joined their histories since, and nobody gets two hands.
        if games.seat_of(connection, old_id, player) == seat
    }
    kind = "friends" if old.terms.kind == "friends" else "solo"
    terms = replace(old.terms, kind=kind, first_dealer=old.game.dealer)
    found(connection, table_id, terms, people, deal)


def found_practice(
    connection: Connection,
    table_id: str,
    player: str,
    game: Game,
    number: int,
    seat: int,
    level: str,
) -> None:
    """Deal `number` of a game, counted from 1, dealt again after the deals that led up to it."""
    rules, scores = game.rules.options(), list(game.first_scores)
    terms = Terms("practice", level, rules, True, True, game.first_dealer, scores)
    past: list[Event] = []
    for deal in game.deals[:number]:
        past.append(_dealing(deal.cards))
        if deal is not game.deals[number - 1] and deal.result is not None:
            moves, result = [str(move) for _, move in deal.history], results.stored(deal.result)
            past.append({"type": "play_out", "ply": 0, "moves": moves, "result": result})
    found(connection, table_id, terms, {seat: (player, None)}, None, past)


def load(connection: Connection, table_id: str) -> State | None:
    terms = games.terms_of(connection, table_id)
    if terms is None:
        return None
    return State.new(terms).after_all(journal.entries_after(connection, table_id, 0))
