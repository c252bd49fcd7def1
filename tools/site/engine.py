"""What the worker loads: Pyodide from npm, our compiled modules, and the computer players."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from filelock import FileLock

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
_COMPILER = [
    Path(__file__).with_name(name)
    for name in ("precompile.js", "precompile.py", "sitecustomize.py")
]
STAGES = {
    "python": ("pyodide.asm.wasm", "python.zip", "standard.pack"),
    "deal": ("app.pack", "kernels.wasm", kernels.RELAXED, "three.weights"),
    "rest": ("coach.pack", "two.weights", "opponents.weights", "known.weights"),
}
"""In the order that they are downloaded. A first deal waits for all but the last."""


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
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE.with_suffix(".lock")):  # Two builds may run at once.
        shutil.copytree(_compiled(), folder, dirs_exist_ok=True)


def add_kernels(site: Site) -> None:
    kernels.build(site.folder / "engine")


def add_contents(site: Site) -> None:
    """What the worker must know before it downloads. No package is ever added to Pyodide."""
    folder, digest = site.folder / "engine", hashlib.sha256()
    for path in sorted(folder.iterdir()):
        digest.update(path.read_bytes())
    sizes = {
        stage: {name: (folder / name).stat().st_size for name in names}
        for stage, names in STAGES.items()
    }
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    site.write_json(CONTENTS, {**sizes, "digest": digest.hexdigest()[:16], "lock": lock})


def _compiled() -> Path:
    """Bytecode belongs to one version of Python, so Pyodide's own compiles it."""
    names = [path.relative_to(PACKAGE.parent).as_posix() for path in shipped()]
    digest = hashlib.sha256(repr(names).encode())
    for path in (*shipped(), *_COMPILER, PYODIDE / "package.json"):
        digest.update(path.read_bytes())
    folder = CACHE / f"python-{digest.hexdigest()[:16]}"
    if not folder.exists():
        shutil.rmtree(CACHE)
        CACHE.mkdir()
        new = tempfile.mkdtemp(dir=CACHE)
        command: list[str | Path] = ["node", _COMPILER[0], PACKAGE.parent, new, *names]
        if subprocess.run(command, check=False).returncode:
            raise SystemExit("Our modules could not be compiled for Pyodide.")
        Path(new).chmod(0o755)  # A copy gets this too, and a web server must read it.
        Path(new).rename(folder)
    return folder
