"""Dataclasses that are read from JSON, with each value checked against its type."""

import json
from dataclasses import dataclass, field, is_dataclass
from enum import EnumType
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    TypeVar,
    Union,
    cast,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from tysiac.moves import Move
from tysiac.rules import Rules, UnknownError, Value

T = TypeVar("T")

Options = Annotated[dict[str, Value], Rules]
"""Every field of `Rules`, by name."""

encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode
_hints = cache(get_type_hints)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Struct:
    """Something that is read from JSON. Each subclass is a frozen dataclass."""

    # Read by the server's checker, which this package does not import.
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)


def read(kind: type[T], value: object) -> T:
    """Raise `ValueError` for a wrong type or a missing field, and `UnknownError` for a new name."""
    return cast("T", _read(kind, value))


def _read(kind: Any, value: Any) -> object:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _read(arguments[0], value)
    if origin in (Union, UnionType):
        return _first_that_fits(arguments, value)
    if origin is Literal or isinstance(kind, EnumType):
        return _one_of(arguments or tuple(kind), value)
    if origin is dict and type(value) is dict:
        return {key: _read(arguments[1], item) for key, item in value.items()}
    if origin in (list, tuple) and type(value) is list:
        fixed = origin is tuple and ... not in arguments
        kinds = arguments if fixed else arguments[:1] * len(value)
        return origin(_read(*pair) for pair in zip(kinds, value, strict=True))
    if kind is Move and type(value) is str:
        return Move.parse(value)
    if is_dataclass(kind) and type(value) is dict:
        return _instance(kind, value)
    if kind in (object, type(value)) or (kind is float and type(value) is int):
        return value
    raise ValueError(f"not {kind}")


def _one_of(choices: tuple[object, ...], value: object) -> object:
    if value in choices:
        return choices[choices.index(value)]
    raise (UnknownError if type(value) is str else ValueError)(f"not one of {choices}")


def _first_that_fits(kinds: tuple[Any, ...], value: object) -> object:
    errors = []
    for kind in kinds:
        try:
            return _read(kind, value)
        except ValueError as error:
            errors.append(error)
    raise next((error for error in errors if isinstance(error, UnknownError)), errors[-1])


def _instance(kind: Any, fields: dict[str, object]) -> object:
    hints = _hints(kind)
    if unknown := fields.keys() - hints.keys():
        raise UnknownError(f"{kind.__name__} has no field {min(unknown)!r}")
    try:
        return kind(**{name: _read(hints[name], value) for name, value in fields.items()})
    except TypeError as error:
        raise ValueError(f"the fields of {kind.__name__} are wrong: {error}") from None
