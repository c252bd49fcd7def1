"""Whether a device copies, and how far it has read."""

import json
from dataclasses import asdict, replace
from typing import Any

from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import LedgerRow
from tysiac.formats import copy
from tysiac.formats.structs import Struct, encode, read
from tysiac.protocol.copy import CopyState, Mark

_KIND = "state"


class State(Struct):
    """`turn_on` is the player's choice, until the server has heard it."""

    mark: Mark = Mark()
    on: bool = True
    turn_on: bool | None = None
    copied: float | None = None
    full: bool = False

    def shown(self) -> CopyState:
        on = self.on if self.turn_on is None else self.turn_on
        return {
            "on": on,
            "deleting": self.turn_on is False,
            "copied": self.copied if on else None,
            "full": on and self.full,
            "megabytes": copy.MOST_MEGABYTES,
        }


def of_player(db: Transaction, player: str) -> State:
    row = db.first(LedgerRow, player_id=player, kind=_KIND, key=_KIND)
    return read(State, json.loads(row.body)) if row else State()


def change(db: Transaction, player: str, /, **changes: Any) -> State:
    state = replace(of_player(db, player), **changes)
    db.put(LedgerRow(player, _KIND, _KIND, encode(asdict(state))))
    return state


def note_heard(db: Transaction, player: str, turn_on: bool) -> None:
    """The player may have chosen again meanwhile."""
    waiting = of_player(db, player).turn_on
    change(db, player, on=turn_on, turn_on=None if waiting == turn_on else waiting)
