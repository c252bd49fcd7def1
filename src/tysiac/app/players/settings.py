"""A player's name and settings, as they are stored."""

import json
from collections.abc import Mapping

from tysiac.app.players import rule_sets
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PlayerRow
from tysiac.formats.settings import Setting

MOST_SETTINGS_BYTES = 8 * 1024
"""Without the sets of rules, which have a limit of their own."""


def name_of(db: Transaction, player: str) -> str | None:
    row = db.first(PlayerRow, id=player)
    return row.name if row else None


def inherit_settings(db: Transaction, player: str, others: dict[str, Setting]) -> None:
    """Give a player the settings that they have not chosen, and the sets of rules they lack."""
    db.lock(PlayerRow, id=player)
    own = settings_of(db, player)
    sets = rule_sets.merged(rule_sets.read(own), rule_sets.read(others))
    if not save_settings(db, player, rule_sets.written(others | own, sets)):
        save_settings(db, player, rule_sets.written(own, sets))


def settings_of(db: Transaction, player: str) -> dict[str, Setting]:
    row = db.first(PlayerRow, id=player)
    return (row.settings if row else None) or {}


def without_sets(settings: Mapping[str, Setting]) -> dict[str, Setting]:
    return rule_sets.written(settings, {})


def save_settings(db: Transaction, player: str, settings: Mapping[str, Setting]) -> bool:
    fits = len(json.dumps(without_sets(settings))) <= MOST_SETTINGS_BYTES
    return fits and bool(db.update(PlayerRow, {"settings": settings}, id=player))
