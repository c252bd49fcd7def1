"""Turns JSON values into the protocol's dataclasses, checking each against its type."""

from dataclasses import is_dataclass
from enum import EnumType
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

T = TypeVar("T")

_hints = cache(get_type_hints)


def read(kind: type[T], value: object) -> T:
    """Raise `ValueError` for a wrong type, or a field that is missing or unknown."""
    return cast("T", _read(kind, value))


def _read(kind: Any, value: Any) -> object:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _read(arguments[0], value)
    if origin in (Union, UnionType):
        return _first_that_fits(arguments, value)
    if origin is Literal and value in arguments:
        return value
    if origin is dict and type(value) is dict:
        return {key: _read(arguments[1], item) for key, item in value.items()}
    if origin in (list, tuple) and type(value) is list:
        fixed = origin is tuple and ... not in arguments
        kinds = arguments if fixed else arguments[:1] * len(value)
        return origin(_read(*pair) for pair in zip(kinds, value, strict=True))
    if isinstance(kind, EnumType) and type(value) is str:
        return kind(value)
    if is_dataclass(kind) and type(value) is dict:
        return _instance(kind, value)
    if kind in (object, type(value)) or (kind is float and type(value) is int):
        return value
    raise ValueError(f"not {kind}")


def _first_that_fits(kinds: tuple[Any, ...], value: object) -> object:
    for kind in kinds[:-1]:
        try:
            return _read(kind, value)
        except ValueError:
            continue
    return _read(kinds[-1], value)


def _instance(kind: Any, fields: dict[str, object]) -> object:
    hints = _hints(kind)
    try:
        return kind(**{name: _read(hints[name], value) for name, value in fields.items()})
    except (KeyError, TypeError) as error:
        raise ValueError(f"the fields of {kind.__name__} are wrong: {error}") from None
