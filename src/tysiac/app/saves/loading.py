"""Merging a saved file into what a player has. All of it is checked before any is stored.

A game or a pad is known by when it was begun. Of two copies the longer is kept, and both are kept
if they have gone different ways.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from tysiac.app import imports, notes, rule_sets
from tysiac.app.context import Context, handles
from tysiac.app.ports import Ports
from tysiac.app.practice import progress
from tysiac.app.requests.games import delete
from tysiac.app.requests.pads import MAX_PADS, MAX_ROWS
from tysiac.app.requests.players import inherit_settings
from tysiac.app.saves import file
from tysiac.app.saves.progress import LAST_TIME, is_sound
from tysiac.app.saves.saving import games_and_records
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import HelpRow, PadRow, TableRow
from tysiac.app.study import open_game
from tysiac.app.tables import create
from tysiac.app.tokens import new_id
from tysiac.bots import LEVELS
from tysiac.game import Game, is_text
from tysiac.protocol.games import DeleteGame
from tysiac.protocol.pad_entries import Pad
from tysiac.protocol.refusal import Refusal
from tysiac.protocol.saves import Loaded, LoadGames, SavedGame, SavedLine, SavedPad
from tysiac.record import loads
from tysiac.table import actions
from tysiac.table.modes import MODES, SOLO, Terms
from tysiac.table.notes import Notes, note_key
from tysiac.table.state import TableState

_MOST_PLIES = 1000
_MOST_LOSS = 1e5
_LONGEST_NAME = 100


@handles(LoadGames)
async def load(context: Context, request: LoadGames) -> Loaded:
    if not context.caller.may_make_table():
        raise Refusal("too_fast")
    run = partial(context.ports.workers.run, "import")
    lines: list[SavedLine] = await context.ports.workers.run(
        "import", partial(file.unpack, request.file)
    )
    for line in lines:  # One job each, so that other work gets its turn.
        await run(partial(_check, line))
    player = await context.register()
    pads = await context.store.run(_merge_pads_and_settings, player, lines)
    for part in (line.progress for line in lines if line.progress):
        await context.store.run(progress.merge, player, part)
    begun, games = defaultdict(list), 0
    for row in await context.store.read(games_and_records, player):
        shared = isinstance(row, TableRow) and MODES[row.kind].with_friends
        begun[row.created].append((row.id, shared))
    for saved in (line.game for line in lines if line.game):
        games += await _merge_game(context, player, saved, begun[saved.created])
    known = sum(bool(line.game) + bool(line.pad) for line in lines) - games - pads
    return {"games": games, "pads": pads, "known": known}


def _check(line: SavedLine) -> None:
    times = [
        time for each in (line.game, line.pad) if each for time in (each.created, each.updated)
    ]
    names = [*(line.pad.pad.names if line.pad else ()), (line.game and line.game.name) or ""]
    try:
        rule_sets.read(line.settings or {})
        sound = (
            all(0 <= time < LAST_TIME for time in times)
            and all(is_text(n) and "\0" not in n and len(n) <= _LONGEST_NAME for n in names)
            and (line.pad is None or len(line.pad.pad.rows) <= MAX_ROWS)
            and (line.progress is None or is_sound(line.progress))
            and (line.game is None or _is_sound(line.game, loads(line.game.record)))
        )
    except ValueError:
        sound = False
    if not sound:
        raise Refusal("saves.damaged")


def _is_sound(saved: SavedGame, game: Game) -> bool:
    graded = [(deal, ply, loss) for deal, losses in saved.losses for ply, _, loss, *_ in losses]
    return (
        bool(game.deals)
        and 0 <= saved.seat < game.rules.players
        and (saved.level is None or (saved.level in LEVELS and game.turn is None))
        and all(
            1 <= deal <= len(game.deals) and 0 <= ply < _MOST_PLIES and abs(loss or 0) < _MOST_LOSS
            for deal, ply, loss in (*saved.helps, *graded)
        )
    )


def _starts_with(longer: Sequence[object], shorter: Sequence[object]) -> bool:
    return longer[: len(shorter)] == shorter


def _merge_pads_and_settings(db: Transaction, player: str, lines: Sequence[SavedLine]) -> int:
    for line in lines:
        if line.settings:
            inherit_settings(db, player, line.settings)
    merged = sum(_merge_pad(db, player, line.pad) for line in lines if line.pad)
    if merged and len(db.find(PadRow, player_id=player)) > MAX_PADS:
        raise Refusal("pad.too_many", limit=MAX_PADS)
    return merged


def _merge_pad(db: Transaction, player: str, saved: SavedPad) -> bool:
    rows = db.find(PadRow, player_id=player, created=saved.created)
    ours: Mapping[str, Pad] = {row.id: Pad.from_json(row.body) for row in rows}
    if any(_starts_with(pad.rows, saved.pad.rows) for pad in ours.values()):
        return False
    shorter = (pad_id for pad_id, pad in ours.items() if _starts_with(saved.pad.rows, pad.rows))
    db.put(
        PadRow(next(shorter, new_id()), player, saved.pad.to_json(), saved.created, saved.updated)
    )
    return True


async def _merge_game(
    context: Context, player: str, saved: SavedGame, copies: list[tuple[str, bool]]
) -> bool:
    """`copies` has the id of each game begun at the same moment, and whether friends share it."""
    game = await context.ports.workers.run("import", partial(loads, saved.record))
    shorter = []
    for game_id, shared in copies:
        ours = (await open_game(context, game_id)).game.deals
        if shared or _starts_with(ours, game.deals):
            return False
        if _starts_with(game.deals, ours):
            shorter.append(game_id)
    stored = await context.store.run(_store_game, context.ports, player, saved, game)
    for game_id in shorter:
        await delete(context, DeleteGame(game_id))
    copies[:] = [copy for copy in copies if copy[0] not in shorter] + [(stored, False)]
    return True


def _store_game(db: Transaction, ports: Ports, player: str, saved: SavedGame, game: Game) -> str:
    if saved.level is None:
        title = imports.title_of(game)
        title["since"], title["stood_in"] = saved.since, saved.stood_in
        return imports.add(db, player, saved.seat, title, saved.record, saved.created)
    table_id, seat = new_id(), saved.seat
    terms = Terms(SOLO, saved.level, hints=True, take_backs=True, seed=ports.decks.seed())
    first = TableState.new(terms, Game(game.rules, game.first_dealer, game.first_scores))
    events: actions.Events = []
    for number, deal in enumerate(game.deals, 1):
        events.append(actions.dealing(deal.cards))
        if number in saved.undone:
            events.append({"type": "take_back", "seat": seat, "ply": 0})
        events += actions.moves_of(deal)
    create.table(db, ports, table_id, first, {seat: (player, saved.name)}, events)
    db.update(TableRow, {"created": saved.created, "updated": saved.updated}, id=table_id)
    db.put(*{HelpRow(table_id, seat, *each) for each in saved.helps}, replace=False)
    losses: Notes = {note_key(table_id, "losses", seat, n): each for n, each in saved.losses}
    db.put(*notes.rows(table_id, losses, saved.updated))
    return table_id
