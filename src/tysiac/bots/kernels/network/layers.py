"""The one operation that the networks spend their time in: adding up rows of weights.

Inputs and rectified activations are mostly zero, so a layer visits only the positive ones. That
makes one position as cheap as its share of a batch, and lets a playout be a plain loop. Weights and
activations are 16-bit whole numbers, which a processor takes twice as many of at once as floats.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numba import types
from numba.extending import lower_builtin, type_callable

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.network.shapes import LANES, WIDTH
from tysiac.bots.kernels.network.vectors import define_add_rows, define_dot, processor_with
from tysiac.bots.kernels.rules.state import Floats, Ints

FEATURE_PARTS = 2048  # a feature of 1, as an input
WEIGHT_PARTS = 1 << 15  # a weight of 1, which is just too heavy

_ARGUMENTS = types.Array, types.Array, types.int64, types.int64, types.int64
_type_callable: Any = type_callable
_lower_builtin: Any = lower_builtin


def _add_rows(work: Ints, rows: Ints, to: int, source: int, first: int) -> None:
    """Add to ``work[to:]`` each positive one of ``LANES`` inputs, times its row."""
    lanes = np.flatnonzero(work[source : source + LANES] > 0)
    products = work[source + lanes].astype(np.int32)[:, None] * rows[first + lanes]
    rounded = (products + WEIGHT_PARTS // 2) // WEIGHT_PARTS
    work[to : to + WIDTH] += rounded.sum(0).astype(np.int16)


def dot(work: Ints, rows: Ints, source: int, size: int, first: int) -> int:
    """Return the rectified ``work[source:]`` times the weights from row ``first`` on."""
    units = np.maximum(work[source : source + size], 0).astype(np.int32)
    return int(units @ rows[first:].ravel()[:size])


def _lower_add_rows(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    work, row = _addresses(context, builder, signature, args)
    sums, inputs = (builder.gep(work, [at]) for at in args[2:4])
    builder.call(_loop(context, builder, "add_rows", define_add_rows), [sums, inputs, row])
    return context.get_dummy_value()


def _lower_dot(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    work, row = _addresses(context, builder, signature, args)
    function, (source, size) = _loop(context, builder, "dot", define_dot), args[2:4]
    short_size = builder.trunc(size, function.args[2].type)
    total = builder.call(function, [builder.gep(work, [source]), row, short_size])
    return builder.sext(total, size.type)


def _addresses(context: Any, builder: Any, signature: Any, args: Any) -> tuple[Any, Any]:
    """Return where the work starts, and the row that the last argument names."""
    work, rows = (
        context.make_array(signature.args[i])(context, builder, args[i]).data for i in (0, 1)
    )
    return work, builder.gep(rows, [builder.mul(args[-1], args[-1].type(WIDTH))])


def _loop(context: Any, builder: Any, name: str, define: Any) -> Any:
    if name not in builder.module.globals:
        _, _, features = context.codegen().magic_tuple()
        # With this linkage, the build for WebAssembly can put its own in its place.
        define(builder.module, processor_with(features)).linkage = "linkonce_odr"
    return builder.module.globals[name]


_type_callable(_add_rows)(lambda _context: lambda _work, _rows, _to, _source, _first: types.void)
_type_callable(dot)(lambda _context: lambda _work, _rows, _source, _size, _first: types.int64)
_lower_builtin(_add_rows, *_ARGUMENTS)(_lower_add_rows)
_lower_builtin(dot, *_ARGUMENTS)(_lower_dot)


@inner
def layer(
    work: Ints, rows: Ints, to: int, outputs: int, source: int, size: int, first: int
) -> None:
    """Add to ``work[to:]`` the rectified ``work[source:]`` times the matrix at row ``first``."""
    for block in range(outputs // WIDTH):
        for lanes in range(size // LANES):
            step = lanes * LANES
            _add_rows(work, rows, to + block * WIDTH, source + step, first + block * size + step)


@inner
def load(work: Ints, features: Floats, size: int) -> None:
    """Start the work with the features, as whole numbers."""
    for i in range(size):
        work[i] = np.int32(features[i] * np.float32(FEATURE_PARTS) + np.float32(0.5))


@inner
def add_row(work: Ints, rows: Ints, to: int, row: int) -> None:
    """Add one row to ``work[to:]``, as it stands."""
    for i in range(WIDTH):
        work[np.uint64(to + i)] += rows[np.uint64(row), i]


@inner
def clear(work: Ints, to: int, size: int) -> None:
    """Set a stretch to zero."""
    for i in range(size):
        work[np.uint64(to + i)] = 0


@inner
def copy(work: Ints, to: int, source: int, size: int) -> None:
    """Copy a stretch."""
    for i in range(size):
        work[np.uint64(to + i)] = work[np.uint64(source + i)]
