"""Routes for invitations, seat links and history links. Opening a link never spends it."""

import sys
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request
from sqlalchemy import Connection

from tysiac.storage import games, links, players
from tysiac.storage.tokens import derived_token
from tysiac.tables import seating
from tysiac.tables.names import clean_name
from tysiac.tables.refusal import Refusal
from tysiac.tables.state import HOST
from tysiac.web.context import Player, Running, Services, Visitor
from tysiac.web.network import is_loopback

router = APIRouter(prefix="/api")

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


@router.post("/tables/{table_id}/invitation")
async def invite(
    table_id: str, request: Request, player: Player, services: Services
) -> dict[str, Any]:
    token = await seating.invitation(services.tables, table_id, player, request.scope["token"])
    return _link(request, services, f"/join/{token}")


@router.get("/invitations/{token}")
async def invitation(token: str, player: Visitor, services: Services) -> dict[str, Any]:
    table = await seating.invited_to(services.tables, token)
    state = table.state
    seat = await services.database.read(games.seat_of, table.id, player or "")
    return {
        "rules": state.game.rules.options(),
        "level": state.terms.level,
        "hints": state.terms.hints,
        "take_backs": state.terms.take_backs,
        "host": state.seats[HOST].name,
        "names": [seat.name for seat in state.seats],
        "free": 0 if state.started else sum(not seat.human for seat in state.seats),
        "started": state.started,
        "table": None if seat is None else table.id,
    }


@router.post("/invitations/{token}")
async def join(
    token: str, name: Annotated[str, Body(embed=True)], player: Player, services: Services
) -> dict[str, str]:
    return {"id": await seating.join(services.tables, token, player, clean_name(name))}


@router.post("/tables/{table_id}/seat-link")
async def seat_link(
    table_id: str,
    seat: Annotated[int, Body(embed=True, strict=True)],
    request: Request,
    player: Player,
    services: Services,
) -> dict[str, Any]:
    token = await seating.seat_link(services.tables, table_id, player, seat)
    return _link(request, services, f"/seat/{token}")


@router.post("/seats/{token}")
async def take_seat(token: str, player: Player, services: Services) -> dict[str, str]:
    return {"id": await seating.take_seat(services.tables, token, player)}


@router.post("/history-link")
async def history_link(request: Request, player: Player, services: Services) -> dict[str, Any]:
    token = derived_token(request.scope["token"], f"history {player}")
    await services.database.run(links.add_history_link, token, player)
    return _link(request, services, f"/history/{token}")


@router.post("/history-link/{token}")
async def take_history(token: str, player: Player, services: Services) -> dict[str, str]:
    await services.database.run(_become, player, token)
    return {}


@router.post("/network")
async def open_network(request: Request, services: Services) -> dict[str, str]:
    if not _on_host_machine(request, services):
        raise Refusal("not_host_machine")
    services.network.open()
    return {}


def _become(connection: Connection, player: str, token: str) -> None:
    owner = links.linked_player(connection, token)
    if owner is None:
        raise Refusal("bad_link")
    if players.playing_together(connection, player, owner):
        raise Refusal("already_seated")
    players.merge(connection, player, owner)


def _on_host_machine(request: Request, services: Running) -> bool:
    # Through a proxy everyone seems to come from this machine.
    proxied = services.settings.public_url or "x-forwarded-for" in request.headers
    return not proxied and request.client is not None and is_loopback(request.client.host)


def _link(request: Request, services: Running, path: str) -> dict[str, Any]:
    """A link for another device, at the best address there is."""
    import segno

    network, address = services.network, services.network.address
    base, reach = f"{request.url.scheme}://{request.url.netloc}", "network"
    if services.settings.public_url:
        base, reach = services.settings.public_url, "public"
    elif is_loopback(request.url.hostname or ""):
        if address is None:
            reach = "local"
        else:
            base = f"http://{f'[{address}]' if ':' in address else address}:{network.port}"
    return {
        "url": base + path,
        "qr": segno.make_qr(base + path, error="m").svg_data_uri(light="#fff", omitsize=True),
        "reach": reach,
        "can_open": reach == "local" and _on_host_machine(request, services),
        "address": None if reach == "public" else address or network.find_address(),
        "port": network.port,
        "system": _SYSTEM,
    }
