"""The networks' two inner loops in LLVM's own vectors, fitted to a kind of processor.

They count in whole numbers, so every kind gives the same answers.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils

from tysiac.bots.kernels.network.shapes import LANES, WIDTH

_SHORT, _INT, _LONG = ir.IntType(16), ir.IntType(32), ir.IntType(64)
_SHORTS = _SHORT.as_pointer()
_cgutils: Any = cgutils


class Processor(NamedTuple):
    """How a processor multiplies fractions of 15 bits, with rounding."""

    multiply: str | None
    """Its instruction for that, which LLVM does not find by itself."""
    lanes: int
    outputs: int = WIDTH
    """How many sums its registers hold."""
    compared: int = LANES
    """How many comparisons LLVM can turn into the bits of one number."""


_BY_FEATURE = {
    "+avx512bw": Processor("llvm.x86.avx512.pmul.hr.sw.512", 32),
    "+avx2": Processor("llvm.x86.avx2.pmul.hr.sw", 16),
    "+ssse3": Processor("llvm.x86.ssse3.pmul.hr.sw.128", 8),
    "+neon": Processor("llvm.aarch64.neon.sqrdmulh.v8i16", 8),
}


def processor_with(features: str) -> Processor:
    """Return the best way for a processor with these features, as LLVM lists them."""
    known = (way for feature, way in _BY_FEATURE.items() if feature in features.split(","))
    return next(known, Processor(None, 8))


def define_add_rows(module: Any, processor: Processor) -> Any:
    """Define ``add_rows(sums, inputs, rows)``: each positive one of ``LANES``, times its row."""
    function, builder = _begin(module, "add_rows", ir.VoidType(), _SHORTS, _SHORTS, _SHORTS)
    sums, inputs, rows = function.args
    positive = _LONG(0)
    for at in range(0, LANES, processor.compared):
        some = _load(builder, inputs, _INT(at), processor.compared)
        above = builder.icmp_signed(">", some, some.type(None))
        bits = builder.zext(builder.bitcast(above, ir.IntType(processor.compared)), _LONG)
        positive = builder.or_(positive, builder.shl(bits, _LONG(at)))
    with builder.if_then(builder.icmp_unsigned("!=", positive, _LONG(0))):
        for at in range(0, WIDTH, processor.outputs):
            part, columns = (builder.gep(start, [_INT(at)]) for start in (sums, rows))
            _sweep(builder, processor, part, inputs, columns, positive)
    builder.ret_void()
    return function


def _sweep(
    builder: Any, processor: Processor, sums: Any, inputs: Any, rows: Any, positive: Any
) -> None:
    """Emit the loop over the ``positive`` inputs, with the sums held in registers."""
    lanes = processor.lanes
    starts = [_INT(at) for at in range(0, processor.outputs, lanes)]
    held = [_cgutils.alloca_once_value(builder, _load(builder, sums, at, lanes)) for at in starts]
    left = _cgutils.alloca_once_value(builder, positive)
    loop, done = builder.append_basic_block("row"), builder.append_basic_block("done")
    builder.branch(loop)

    builder.position_at_end(loop)
    bits = builder.load(left)
    lane = builder.cttz(bits, ir.IntType(1)(1))
    factor = _spread(builder, builder.load(builder.gep(inputs, [lane])), lanes)
    row = builder.gep(rows, [builder.mul(lane, _LONG(WIDTH))])
    for at, total in zip(starts, held, strict=True):
        product = _multiply(builder, processor, _load(builder, row, at, lanes), factor)
        builder.store(builder.add(builder.load(total), product), total)
    bits = builder.and_(bits, builder.sub(bits, _LONG(1)))
    builder.store(bits, left)
    builder.cbranch(builder.icmp_unsigned("!=", bits, _LONG(0)), loop, done)

    builder.position_at_end(done)
    for at, total in zip(starts, held, strict=True):
        builder.store(builder.load(total), _address(builder, sums, at, lanes), align=2)


def _multiply(builder: Any, processor: Processor, one: Any, other: Any) -> Any:
    if processor.multiply:
        kind = ir.FunctionType(one.type, [one.type] * 2)
        instruction = _cgutils.get_or_insert_function(builder.module, kind, processor.multiply)
        return builder.call(instruction, [one, other])
    products = _products(builder, one, other)
    half, places = (products.type([number] * processor.lanes) for number in (1 << 14, 15))
    return builder.trunc(builder.lshr(builder.add(products, half), places), one.type)


def define_dot(module: Any, processor: Processor) -> Any:
    """Define ``dot(inputs, weights, size)``: the positive inputs times their weights."""
    function, builder = _begin(module, "dot", _INT, _SHORTS, _SHORTS, _INT)
    inputs, weights, size = function.args
    lanes = processor.lanes
    pairs = ir.VectorType(_INT, lanes // 2)
    sums = _cgutils.alloca_once_value(builder, pairs(None))
    with _cgutils.for_range_slice(builder, _INT(0), size, _INT(LANES), _INT) as (start, _):
        some, theirs = builder.gep(inputs, [start]), builder.gep(weights, [start])
        for at in map(_INT, range(0, LANES, lanes)):
            units = _load(builder, some, at, lanes)
            zero = units.type(None)
            units = builder.select(builder.icmp_signed(">", units, zero), units, zero)
            products = _products(builder, units, _load(builder, theirs, at, lanes))
            # Neighbours are added first, since with the products that is one instruction.
            even, odd = (
                builder.shuffle_vector(products, products, pairs(list(range(first, lanes, 2))))
                for first in (0, 1)
            )
            builder.store(builder.add(builder.load(sums), builder.add(even, odd)), sums)
    kind, name = ir.FunctionType(_INT, [pairs]), f"llvm.vector.reduce.add.v{pairs.count}i32"
    add_up = _cgutils.get_or_insert_function(module, kind, name)
    builder.ret(builder.call(add_up, [builder.load(sums)]))
    return function


def _begin(module: Any, name: str, result: Any, *arguments: Any) -> tuple[Any, Any]:
    function = ir.Function(module, ir.FunctionType(result, arguments), name)
    return function, ir.IRBuilder(function.append_basic_block("entry"))


def _products(builder: Any, one: Any, other: Any) -> Any:
    wide = ir.VectorType(_INT, one.type.count)
    return builder.mul(builder.sext(one, wide), builder.sext(other, wide))


def _address(builder: Any, start: Any, at: Any, lanes: int) -> Any:
    vector = ir.VectorType(_SHORT, lanes).as_pointer()
    return builder.bitcast(builder.gep(start, [at], inbounds=True), vector)


def _load(builder: Any, start: Any, at: Any, lanes: int) -> Any:
    return builder.load(_address(builder, start, at, lanes), align=2)


def _spread(builder: Any, value: Any, lanes: int) -> Any:
    single = builder.insert_element(ir.VectorType(_SHORT, lanes)(None), value, _INT(0))
    return builder.shuffle_vector(single, single, ir.VectorType(_INT, lanes)(None))
