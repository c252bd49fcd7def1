"""Imports modules from packs of bytecode, which is quicker than from a zip file.

Pyodide's Python runs this as it starts. A pack is a compressed dictionary, so that its modules
share their names and constants. `precompile.py` makes them.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec

from _zstd import ZstdDecompressor  # type: ignore[import-not-found]

TYPE_CHECKING = False  # `typing` is in a pack.
if TYPE_CHECKING:
    from types import CodeType, ModuleType

ROOT = "/packed"
FOLDER = "/engine"

modules: "dict[str, tuple[bool, CodeType]]" = {}
"""Whether each is a package, and its code."""
files: dict[str, bytes] = {}
methods: "dict[str, CodeType]" = {}
"""Compiling what `dataclasses` writes would take a third of the time of our imports."""


class Finder:
    """Of the modules in one package."""

    def __init__(self, path: str) -> None:
        if not path.startswith(ROOT):
            raise ImportError(path)
        self._package = path.removeprefix(ROOT).strip("/").replace("/", ".")

    def find_spec(self, name: str, _target: object = None) -> ModuleSpec | None:
        if name not in modules:
            return None
        is_package, code = modules[name]
        spec = ModuleSpec(name, self, origin=f"{ROOT}/{code.co_filename}")  # type: ignore[arg-type]
        spec.has_location = True
        if is_package:
            spec.submodule_search_locations = [f"{ROOT}/{name.replace('.', '/')}"]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: "ModuleType") -> None:
        exec(modules[module.__name__][1], vars(module))  # noqa: S102 - it is what an import does
        if module.__name__ == "dataclasses":
            vars(module)["exec"] = _define_methods

    def iter_modules(self, prefix: str = "") -> list[tuple[str, bool]]:
        """For `pkgutil`."""
        return [
            (prefix + name.rpartition(".")[2], is_package)
            for name, (is_package, _) in sorted(modules.items())
            if name.rpartition(".")[0] == self._package
        ]


def _define_methods(text: str, *namespaces: dict[str, object]) -> None:
    exec(methods.get(text, text), *namespaces)  # noqa: S102 - as `dataclasses` would


def add_packs() -> None:
    """Take in those that have arrived."""
    for name in os.listdir(FOLDER):
        if name.endswith(".pack"):
            with open(f"{FOLDER}/{name}", "rb") as file:
                pack = marshal.loads(ZstdDecompressor().decompress(file.read()))  # noqa: S302
            os.remove(file.name)
            for kind, found in pack.items():
                globals()[kind].update(found)


def import_all() -> None:
    for name in list(modules):
        __import__(name)
    methods.clear()
    gc.freeze()


def settle() -> None:
    """A snapshot has no files, and the same state of chance at every start."""
    for name, content in files.items():
        os.makedirs(os.path.dirname(f"{ROOT}/{name}"), exist_ok=True)
        with open(f"{ROOT}/{name}", "wb") as file:
            file.write(content)
    __import__("random").seed()


sys.path_hooks.insert(0, Finder)
sys.path.insert(0, ROOT)
add_packs()


class NoPackages:
    """Stands in for Pyodide's installer of packages, which imports much of the standard library."""

    DSO_DIR = __import__("pathlib").Path(ROOT)

    @property
    def SITE_PACKAGES(self) -> object:  # noqa: N802 - named by Pyodide
        # A snapshot must hold this JavaScript object, as it would with the real one.
        self.loaded = __import__("pyodide_js").loadedPackages
        return self.DSO_DIR

    def init_loaded_packages(self) -> None:
        pass


# `asyncio` does without `ssl`.
sys.modules.update({"pyodide._package_loader": NoPackages(), "ssl": None})  # type: ignore[dict-item]
