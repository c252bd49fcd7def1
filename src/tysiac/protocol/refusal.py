"""Why a request is turned down, as a code that the page puts into the player's language."""

from collections.abc import Mapping
from typing import TypedDict

from tysiac.refusals import IllegalMove


class Why(TypedDict):
    """The message is ``area.reason`` in the catalogues, filled from the details."""

    area: str
    reason: str
    details: Mapping[str, object]


class Refusal(Exception):
    """A request that changed nothing. A code that names no area is in ``server``."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    @staticmethod
    def of(broken: IllegalMove) -> "Refusal":
        return Refusal(f"refusal.{broken.reason}", **broken.details)

    @staticmethod
    def caused_by(code: str, error: ValueError) -> "Refusal":
        """Quote the error as `cause`. It may repeat any input, so it is escaped and cut short."""
        return Refusal(code, cause=ascii(str(error))[1:-1][:600])

    def why(self) -> Why:
        area, reason = self.code.split(".", 1) if "." in self.code else ("server", self.code)
        return {"area": area, "reason": reason, "details": self.details}
