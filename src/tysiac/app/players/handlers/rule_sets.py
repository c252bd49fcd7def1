"""Keeping, renaming and deleting a player's sets of rules. Each request may safely come twice."""

from collections.abc import Callable

from tysiac.app.context import Context, handles
from tysiac.app.players import rule_sets
from tysiac.app.players.rule_sets import Sets, checked_rules, set_name
from tysiac.app.players.settings import settings_of
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PlayerRow
from tysiac.protocol.rule_sets import DeleteRules, KeepRules, KeptSets, RenameRules
from tysiac.refusals import Refusal


@handles(KeepRules)
async def keep(context: Context, request: KeepRules) -> KeptSets:
    name, rules = set_name(request.name), checked_rules(request.rules)

    def add(sets: Sets) -> None:
        if sets.get(name, rules) != rules and not request.replace:
            raise Refusal("sets.name_taken", name=name)
        sets[name] = rules

    return await _edit(context, name, add)


@handles(RenameRules)
async def rename(context: Context, request: RenameRules) -> KeptSets:
    old, new = request.name, set_name(request.to)

    def move(sets: Sets) -> None:
        if old in sets:
            if new in sets and new != old:
                raise Refusal("sets.name_taken", name=new)
            sets[new] = sets.pop(old)
        elif new not in sets:
            raise Refusal("sets.gone")

    return await _edit(context, new, move)


@handles(DeleteRules)
async def delete(context: Context, request: DeleteRules) -> KeptSets:
    name = set_name(request.name)
    return await _edit(context, name, lambda sets: sets.pop(name, None))


async def _edit(context: Context, name: str, change: Callable[[Sets], object]) -> KeptSets:
    player = await context.register()

    def store(db: Transaction) -> Sets:
        db.lock(PlayerRow, id=player)  # Two devices may change different sets at once.
        settings = settings_of(db, player)
        sets = rule_sets.read(settings)
        change(sets)
        db.update(PlayerRow, {"settings": rule_sets.written(settings, sets)}, id=player)
        return sets

    return {"name": name, "sets": rule_sets.listed(await context.store.run(store))}
