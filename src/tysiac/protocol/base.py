"""What every request is made from, and how answers are written out."""

import json
from dataclasses import dataclass, field, is_dataclass
from typing import Annotated, Any, ClassVar, Generic, TypeVar, dataclass_transform

from tysiac.cards import Card
from tysiac.moves import Move
from tysiac.rules import Rules, Value

Answer_co = TypeVar("Answer_co", covariant=True)

Options = Annotated[dict[str, Value], Rules]
"""Every field of `Rules`, by name."""

_PLAIN = {int, str, bool, type(None)}

encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Input:
    """Something that the page sends. Each subclass is a frozen dataclass."""

    # Read by the server's checker, which this package does not import.
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)


class Request(Input, Generic[Answer_co]):
    """An input that is sent under its class's name, and gets one answer."""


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
