"""Remembering the network's values, since playouts meet the same positions again and again.

An entry is found by all that the network reads, so it can change how long an answer takes, but
never the answer.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from tysiac.bots.kernels.jit import inlined, inner
from tysiac.bots.kernels.network.layers import dot
from tysiac.bots.kernels.network.shapes import ENTRIES, MOST_VALUES, SIZE, WIDTH, Engine
from tysiac.bots.kernels.randomness import SCRAMBLE
from tysiac.bots.kernels.rules.state import ACTIONS, Ints, Record

_SUMS = 4  # each tells two positions apart all but once in 65,536 times
_ROWS = SIZE // WIDTH + 1
_INPUT_KEYS = np.random.default_rng(0).integers(-32767, 32768, (_SUMS * _ROWS, WIDTH), np.int16)
_ACTION_KEYS = np.random.default_rng(1).integers(1 << 63, size=ACTIONS)
_PREFETCH = "llvm.prefetch.p0"
_cgutils: Any = cgutils
_type_callable: Any = type_callable
_lower_builtin: Any = lower_builtin


@inner
def key_of(inputs: Ints, actions: Ints, number: int) -> int:
    """Return a mark for the network's inputs and the first ``number`` of the actions."""
    key = 0
    for i in range(number):
        key += _ACTION_KEYS[actions[i]]
    for i in range(_SUMS):
        key = (key + dot(inputs, _INPUT_KEYS, 0, SIZE, i * _ROWS)) * SCRAMBLE
    return key


@inlined
def recall(engine: Engine, key: int, number: int) -> bool:
    """Fill in the engine's values, if the memo has them.

    Most positions are new. The tags tell so without waiting for an entry, since only they are few
    enough to stay in the processor's cache.
    """
    entry = engine.memo[_slot(key)]
    if engine.tags[_slot(key)] != _tag(key) or entry["key"] != key:
        _prefetch(entry)  # It arrives while the network thinks, in time for `remember`.
        return False
    for i in range(number):
        engine.values[i] = entry["values"][i]
    return True


@inlined
def remember(engine: Engine, key: int, number: int) -> None:
    """Keep the engine's values, in place of whatever the key's one entry held."""
    if number <= MOST_VALUES:
        entry = engine.memo[_slot(key)]
        entry["key"], engine.tags[_slot(key)] = key, _tag(key)
        for i in range(number):
            entry["values"][i] = engine.values[i]


@inner
def _slot(key: int) -> int:
    return key >> 40 & ENTRIES - 1


@inner
def _tag(key: int) -> int:
    return key >> 56 & 255


def _prefetch(entry: Record) -> None:
    """Have the processor start to fetch a record. Uncompiled, it does nothing."""


def _lower_prefetch(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
    to_write, keep_close, is_data = map(ir.IntType(32), (1, 3, 1))
    arguments = [builder.bitcast(args[0], _cgutils.voidptr_t), to_write, keep_close, is_data]
    kind = ir.FunctionType(ir.VoidType(), [each.type for each in arguments])
    builder.call(_cgutils.get_or_insert_function(builder.module, kind, _PREFETCH), arguments)
    return context.get_dummy_value()


_type_callable(_prefetch)(lambda _context: lambda _entry: types.void)
_lower_builtin(_prefetch, types.Record)(_lower_prefetch)
