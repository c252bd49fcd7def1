"""Every kind of processor gets inner loops that compute the same."""

import ctypes

import llvmlite.binding as llvm
import numpy as np
import pytest
from llvmlite import ir

from tysiac.bots.kernels.network import layers
from tysiac.bots.kernels.network.shapes import LANES, WIDTH
from tysiac.bots.kernels.network.vectors import define_add_rows, define_dot, processor_with

FEATURES = llvm.get_host_cpu_features().flatten()
HERE = {processor_with(feature) for feature in FEATURES.split(",")}


def loops(processor):
    module = ir.Module()
    define_add_rows(module, processor)
    define_dot(module, processor)
    return llvm.parse_assembly(str(module))


@pytest.mark.parametrize("processor", sorted(HERE, key=str), ids=lambda way: str(way.multiply))
def test_each_way_that_this_processor_can_run_agrees_with_plain_python(processor):
    machine = llvm.Target.from_default_triple().create_target_machine(features=FEATURES, jit=True)
    compiled = llvm.create_mcjit_compiler(loops(processor), machine)
    compiled.finalize_object()
    at, number = ctypes.c_void_p, ctypes.c_int32
    add_rows = ctypes.CFUNCTYPE(None, at, at, at)(compiled.get_function_address("add_rows"))
    dot = ctypes.CFUNCTYPE(number, at, at, number)(compiled.get_function_address("dot"))
    rng = np.random.default_rng(1)
    for highest in (0, 5, 2048, 32767):
        rows = rng.integers(-32767, 32768, (LANES, WIDTH), np.int16)
        work = rng.integers(-1 - highest, highest + 1, LANES + WIDTH, np.int16)
        expected = work.copy()
        layers._add_rows(expected, rows, LANES, 0, 0)
        add_rows(work[LANES:].ctypes.data, work.ctypes.data, rows.ctypes.data)
        assert np.array_equal(work, expected)
        total = layers.dot(work, rows, 0, len(work), 0)
        assert dot(work.ctypes.data, rows.ctypes.data, len(work)) == total


@pytest.mark.parametrize(
    ("triple", "feature", "instruction"),
    [
        ("aarch64-unknown-linux-gnu", "+neon", "sqrdmulh"),
        ("x86_64-unknown-linux-gnu", "+avx512bw", "vpmulhrsw"),
    ],
)
def test_another_processor_gets_its_own_instruction(triple, feature, instruction):
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(triple).create_target_machine(features=feature)
    assert instruction in machine.emit_assembly(loops(processor_with(feature)))
