"""The copy's requests: a page asks its device, and a device asks the server."""

from dataclasses import replace

from tysiac.app.context import Context, handles
from tysiac.app.copy import exchanging, kept, server, server_games, state, things
from tysiac.app.copy.exchanging import Spell
from tysiac.protocol.copy import (
    Copied,
    CopyNow,
    CopyState,
    Exchange,
    Exchanged,
    GetCopy,
    GetServerGames,
    Item,
    JoinHistory,
    ListServerGames,
    Mark,
    SetCopy,
)
from tysiac.protocol.links import TakeHistory
from tysiac.refusals import Refusal


@handles(GetCopy)
async def get_copy(context: Context, _: GetCopy) -> CopyState:
    _check_device(context)
    return (await context.store.read(state.of_player, context.player)).shown()


@handles(SetCopy)
async def set_copy(context: Context, request: SetCopy) -> CopyState:
    context = await _on_a_device(context)
    return (await context.store.run(state.change, context.player, turn_on=request.on)).shown()


@handles(CopyNow)
async def copy_now(context: Context, request: CopyNow) -> Copied:
    context, spell = await _on_a_device(context), Spell()
    async with context.copying:
        more = await _copy(context, spell, playing=request.playing)
    return {
        "state": await get_copy(context, GetCopy()),
        "sent": spell.sent,
        "arrived": len(spell.arrived),
        "settings": any(things.kind_of(key) in ("setting", "set") for key in spell.arrived),
        "more": more,
    }


@handles(JoinHistory)
async def join_history(context: Context, request: JoinHistory) -> None:
    context = await _on_a_device(context)
    async with context.copying:
        while await exchanging.exchange(context, Spell(), playing=False):
            pass
        await server.ask(context, TakeHistory(request.token))
        await context.store.run(state.change, context.player, on=True)


def _check_device(context: Context) -> None:
    if context.ports.server is None:
        raise Refusal("not_found")


async def _on_a_device(context: Context) -> Context:
    _check_device(context)
    return replace(context, player=await context.register())


async def _copy(context: Context, spell: Spell, *, playing: bool) -> bool:
    if await exchanging.exchange(context, spell, playing=playing):
        return True
    return not playing and await server_games.fetch(context, spell)


@handles(Exchange)
async def exchange(context: Context, request: Exchange) -> Exchanged:
    if not kept.is_sound(request):
        raise Refusal("bad_request")
    if not (context.player or request.items):  # Someone who only looks around stores nothing.
        return Exchanged(Mark(), behind=bool(request.mark.copy), on=request.turn_on is not False)
    if not request.mark.copy and request.items:
        context.limit_rate()
    player = await context.register()
    async with context.copying:
        if not request.items and request.turn_on is None:
            news = await context.store.read(kept.news, player, request.mark)
            if news is not None:
                return news
        return await context.store.run(kept.exchange, player, request, context.ports.clock.time())


@handles(ListServerGames)
async def list_server_games(context: Context, _: ListServerGames) -> dict[str, str]:
    async with context.copying:
        offered = await context.store.read(server_games.offered, context.player)
    return {key: thing.stamp for key, thing in offered.items()}


@handles(GetServerGames)
async def get_server_games(context: Context, request: GetServerGames) -> dict[str, Item | None]:
    if len(request.keys) > server_games.MOST_KEYS:
        raise Refusal("bad_request")
    async with context.copying:
        offered = await context.store.read(server_games.offered, context.player)
    items: dict[str, Item | None] = {}
    for key in request.keys:
        async with context.copying:
            items[key] = await things.item(context, key, offered[key]) if key in offered else None
        if things.fill_a_batch(items.values()):
            break
    return items
