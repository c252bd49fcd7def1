"""What is stored for a saved game: its table, or a record if it cannot go on."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tysiac.app.friends import loaded
from tysiac.app.games import records, versions
from tysiac.app.games.solo import Solo
from tysiac.app.one_phone.mode import OnePhone
from tysiac.app.practice.lesson_mode import Lesson
from tysiac.app.saves.played import game_of
from tysiac.app.saves.sound_games import as_refusals
from tysiac.app.store.port import Transaction, Write
from tysiac.app.store.rows import HelpRow, NoteRow
from tysiac.app.tables import create, notes
from tysiac.deal import Deal
from tysiac.formats.events import TableEvent, WholeDealEvent
from tysiac.formats.notes import Notes, Share, note_key
from tysiac.formats.saved_file import SavedGame
from tysiac.game import Game
from tysiac.table import actions
from tysiac.table.state import Terms


class NewGame(NamedTuple):
    """A saved game, and what it is to be here."""

    saved: SavedGame
    versions: list[str]
    player: str
    id: str
    seed: int


def prepare(new: NewGame) -> Write:
    """The write can be pickled."""
    with as_refusals():
        game = game_of(new.saved.record)
    return (_as_record if new.saved.level is None else _as_table)(new, game)


def _as_table(new: NewGame, game: Game) -> Write:
    saved = new.saved
    assert saved.level is not None
    mode = OnePhone(saved.others) if saved.others else Lesson() if saved.guided else Solo()
    people, events = {saved.seat: (new.player, saved.name)}, list(_events(saved, game))
    terms = Terms(saved.level, saved.hints, saved.take_backs, new.seed, saved.opponents)
    table = create.table(new.id, mode, terms, game, people, events, saved.updated, saved.created)
    helps = {HelpRow(new.id, saved.seat, *each) for each in saved.helps}
    noted = losses(new.id, saved) | versions.noted(new.id, new.versions, saved.updated)
    rows = notes.rows(new.id, noted, saved.updated)
    return partial(_store, game=table, helps=list(helps), noted=rows)


def _as_record(new: NewGame, game: Game) -> Write:
    saved, title = new.saved, records.title_of(game)
    title["since"], title["lineups"] = saved.since, saved.lineups
    title["stood_in"], title["played_out"] = saved.stood_in, saved.played_out
    title["opponents"] = saved.opponents
    add = partial(
        records.add,
        record_id=new.id,
        player=new.player,
        seat=saved.seat,
        record=records.prepared(game, saved.record, title),
        created=saved.created,
    )
    noted = versions.noted(new.id, new.versions, None)
    if saved.facts:
        share = {name: getattr(saved, name) for name in Share.__annotations__}
        noted |= {**losses(new.id, saved), loaded.share_key(new.id): share}
    return partial(_store, game=add, helps=(), noted=notes.rows(None, noted, saved.updated))


def _store(db: Transaction, game: Write, helps: Sequence[HelpRow], noted: list[NoteRow]) -> None:
    game(db)
    db.put(*helps, replace=False)
    db.put(*noted)


def losses(game_id: str, saved: SavedGame) -> Notes:
    return {note_key(game_id, "losses", saved.seat, n): each for n, each in saved.losses}


def _events(saved: SavedGame, game: Game) -> Iterator[TableEvent]:
    """A log that leaves the same moves to the computer. On one device, only *Finish* does that."""
    undone, stood_in, played_out = set(saved.undone), set(saved.stood_in), set(saved.played_out)
    marked = {number for number, _ in stood_in | played_out}
    for number, deal in enumerate(game.deals, 1):
        event = actions.whole(deal)
        if number in undone:
            event["undone"] = True
        finishing: dict[int, int] = {}
        for ply, (mover, _) in enumerate(deal.history if number in marked else ()):
            if (number, ply) in played_out:
                event["claim"] = ply
                break
            if (number, ply) in stood_in:
                finishing.setdefault(mover if saved.others else saved.seat, ply)
        if finishing:
            event["finishing"] = list(finishing.items())
        if number < len(game.deals) or game.winner is not None:
            yield event
        else:
            yield from _move_by_move(event, deal, saved.seat)


def _move_by_move(whole: WholeDealEvent, deal: Deal, own: int) -> Iterator[TableEvent]:
    """For the one deal in which a move can still be taken back."""
    yield actions.dealing(whole["cards"])
    if whole.get("undone"):
        yield {"type": "take_back", "seat": own, "ply": 0}
    finishing = {ply: seat for seat, ply in whole.get("finishing", ())}
    for ply, move in enumerate(actions.moves_of(deal)[: whole.get("claim")]):
        if ply in finishing:
            yield {"type": "finish", "seat": finishing[ply]}
        yield move
    if "claim" in whole:
        yield {**actions.playing_out(deal, whole["claim"]), "seat": own}
