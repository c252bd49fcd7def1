"""Compiles the kernels' entry points to WebAssembly. `kernels` runs it, with Numba set up for it.

Numba writes LLVM's code, LLVM fits that to WebAssembly, and Zig's copy of wasm-ld links it as a
shared library for Pyodide. `tysiac.bots.kernels.backends.webassembly` calls it.
"""

import subprocess
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.np.arrayobj import populate_array

from tysiac.bots.kernels import entry_points
from tysiac.bots.kernels.bindings.engine import WEIGHTS, engine_of, weights_for
from tysiac.bots.kernels.learning.state import Seen
from tysiac.bots.kernels.network.packing import packed_file
from tysiac.bots.kernels.network.vectors import Processor, define_add_rows, define_dot
from tysiac.bots.kernels.rules.state import STATE
from tysiac.bots.kernels.solver.state import POSITION, SEARCH

_INT, _REAL, _WORD = types.int64, types.float64, ir.IntType(64)
_INTS, _ROWS = _INT[::1], _INT[:, ::1]
_ENGINE = numba.typeof(engine_of(weights_for(3)))
_SHORTS = types.int16[:, ::1]
_SEEN = types.NamedTuple((_ROWS, _REAL[:, ::1], _INTS, _SHORTS, _REAL[:, ::1]), Seen)
_STATES, _SEARCHES, _POSITIONS = (
    numba.from_dtype(np.dtype(kind))[::1] for kind in (STATE, SEARCH, POSITION)
)
_SIGNATURES = {
    "replay": (_STATES, _INTS, _INTS),
    "value_actions": (_STATES, _ENGINE, _INT),
    "solve_endings": (_STATES, _INTS, _INTS, _ROWS, _INTS, _REAL[:, ::1], _REAL[:, ::1]),
    "draw_layouts": (_STATES, _INTS, _ROWS),
    "weigh": (_STATES, _ROWS, _INTS, _INT, _ENGINE, _ENGINE, _REAL, _REAL, _INTS, _REAL[::1]),
    "try_plans": (
        *(_STATES, _INTS, _ROWS, _INT, _STATES, _ENGINE, _ENGINE, _ENGINE, _REAL, _INTS),
        *(_REAL[:, :, ::1], types.uint8[:, :, ::1]),
    ),
    "summarise": (_REAL[:, ::1],) * 3,
    "watch": (_STATES, _INTS, _ENGINE, _SEEN),
    "learn": (_SEEN, _INT, _INT, _SHORTS),
    "likelihood_of": (_SEEN, _INT, _INT, _REAL[::1]),
    "standing_odds": (_STATES, _ENGINE),
    "solve": (_SEARCHES, _POSITIONS, _INT, _INTS),
}
# The two differ only on -1 times -1, and no input is negative. On x86 the relaxed one is a single
# instruction, and the other is five.
_LIBRARIES = {
    "kernels.wasm": ("+simd128", "llvm.wasm.q15mulr.sat.signed"),
    "kernels-relaxed.wasm": ("+simd128,+relaxed-simd", "llvm.wasm.relaxed.q15mulr.signed"),
}


def exported(name: str) -> list[str]:
    """Return the code of an entry point, and of a function of its name that a browser can call."""
    function, kinds = getattr(entry_points, name).__wrapped__, _SIGNATURES[name]
    bare = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    compiled = numba.njit([kinds], error_model="numpy", **bare)(function).overloads[kinds]
    context, returned = compiled.target_context, compiled.signature.return_type
    module = ir.Module(name)
    wrapper = ir.Function(module, ir.FunctionType(_WORD, [_WORD.as_pointer()]), name)
    builder = ir.IRBuilder(wrapper.append_basic_block())
    words = (builder.load(builder.gep(wrapper.args[0], [_WORD(at)])) for at in count())
    arguments = [_argument(context, builder, kind, words) for kind in kinds]
    callee = context.declare_function(module, compiled.fndesc)
    status, result = context.call_conv.call_function(builder, callee, returned, kinds, arguments)
    with builder.if_then(status.is_error):
        builder.call(ir.Function(module, ir.FunctionType(ir.VoidType(), []), "llvm.trap"), [])
    builder.ret(result if returned == _INT else _WORD(0))
    return [str(module), compiled.library.get_llvm_str()]


def _argument(context: Any, builder: Any, kind: Any, words: Iterator[Any]) -> Any:
    if isinstance(kind, types.BaseTuple):
        parts = [_argument(context, builder, part, words) for part in kind]
        return context.make_tuple(builder, kind, parts)
    if not isinstance(kind, types.Array):
        return builder.bitcast(next(words), context.get_value_type(kind))
    array = context.make_array(kind)(context, builder)
    data = builder.inttoptr(next(words), array.data.type)
    shape = [next(words) for _ in range(kind.ndim)]
    strides = [_WORD(context.get_abi_sizeof(context.get_data_type(kind.dtype)))]
    for length in reversed(shape[1:]):
        strides.insert(0, builder.mul(strides[0], length))
    populate_array(array, data, shape, strides, strides[-1], meminfo=None)
    return array._getvalue()  # noqa: SLF001 - Numba's usual way to finish a structure


def object_code(sources: list[str], features: str, multiply: str) -> bytes:
    """Return all the sources as one optimised object."""
    target = llvm.Target.from_triple("wasm32-unknown-emscripten")
    machine = target.create_target_machine(features=features, opt=3, reloc="pic", codemodel="small")
    loops, processor = ir.Module(), Processor(multiply, lanes=8, outputs=64, compared=16)
    define_add_rows(loops, processor)
    define_dot(loops, processor)
    whole, *others = parts = [llvm.parse_assembly(text) for text in (str(loops), *sources)]
    for part in parts:
        part.triple, part.data_layout = machine.triple, str(machine.target_data)
    for part in others:
        whole.link_in(part)
    for symbol in (*whole.functions, *whole.global_variables):
        if not symbol.is_declaration and symbol.name not in _SIGNATURES:
            symbol.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(whole, passes)
    return machine.emit_object(whole)


def link(code: bytes, library: Path) -> None:
    """Write an object as a shared library. Anything that it would have to import is an error."""
    unlinked = library.with_suffix(".o")
    unlinked.write_bytes(code)
    options = ["-shared", "--experimental-pic", "--unresolved-symbols=report-all"]
    subprocess.run(
        [sys.executable, "-m", "ziglang", "wasm-ld", *options, unlinked, "-o", library], check=True
    )
    unlinked.unlink()


def main(folder: Path) -> None:
    folder.mkdir()
    for weights in WEIGHTS.iterdir():
        (folder / f"{weights.stem}.weights").write_bytes(packed_file(weights))
    sources = [text for name in _SIGNATURES for text in exported(name)]
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    for name, (features, multiply) in _LIBRARIES.items():
        link(object_code(sources, features, multiply), folder / name)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
