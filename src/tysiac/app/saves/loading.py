"""Merging a saved file into what a player has. All of it is checked before any is stored.

A game or a pad is known by when it was begun. Of two copies the later is kept, and both are kept
if they have gone different ways. What there is no room for is counted, and holds nothing else up.
"""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from tysiac.app.context import Context
from tysiac.app.players import rule_sets
from tysiac.app.players.settings import inherit_settings, settings_of
from tysiac.app.saves import games, pads, practice
from tysiac.app.saves.checking import Checked, checked
from tysiac.app.saves.own_games import OwnGames
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PlayerRow
from tysiac.formats.settings import Setting
from tysiac.protocol.saves import Loaded


async def load(context: Context, file: bytes) -> Loaded:
    context.limit_rate()
    found, own = await checked(context, file)
    lines, player = [each.line for each in found], await context.register()
    counts = Counter[str]()
    for settings in (line.settings for line in lines if line.settings):
        counts += await context.store.run(_merge_settings, player, settings)
    counts += await merge(context, player, found, own)
    return cast("Loaded", {name: counts[name] for name in Loaded.__annotations__})


async def merge(
    context: Context, player: str, found: Sequence[Checked], own: OwnGames | None = None
) -> Counter[str]:
    """All but the settings."""
    counts = await pads.merge(context, player, [(x.line.pad, x.id) for x in found if x.line.pad])
    parts = [each.line.progress for each in found if each.line.progress]
    counts += await practice.merge(context, player, parts)
    saved = [(line.game, versions, game_id) for line, versions, game_id in found if line.game]
    return counts + await games.merge(context, player, saved, own)


def _merge_settings(db: Transaction, player: str, theirs: dict[str, Setting]) -> Counter[str]:
    db.lock(PlayerRow, id=player)
    before = settings_of(db, player)
    own_sets = rule_sets.read(before)
    sets = [each for each in rule_sets.read(theirs).items() if each[1] not in own_sets.values()]
    fitting = dict(sets[: rule_sets.MOST_SETS - len(own_sets)])
    inherit_settings(db, player, rule_sets.written(theirs, fitting))
    after, names = settings_of(db, player), theirs.keys() - {rule_sets.KEY}
    return Counter(
        settings=sum(name in after and name not in before for name in names),
        settings_skipped=sum(after.get(name) != theirs[name] for name in names),
        sets=len(fitting),
        sets_left_out=len(sets) - len(fitting),
    )
