"""Reading and changing the settings that follow a player from browser to browser."""

from tysiac.app.context import Context, handles
from tysiac.app.players import rule_sets
from tysiac.app.players.settings import save_settings, settings_of, without_sets
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PlayerRow
from tysiac.formats.settings import Setting
from tysiac.protocol.games import ChangeSettings, GetSettings
from tysiac.refusals import Refusal


@handles(GetSettings)
async def settings(context: Context, _: GetSettings) -> dict[str, Setting] | None:
    if not context.player:
        return None
    return without_sets(await context.store.read(settings_of, context.player))


@handles(ChangeSettings)
async def change_settings(context: Context, request: ChangeSettings) -> None:
    if rule_sets.KEY in request.changes:
        raise Refusal("bad_request")
    player = await context.register()

    def change(db: Transaction) -> None:
        db.lock(PlayerRow, id=player)  # Two devices may change different settings at once.
        if not save_settings(db, player, settings_of(db, player) | request.changes):
            raise Refusal("too_large")

    await context.store.run(change)
