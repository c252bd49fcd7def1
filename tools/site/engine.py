"""What the worker loads: Pyodide from npm, and one archive of compiled modules."""

import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path

from tools.site import kernels
from tools.site.files import CACHE, PACKAGE, PYODIDE, Site

CONTENTS = "engine/contents.json"
# Some hosts do not know that an .mjs file is a script.
_RUNTIME = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "runtime.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_PACKAGES = (
    "app",
    "coach",
    "device",
    "formats",
    "language",
    "pad",
    "practice",
    "protocol",
    "record",
    "table",
)
AREAS = ("app",)
"""All that Python says on a device: the seats' names in a record. The page has its own messages."""
# These put other areas into words, for the build and for the terminal.
_LEFT_OUT = ("device/messages.py", "coach/report.py", "coach/words.py", "language/words.py")
_COMPILER = [Path(__file__).with_name(f"precompile.{kind}") for kind in ("js", "py")]


def shipped() -> list[Path]:
    """Our modules and catalogues that the device needs."""
    patterns = ["[!_]*.py", "__init__.py", "practice/puzzles.txt"]
    patterns += [
        *(f"{name}/**/*.py" for name in _PACKAGES),
        *(f"language/*/{area}.json" for area in AREAS),
        *(f"bots/{name}" for name in kernels.SHIPPED),
    ]
    paths = {path for pattern in patterns for path in PACKAGE.glob(pattern)}
    return sorted(paths - {PACKAGE / name for name in _LEFT_OUT})


def add_python(site: Site) -> None:
    folder = site.folder / "engine"
    folder.mkdir(exist_ok=True)
    for name, ours in _RUNTIME.items():
        shutil.copyfile(PYODIDE / name, folder / ours)
    shutil.copyfile(_archive(), folder / "python.zip")


def add_kernels(site: Site) -> None:
    kernels.build(site.folder / "engine")


def add_contents(site: Site) -> None:
    """What the worker must know before it downloads. No package is ever added to Pyodide."""
    files = [path for path in (site.folder / "engine").iterdir() if path.suffix != ".js"]
    ours = [path.name for path in files if path.name not in ("python.zip", *_RUNTIME)]
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    size = sum(path.stat().st_size for path in files)
    site.write_json(CONTENTS, {"bytes": size, "kernels": sorted(ours), "lock": lock})


def _archive() -> Path:
    """Bytecode belongs to one version of Python, so Pyodide's own compiles it."""
    names = [path.relative_to(PACKAGE.parent).as_posix() for path in shipped()]
    digest = hashlib.sha256(repr(names).encode())
    for path in (*shipped(), *_COMPILER, PYODIDE / "package.json"):
        digest.update(path.read_bytes())
    archive = CACHE / f"python-{digest.hexdigest()[:16]}.zip"
    if not archive.exists():
        command: list[str | Path] = ["node", _COMPILER[0], PACKAGE.parent, *names]
        made = subprocess.run(command, stdout=subprocess.PIPE, check=False)
        if made.returncode:
            raise SystemExit("Our modules could not be compiled for Pyodide.")
        CACHE.mkdir(parents=True, exist_ok=True)
        for old in set(CACHE.glob("python-*.zip")) - {archive}:
            old.unlink(missing_ok=True)
        partial = archive.with_suffix(f".{os.getpid()}")  # Two builds may run at once.
        partial.write_bytes(made.stdout)
        partial.replace(archive)
    return archive
