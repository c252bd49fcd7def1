"""Whatever happens to the kernels' cache, they give their answers."""

import errno
import importlib
import shutil
import sys
from pathlib import Path

import numba
import pytest
from numba.core.codegen import JITCPUCodegen

from tysiac.bots.kernels import cache
from tysiac.bots.kernels.jit import kernel


def triple(number):
    return 3 * number


def compiles(function=triple, answer=21):
    """Whether a new start has to compile a kernel, which must work either way."""
    fresh = kernel(function)
    assert fresh(7) == answer
    return bool(fresh.stats.cache_misses)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def files(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


DAMAGE = {
    "emptied": lambda data: b"",
    "cut in half": lambda data: data[: len(data) // 2],
    "a byte short": lambda data: data[:-1],
    "zeroed": lambda data: bytes(len(data)),
    "text": lambda data: b"not a kernel\n",
    "one bit changed": lambda data: flipped(data, len(data) // 2),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_compiled_again_and_mended(folder, damage):
    assert compiles()
    (file,) = files(folder)
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert compiles()
    assert not compiles()


def test_a_cache_deleted_under_a_running_process_is_made_again(folder):
    assert compiles()
    waiting = kernel(triple)
    shutil.rmtree(folder)
    assert waiting(7) == 21
    assert not compiles()


def test_kernels_run_uncached_while_the_disk_is_full(monkeypatch):
    write = Path.write_bytes

    def run_out_of_room(path, data):
        write(path, data[:100])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(Path, "write_bytes", run_out_of_room)
        assert [compiles(), compiles()] == [True, True]
    assert [compiles(), compiles()] == [True, False]


def test_kernels_run_with_nowhere_to_cache(folder):
    folder.touch()
    assert [compiles(), compiles()] == [True, True]


@pytest.mark.parametrize(
    "change",
    [
        (numba, "__version__", "9.9.9"),
        (sys, "version", "3.99.0"),
        (JITCPUCodegen, "magic_tuple", lambda self: ("another", "processor", "")),
    ],
    ids=["numba", "python", "processor"],
)
def test_another_compiler_or_processor_has_a_folder_of_its_own(folder, monkeypatch, change):
    assert compiles()
    with monkeypatch.context() as other:
        other.setattr(*change)
        assert compiles()
    assert len({file.parent for file in files(folder)}) == 2
    assert not compiles()


def test_each_type_of_argument_has_a_file_of_its_own():
    assert compiles()
    assert kernel(triple)(0.5) == 1.5
    assert not compiles()


def test_an_edit_to_a_file_that_a_kernel_imports_is_noticed(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    (tmp_path / "tysiac_caller.py").write_text(
        "from tysiac_called import FACTOR\ndef times(number): return FACTOR * number\n"
    )
    for factor, is_new in ((3, True), (3, False), (4, True)):
        (tmp_path / "tysiac_called.py").write_text(f"FACTOR = {factor}\n")
        importlib.invalidate_caches()
        cache._sources_of.cache_clear()
        assert compiles(importlib.import_module("tysiac_caller").times, 7 * factor) is is_new
        del sys.modules["tysiac_caller"], sys.modules["tysiac_called"]


def test_loading_alone_says_what_is_missing_and_compiles_nothing(folder):
    fresh = kernel(triple)
    with pytest.raises(cache.NotCached, match="triple"), cache.cached_only():
        fresh(7)
    assert not files(folder)
    assert fresh(7) == 21
    with cache.cached_only():
        assert not compiles()
