"""The one operation that the networks spend their time in: adding up rows of weights.

Inputs and rectified activations are mostly zero, so a layer visits only the positive ones. That
makes one position as cheap as its share of a batch, and lets a playout be a plain loop. Weights
are 16-bit floats, two to a word, so that they all stay in the processor's cache.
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

LANES = 64
WIDTH = 2 * LANES  # outputs in one row of weights

_INPUTS = ir.VectorType(ir.FloatType(), LANES)
_INT = ir.IntType(64)
_intrinsic: Any = intrinsic
_cgutils: Any = cgutils


def pack(matrix: Floats) -> Ints:
    """Turn weights, inputs by outputs, into the rows that `layer` reads."""
    bits = np.ascontiguousarray(matrix, np.float32).view(np.uint32)
    halves = (bits + 0x8000 >> 16).reshape(len(matrix), -1, 2, LANES).transpose(1, 0, 2, 3)
    return (halves[:, :, 0] | halves[:, :, 1] << 16).reshape(-1, LANES)


def _lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """Write `_add_rows` in LLVM's own vectors, which it fits to whatever processor it finds."""
    work, rows = (
        context.make_array(signature.args[i])(context, builder, args[i]).data for i in (0, 1)
    )
    to, source, first = args[2:]
    inputs = builder.gep(work, [source])
    # The sums must stay in registers. Without AVX-512 only half of them fit at a time.
    features = context.codegen().magic_tuple()[2]
    span = LANES if "+avx512f" in features else LANES // 2
    for start in range(0, LANES, span):
        outputs = builder.gep(work, [builder.add(to, _INT(start))])
        words = builder.gep(rows, [builder.add(builder.mul(first, _INT(LANES)), _INT(start))])
        _sweep(builder, inputs, words, outputs, span)
    return context.get_dummy_value()


def _sweep(builder: Any, inputs: Any, rows: Any, outputs: Any, span: int) -> None:
    """Emit the loop that adds ``span`` words of each positive input's row to the outputs."""
    floats, whole = ir.VectorType(ir.FloatType(), span), ir.VectorType(ir.IntType(32), span)

    def vector_at(data: Any, index: Any, kind: Any) -> Any:
        return builder.bitcast(builder.gep(data, [index]), kind.as_pointer())

    targets = [vector_at(outputs, _INT(half), floats) for half in (0, LANES)]
    sums = [_cgutils.alloca_once_value(builder, builder.load(at, align=4)) for at in targets]
    values = builder.load(vector_at(inputs, _INT(0), _INPUTS), align=4)
    positive = builder.bitcast(builder.fcmp_ordered(">", values, _INPUTS(None)), _INT)
    left = _cgutils.alloca_once_value(builder, positive)
    loop, done = builder.append_basic_block("row"), builder.append_basic_block("done")
    builder.cbranch(builder.icmp_unsigned("!=", positive, _INT(0)), loop, done)

    builder.position_at_end(loop)
    bits = builder.load(left)
    lane = builder.cttz(bits, ir.IntType(1)(1))
    value = builder.load(builder.gep(inputs, [lane]))
    single = builder.insert_element(floats(None), value, _INT(0))
    spread = builder.shuffle_vector(single, single, whole(None))
    words = builder.load(vector_at(rows, builder.mul(lane, _INT(LANES)), whole), align=4)
    # The high half is used as it stands: the low half only disturbs its last digit.
    for total, half in zip(sums, (builder.shl(words, whole([16] * span)), words), strict=True):
        product = builder.fmul(builder.bitcast(half, floats), spread, flags=["contract"])
        builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
    bits = builder.and_(bits, builder.sub(bits, _INT(1)))
    builder.store(bits, left)
    builder.cbranch(builder.icmp_unsigned("!=", bits, _INT(0)), loop, done)

    builder.position_at_end(done)
    for at, total in zip(targets, sums, strict=True):
        builder.store(builder.load(total), at, align=4)


def _typed(
    _typing: Any, work: Any, rows: Any, _to: Any, _source: Any, _first: Any
) -> tuple[Any, Callable[..., Any]]:
    whole: Any = types.int64
    return types.void(work, rows, whole, whole, whole), _lower


_add_rows = _intrinsic(_typed)


@inner
def layer(
    work: Floats, rows: Ints, to: int, outputs: int, source: int, size: int, first: int
) -> None:
    """Add to ``work[to:]`` the rectified ``work[source:]`` times the matrix at row ``first``."""
    for block in range(outputs // WIDTH):
        for lanes in range(size // LANES):
            step = lanes * LANES
            _add_rows(work, rows, to + block * WIDTH, source + step, first + block * size + step)


@inner
def dot(work: Floats, source: int, size: int, heads: Floats, head: int) -> float:
    """Return the rectified ``work[source:]`` times one head."""
    total = np.float32(0)
    for i in range(size):
        total += max(work[np.uint64(source + i)], np.float32(0)) * heads[np.uint64(head), i]
    return float(total)


@inner
def clear(work: Floats, to: int, size: int) -> None:
    """Set a stretch to zero."""
    for i in range(size):
        work[np.uint64(to + i)] = 0


@inner
def copy(work: Floats, to: int, source: int, size: int) -> None:
    """Copy a stretch."""
    for i in range(size):
        work[np.uint64(to + i)] = work[np.uint64(source + i)]
