"""The route that every request takes, and the health check."""

from fastapi import APIRouter, Request, Response

from tysiac.formats.structs import encode_utf8
from tysiac.server.caller import HttpCaller
from tysiac.server.services import services_of

router = APIRouter()


@router.post("/api/{name}")
async def call(name: str, request: Request) -> Response:
    answer = await services_of(request).app.answer(HttpCaller(request), name, await request.body())
    return Response(encode_utf8(answer), media_type="application/json")


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request, response: Response) -> dict[str, str]:
    services = services_of(request)
    trouble, ready = await services.health.trouble(), services.app.ports.workers.ready
    response.status_code = 503 if trouble else 200
    response.headers["cache-control"] = "no-store"
    return {"status": trouble or "ok", "computers": "ready" if ready else "warming"}
