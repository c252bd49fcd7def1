"""The one operation that the networks spend their time in: adding up rows of weights.

Inputs and rectified activations are mostly zero, so a layer visits only the positive ones. That
makes one position as cheap as its share of a batch, and lets a playout be a plain loop. Weights and
activations are 16-bit whole numbers, which a processor takes twice as many of at once as floats.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.state import Floats, Ints

LANES = 64  # inputs looked over at once
WIDTH = 128  # outputs in one row of weights
FEATURE_PARTS = 2048  # a feature of 1, as an input
WEIGHT_PARTS = 1 << 15  # a weight of 1, which is just too heavy

_LARGEST_INPUT = 0x3FFF  # it is doubled, so that the top half of a product is the answer

_SHORT, _INT = ir.IntType(16), ir.IntType(64)
_INPUTS, _ROW = ir.VectorType(_SHORT, LANES), ir.VectorType(_SHORT, WIDTH)
_PRODUCTS = ir.VectorType(ir.IntType(32), WIDTH)
_intrinsic: Any = intrinsic
_cgutils: Any = cgutils


def pack(matrix: Floats) -> Ints:
    """Turn weights, inputs by outputs, into the rows that `layer` reads."""
    whole = (matrix * WEIGHT_PARTS).round()
    if not np.abs(whole).max() < WEIGHT_PARTS:
        raise ValueError("a weight is too heavy for the 16 bits that it is kept in")
    blocks = whole.astype(np.int16).reshape(len(matrix), -1, WIDTH)
    return blocks.transpose(1, 0, 2).reshape(-1, WIDTH)


def _lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """Write `_add_rows` in LLVM's own vectors, which it fits to whatever processor it finds."""
    work, rows = (
        context.make_array(signature.args[i])(context, builder, args[i]).data for i in (0, 1)
    )
    to, source, first = args[2:]
    inputs = builder.load(_vector_at(builder, work, source, _INPUTS), align=2)
    positive = builder.bitcast(builder.icmp_signed(">", inputs, _INPUTS(None)), _INT)
    largest = _INPUTS([_LARGEST_INPUT] * LANES)
    inputs = builder.select(builder.icmp_signed("<", inputs, largest), inputs, largest)
    doubled = _cgutils.alloca_once_value(builder, builder.add(inputs, inputs))
    outputs = _vector_at(builder, work, to, _ROW)
    # Each product is rounded down, by a half on average, which this makes up for.
    halves = builder.trunc(builder.lshr(builder.ctpop(positive), _INT(1)), _SHORT)
    before = builder.add(builder.load(outputs, align=2), _spread(builder, halves))
    sums = _cgutils.alloca_once_value(builder, before)
    matrix = builder.gep(rows, [builder.mul(first, _INT(WIDTH))])
    _sweep(builder, builder.bitcast(doubled, _SHORT.as_pointer()), positive, matrix, sums)
    builder.store(builder.load(sums), outputs, align=2)
    return context.get_dummy_value()


def _sweep(builder: Any, inputs: Any, lanes: Any, matrix: Any, sums: Any) -> None:
    """Emit the loop that adds each input in ``lanes``, times its row, to the sums."""
    left = _cgutils.alloca_once_value(builder, lanes)
    loop, done = builder.append_basic_block("row"), builder.append_basic_block("done")
    builder.cbranch(builder.icmp_unsigned("!=", lanes, _INT(0)), loop, done)

    builder.position_at_end(loop)
    bits = builder.load(left)
    lane = builder.cttz(bits, ir.IntType(1)(1))
    value = _spread(builder, builder.load(builder.gep(inputs, [lane])))
    row = builder.load(_vector_at(builder, matrix, builder.mul(lane, _INT(WIDTH)), _ROW), align=2)
    products = builder.mul(builder.sext(value, _PRODUCTS), builder.sext(row, _PRODUCTS))
    tops = builder.trunc(builder.lshr(products, _PRODUCTS([16] * WIDTH)), _ROW)
    builder.store(builder.add(builder.load(sums), tops), sums)
    bits = builder.and_(bits, builder.sub(bits, _INT(1)))
    builder.store(bits, left)
    builder.cbranch(builder.icmp_unsigned("!=", bits, _INT(0)), loop, done)
    builder.position_at_end(done)


def _vector_at(builder: Any, data: Any, index: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(data, [index]), kind.as_pointer())


def _spread(builder: Any, value: Any) -> Any:
    single = builder.insert_element(_ROW(None), value, _INT(0))
    return builder.shuffle_vector(single, single, _PRODUCTS(None))


def _typed(
    _typing: Any, work: Any, rows: Any, _to: Any, _source: Any, _first: Any
) -> tuple[Any, Callable[..., Any]]:
    whole: Any = types.int64
    return types.void(work, rows, whole, whole, whole), _lower


_add_rows = _intrinsic(_typed)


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
def dot(work: Ints, source: int, size: int, heads: Floats, head: int) -> float:
    """Return the rectified ``work[source:]`` times one head."""
    total = np.float32(0)
    for i in range(size):
        unit = max(work[np.uint64(source + i)], np.int16(0))
        total += np.float32(unit) * heads[np.uint64(head), i]
    return float(total)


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
