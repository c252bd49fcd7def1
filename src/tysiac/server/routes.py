"""The route that every request takes, and the health check."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter, ValidationError

from tysiac.app.application import REQUESTS, UPLOADS
from tysiac.formats.structs import encode
from tysiac.protocol.base import plain
from tysiac.refusals import Refusal
from tysiac.server.caller import HttpCaller
from tysiac.server.services import services_of

router = APIRouter()


@router.post("/api/{name}")
async def call(name: str, request: Request) -> Response:
    answer = await services_of(request).app.call(
        HttpCaller(request), _read(name, await request.body())
    )
    return Response(encode(plain(answer)), media_type="application/json")


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request, response: Response) -> dict[str, str]:
    services = services_of(request)
    trouble, ready = await services.health.trouble(), services.app.ports.workers.ready
    response.status_code = 503 if trouble else 200
    response.headers["cache-control"] = "no-store"
    return {"status": trouble or "ok", "computers": "ready" if ready else "warming"}


def _read(name: str, body: bytes) -> Any:
    if name not in REQUESTS:
        raise Refusal("not_found")
    if name in UPLOADS:
        return UPLOADS[name](body)
    try:
        return _checker(name).validate_json(body, strict=True)
    except ValidationError:
        raise Refusal("bad_request") from None


@cache
def _checker(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(REQUESTS[name])
