"""The coach's results as JSON values, for the page, the cache and `tysiac review --json`."""

from dataclasses import fields, is_dataclass
from typing import Any

from tysiac.cards import Card
from tysiac.moves import Move


def plain(value: object) -> Any:
    """Write cards and moves as their text, and round away the digits that are only noise."""
    if isinstance(value, Card | Move):
        return str(value)
    if isinstance(value, float):
        return round(value, 3)
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value
