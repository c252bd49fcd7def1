"""Dataclasses that are read from JSON, with each value checked against its type."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, is_dataclass
from enum import EnumType
from functools import cache, partial
from operator import call
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from tysiac.refusals import Refusal
from tysiac.rules import Rules, UnknownError, Value

T = TypeVar("T")
Reader = Callable[[Any], object]

Options = Annotated[dict[str, Value], Rules]
"""Every field of `Rules`, by name."""

encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode
_encode_structs = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, default=vars).encode
_encode_finite = json.JSONEncoder(allow_nan=False, ensure_ascii=False, check_circular=False).encode
# The exact types that fit each, so that true is not a number.
_SCALARS: dict[type, set[type]] = {kind: {kind} for kind in (bool, int, str, NoneType)}
_SCALARS[float] = {float, int}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Struct:
    """Something that is read from JSON. Each subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)


def encode_utf8(value: object) -> bytes:
    """Stored settings may hold a lone surrogate, which UTF-8 lacks but JSON can escape."""
    return _encode_structs(value).encode(errors="backslashreplace")


def parse(kind: type[T], sent: str | bytes) -> T:
    """Read a request or a command. Unlike stored data, it must be finite and valid Unicode."""
    try:
        value = json.loads(sent if isinstance(sent, str) else sent.decode())
        parsed = read(kind, value)
        _encode_finite(value).encode()
    except (ValueError, RecursionError):
        raise Refusal("bad_request") from None
    return parsed


def read(kind: type[T], value: object) -> T:
    """Raise `ValueError` for a wrong type or a missing field, and `UnknownError` for a new name."""
    return cast("T", _reader(cast("Any", kind))(value))


@cache
def _reader(kind: Any) -> Reader:
    """A type is looked at once, which takes longer than reading a value."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal or isinstance(kind, EnumType):
        return partial(_name, {name: name for name in parts or kind})
    if origin is dict:
        return partial(_dict, _reader(parts[1]))
    if origin is tuple and ... in parts:
        return partial(_tuple, _reader(parts[0]))
    if origin is tuple:
        return _by_length([kind])
    if is_dataclass(kind):
        fields = {name: _reader(hint) for name, hint in get_type_hints(kind).items()}
        return partial(_instance, kind, fields)
    if origin in (Union, UnionType) and len(set(map(_length, parts)) - {None}) == len(parts):
        return _by_length(parts)
    if origin in (Union, UnionType):
        scalars = {each for part in parts for each in _SCALARS.get(part, ())}
        return partial(_union, scalars, [_reader(part) for part in parts if part not in _SCALARS])
    return partial(_union, _SCALARS[kind], [])


def _length(kind: Any) -> int | None:
    """That of a tuple that has only one."""
    return (
        len(parts) if get_origin(kind) is tuple and ... not in (parts := get_args(kind)) else None
    )


def _by_length(kinds: Iterable[Any]) -> Reader:
    readers = {len(parts): list(map(_reader, parts)) for parts in map(get_args, kinds)}
    return partial(_fixed_tuple, readers)


def _expect(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise ValueError(f"not a {kind.__name__}")
    return value


def _name(names: dict[str, object], value: object) -> object:
    if (name := _expect(str, value)) not in names:
        raise UnknownError("an unknown name")
    return names[name]


def _dict(reader: Reader, value: object) -> object:
    return {key: reader(item) for key, item in _expect(dict, value).items()}


def _tuple(reader: Reader, value: object) -> object:
    return tuple(map(reader, _expect(list, value)))


def _fixed_tuple(readers: dict[int, list[Reader]], value: object) -> object:
    if type(value) is not list or len(value) not in readers:
        raise ValueError("not a list of the right length")
    return tuple(map(call, readers[len(value)], value))


def _instance(kind: Any, readers: dict[str, Reader], value: object) -> object:
    fields = _expect(dict, value)
    if not fields.keys() <= readers.keys():
        raise UnknownError(f"an unknown field of {kind.__name__}")
    try:
        return kind(**{name: readers[name](item) for name, item in fields.items()})
    except TypeError as error:
        raise ValueError(f"the fields of {kind.__name__} are wrong: {error}") from None


def _union(scalars: set[type], readers: list[Reader], value: object) -> object:
    if type(value) in scalars:
        return value
    errors = [ValueError(f"a {type(value).__name__} does not fit")]
    for reader in readers:
        try:
            return reader(value)
        except ValueError as error:
            errors.append(error)
    raise next((error for error in errors if isinstance(error, UnknownError)), errors[-1])
