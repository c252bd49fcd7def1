"""Writes the page's type declarations from `tysiac.protocol`: `make declarations`."""

import dataclasses
import json
import pkgutil
from collections.abc import Mapping, Sequence
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import tysiac
from tysiac import Card, Move, protocol
from tysiac.formats.structs import Struct
from tysiac.protocol.base import Request
from tysiac.protocol.commands import Command, Envelope
from tysiac.protocol.messages import TableMessage

FILE = Path(tysiac.__file__).with_name("page") / "protocol.d.ts"
_HEADING = "// Written by `make declarations` from `tysiac.protocol`. Do not edit.\n"
_SIMPLE: dict[object, str] = {
    **dict.fromkeys((str, Card, Move), "string"),
    **dict.fromkeys((int, float), "number"),
    bool: "boolean",
    bytes: "Blob",
    NoneType: "null",
    None: "null",
    object: "unknown",
}


class Declarations:
    """Spells types in TypeScript, and collects each class that it meets."""

    def __init__(self) -> None:
        self.objects: dict[str, str] = {}

    def spell(self, kind: Any) -> str:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._object(arguments[1])
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spell, arguments)))
        if origin in (dict, Mapping):
            return f"Record<string, {self.spell(arguments[1])}>"
        if origin in (list, Sequence) or ... in arguments:
            return f"Array<{self.spell(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, arguments))}]"
        return self.spell(arguments[0]) if origin else self._class(kind)

    def _class(self, kind: Any) -> str:
        if kind in _SIMPLE:
            return _SIMPLE[kind]
        if issubclass(kind, Enum):
            return " | ".join(json.dumps(member.value) for member in kind)
        if issubclass(kind, tuple):
            return f"[{', '.join(map(self.spell, get_type_hints(kind).values()))}]"
        return self._object(kind)

    def _object(self, kind: Any) -> str:
        if kind.__name__ not in self.objects:
            self.objects[kind.__name__] = ""  # A class may contain itself.
            hints, optional = get_type_hints(kind, include_extras=True), _optional(kind)
            lines = [
                f"  {name}{'?' * (name in optional)}: {self.spell(hint)};\n"
                for name, hint in hints.items()
                if not name.startswith("_")
            ]
            self.objects[kind.__name__] = "".join(lines)
        return str(kind.__name__)


def _optional(kind: Any) -> set[str]:
    if is_typeddict(kind):
        return set(kind.__optional_keys__)
    if not issubclass(kind, Struct):
        return set()
    required = (dataclasses.MISSING, dataclasses.MISSING)
    return {f.name for f in dataclasses.fields(kind) if (f.default, f.default_factory) != required}


def declarations() -> str:
    for module in pkgutil.iter_modules(protocol.__path__, f"{protocol.__name__}."):
        import_module(module.name)
    types = Declarations()
    types.spell(Envelope)
    calls = [
        f"  {kind.__name__}: [{types.spell(kind)}, {types.spell(answer)}];\n"
        for kind in sorted(Request.__subclasses__(), key=lambda kind: kind.__name__)
        for answer in get_args(vars(kind)["__orig_bases__"][0])
    ]
    parts = [
        _HEADING,
        f"/** Each request, with its answer. */\nexport type Calls = {{\n{''.join(calls)}}};\n",
        f"export type Command = {types.spell(Command)};\n",
        f"export type TableMessage = {types.spell(TableMessage)};\n",
    ]
    objects = sorted(types.objects.items())
    return "\n".join([*parts, *(f"export type {n} = {{\n{body}}};\n" for n, body in objects)])


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
