"""A device's requests to the server at its address."""

from dataclasses import asdict
from typing import TypeVar, cast

from tysiac.app.context import Context
from tysiac.formats.structs import encode, read
from tysiac.protocol.base import Request
from tysiac.refusals import Refusal

A = TypeVar("A")


async def ask(context: Context, request: Request[A]) -> A:
    if context.ports.server is None:
        raise Refusal("not_found")
    answer = await context.ports.server(type(request).__name__, encode(asdict(request)))
    (base,) = vars(type(request))["__orig_bases__"]
    try:
        return cast("A", read(base.__args__[0], answer))
    except ValueError:
        raise Refusal("newer_copy") from None
