"""What every request is made from, and how answers are written out."""

from dataclasses import is_dataclass
from typing import Any, Generic, TypeVar

from tysiac.cards import Card
from tysiac.formats.structs import Struct
from tysiac.moves import Move

Answer_co = TypeVar("Answer_co", covariant=True)

_PLAIN = {int, str, bool, type(None)}


class Request(Struct, Generic[Answer_co]):
    """It is sent under its class's name, and gets one answer."""


def plain(value: object) -> Any:
    """An answer as JSON values, without the digits that are only noise."""
    if isinstance(value, dict):
        return {key: item if type(item) in _PLAIN else plain(item) for key, item in value.items()}
    if isinstance(value, (Card, Move)):
        return str(value)
    if isinstance(value, (tuple, list)):
        return [item if type(item) in _PLAIN else plain(item) for item in value]
    if isinstance(value, float):
        return round(value, 3)
    return plain(vars(value)) if is_dataclass(value) else value
