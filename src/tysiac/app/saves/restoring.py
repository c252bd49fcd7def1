"""What is stored for a saved game: its table, or a record if it cannot go on."""

from tysiac.app.friends import loaded
from tysiac.app.games import records
from tysiac.app.games.solo import Solo
from tysiac.app.one_phone.mode import OnePhone
from tysiac.app.ports import Ports
from tysiac.app.practice.lesson_mode import Lesson
from tysiac.app.store.port import Transaction, Write
from tysiac.app.store.rows import HelpRow
from tysiac.app.tables import create, notes
from tysiac.formats.notes import Notes, Share, note_key
from tysiac.formats.saved_file import SavedGame
from tysiac.game import Game
from tysiac.table import actions
from tysiac.table.state import Terms


def prepare(ports: Ports, player: str, game_id: str, saved: SavedGame, game: Game) -> Write:
    if saved.level is None:
        return _as_record(player, game_id, saved, game)
    mode = OnePhone(saved.others) if saved.others else Lesson() if saved.guided else Solo()
    people = {saved.seat: (player, saved.name)}
    terms = Terms(saved.level, saved.hints, saved.take_backs, ports.decks.seed(), saved.opponents)
    start, events = Game(game.rules, game.first_dealer, game.first_scores), _events(saved, game)
    table = create.table(game_id, mode, terms, start, people, events, saved.updated, saved.created)

    def store(db: Transaction) -> None:
        table(db)
        db.put(*{HelpRow(game_id, saved.seat, *each) for each in saved.helps}, replace=False)
        db.put(*notes.rows(game_id, losses(game_id, saved), saved.updated))

    return store


def _as_record(player: str, game_id: str, saved: SavedGame, game: Game) -> Write:
    title = records.title_of(game)
    title["since"], title["lineups"] = saved.since, saved.lineups
    title["stood_in"], title["played_out"] = saved.stood_in, saved.played_out
    title["opponents"] = saved.opponents
    record = records.prepared(game, saved.record, title)

    def store(db: Transaction) -> None:
        records.add(db, game_id, player, saved.seat, record, saved.created)
        if saved.facts:
            share = {name: getattr(saved, name) for name in Share.__annotations__}
            noted = {**losses(game_id, saved), loaded.share_key(game_id): share}
            db.put(*notes.rows(None, noted, saved.updated))

    return store


def losses(game_id: str, saved: SavedGame) -> Notes:
    return {note_key(game_id, "losses", saved.seat, n): each for n, each in saved.losses}


def _events(saved: SavedGame, game: Game) -> actions.Events:
    """A log that leaves the same moves to the computer. On one device, only *Finish* does that."""
    undone, stood_in, played_out = set(saved.undone), set(saved.stood_in), set(saved.played_out)
    events: actions.Events = []
    for number, deal in enumerate(game.deals, 1):
        events.append(actions.dealing(deal.cards))
        if number in undone:
            events.append({"type": "take_back", "seat": saved.seat, "ply": 0})
        finishing = set()
        for ply, move in enumerate(actions.moves_of(deal)):
            if (number, ply) in played_out:
                events.append({**actions.playing_out(deal, ply), "seat": saved.seat})
                break
            seat = deal.history[ply][0] if saved.others else saved.seat
            if (number, ply) in stood_in and seat not in finishing:
                events.append({"type": "finish", "seat": seat})
                finishing.add(seat)
            events.append(move)
    return events
