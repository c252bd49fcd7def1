"""Why a request is turned down, as a code that the page puts into the player's language."""

from typing import Any

from tysiac.refusals import IllegalMove
from tysiac.storage.errors import StorageError

# The server's own messages, each with the HTTP status that goes with it.
_STATUS = {
    "server.bad_request": 400,
    "server.bad_rules": 400,
    "server.bad_name": 400,
    "server.wrong_host": 400,
    "server.wrong_origin": 403,
    "server.not_host": 403,
    "server.not_host_machine": 403,
    "server.not_found": 404,
    "server.no_table": 404,
    "server.no_such_deal": 404,
    "server.bad_link": 404,
    "server.stale": 409,
    "server.not_now": 409,
    "server.table_full": 409,
    "server.name_taken": 409,
    "server.already_seated": 409,
    "server.seat_moved": 409,
    "server.no_take_back": 409,
    "server.still_open": 409,
    "server.too_soon": 409,
    "server.no_network": 409,
    "server.cannot_listen": 409,
    "server.too_large": 413,
    "server.too_fast": 429,
    "server.too_many_tables": 429,
    "server.too_many_connections": 429,
    "server.storage_damaged": 500,
    "server.storage_down": 503,
    "server.disk_full": 507,
}


class Refusal(Exception):
    """A request that changed nothing. Its message is ``area.reason``, filled from the details."""

    def __init__(
        self, reason: str, /, *, status: int | None = None, area: str = "server", **details: Any
    ) -> None:
        super().__init__(f"{area}.{reason}")
        self.reason = reason
        self.area = area
        self.details = details
        self.status = status or _STATUS.get(f"{area}.{reason}", 400)

    @staticmethod
    def of(error: "Refusal | IllegalMove | StorageError") -> "Refusal":
        if isinstance(error, IllegalMove):
            refusal = Refusal(error.reason, status=409, area="refusal")
            refusal.details = error.details
            return refusal
        return Refusal(error.cause) if isinstance(error, StorageError) else error

    @staticmethod
    def saying(message: str, status: int, **details: int) -> "Refusal":
        """A refusal in another area's words, such as ``pad.changed``."""
        area, reason = message.split(".")
        return Refusal(reason, status=status, area=area, **details)

    def json(self) -> dict[str, Any]:
        return {"area": self.area, "reason": self.reason, "details": self.details}


REFUSED = (Refusal, IllegalMove, StorageError)
