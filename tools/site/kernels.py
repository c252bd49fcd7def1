"""The site's computer players: the kernels as WebAssembly, and their weights.

The files belong in Pyodide's folder ``/engine``.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs
from filelock import FileLock

from tools.site.files import ROOT
from tysiac import bots, cards, rules

BOTS = Path(bots.__file__).parent
RELAXED = "kernels-relaxed.wasm"
SHIPPED = (
    *("__init__.py", "beginner.py", "bot.py", "habits.py", "levels.py", "manners.py", "ratings.py"),
    *("learning.py", "network_player.py", "seeding.py", "version.py", "search/*.py"),
    *("kernels/__init__.py", "kernels/*/__init__.py"),
    *("kernels/*/state.py", "kernels/network/shapes.py", "kernels/bindings/*.py"),
    "kernels/backends/webassembly.py",
)
"""The files of `tysiac.bots` that a browser imports. The others need NumPy or Numba."""

# Numba leaves the optimising to us, since it would fit the code to this computer's processor.
_UNFITTED = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
_PYTHON = ("backends", "bindings")  # These only call what is compiled.


def build(folder: Path) -> list[Path]:
    """Put the kernels and the weights in a folder, and return their paths."""
    folder.mkdir(parents=True, exist_ok=True)
    return [Path(shutil.copy(file, folder)) for file in sorted(built().iterdir())]


def built() -> Path:
    """Return the cache's folder of those files, compiling them if their sources have changed."""
    base = Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("tysiac"))
    cached = base / "webassembly" / _digest()
    cached.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(cached.with_suffix(".lock")):
        if not cached.exists():
            with TemporaryDirectory(dir=cached.parent) as scratch:
                whole = Path(scratch, "whole")
                command = [sys.executable, "-m", "tools.site.retarget", str(whole)]
                subprocess.run(command, env=os.environ | _UNFITTED, cwd=ROOT, check=True)
                whole.rename(cached)
    return cached


def _digest() -> str:
    compiled = [path for path in BOTS.glob("kernels/**/*.py") if path.parent.name not in _PYTHON]
    # The engine's arrays, and the options in a state, decide the compiled types.
    others = [BOTS / "kernels/bindings/engine.py", *map(Path, (cards.__file__, rules.__file__))]
    others.append(Path(__file__).with_name("retarget.py"))
    digest = hashlib.sha256(repr([*map(version, ("numba", "llvmlite", "ziglang"))]).encode())
    for path in [*sorted(compiled), *sorted(BOTS.glob("weights/*")), *others]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
