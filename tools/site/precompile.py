"""Packs our modules, and the standard library's that they import, as bytecode. Runs in Pyodide."""

import ast
import dataclasses
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from typing import Any

SOURCES, OUT = Path("/src"), Path("/out")
# Imported only when they are used: for a record's encoding, the kernels, and error reports.
LATE = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *("ctypes._layout", "_pylong", "_ast_unparse"),
)
_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))


def pack_all(*names: str) -> None:
    """Write what Python starts with, what a first deal needs, and the coach."""
    sys.path.insert(0, str(SOURCES))
    sources = [name.removesuffix(".py") for name in names if name.endswith(".py")]
    ours = [name.removesuffix("/__init__").replace("/", ".") for name in sources]
    first = [name for name in ours if not name.startswith("tysiac.coach")]
    stages = {
        "standard": (list(sys.modules), []),
        "app": _importing([*first, *LATE]),
        "coach": _importing(ours),
    }
    paths = {name: _path_of(name) for name in sys.modules}
    imported = {path for path in paths.values() if path.startswith("tysiac/")}
    if missing := imported - set(names):
        raise ImportError(f"these are imported but not shipped: {sorted(missing)}")
    files = {name: (SOURCES / name).read_bytes() for name in names if not name.endswith(".py")}
    _write({k: ([(n, paths[n]) for n in v if paths[n]], m) for k, (v, m) in stages.items()}, files)


def _importing(names: list[str]) -> tuple[list[str], list[str]]:
    """The modules that these bring in, and the text of their dataclasses' methods."""
    before, methods = set(sys.modules), []

    def recorded(text: str, *namespaces: Any) -> None:
        methods.append(text)
        exec(text, *namespaces)  # noqa: S102 - as `dataclasses` would

    vars(dataclasses)["exec"] = recorded
    for name in names:
        import_module(name)
    del vars(dataclasses)["exec"]
    return [name for name in sys.modules if name not in before], methods


def _path_of(name: str) -> str:
    """Empty for a module that is built in, or is another's second name."""
    spec = getattr(sys.modules[name], "__spec__", None)
    origin = spec.origin or "" if spec and spec.name == name else ""
    folder = next((f"{x}/" for x in (SOURCES, _LIBRARY) if origin.startswith(f"{x}/")), None)
    return origin.removeprefix(folder) if folder else ""


def _write(
    stages: dict[str, tuple[list[tuple[str, str]], list[str]]], files: dict[str, bytes]
) -> None:
    # Only now, or they would be packed too.
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    from compression import zstd  # type: ignore[import-not-found]

    with ZipFile(_LIBRARY) as standard, ZipFile(OUT / "python.zip", "w") as boot:

        def compiled(path: str) -> CodeType:
            ours = path.startswith("tysiac/")
            return _compiled(path, (SOURCES / path).read_bytes() if ours else standard.read(path))

        def add_to_boot(code: CodeType) -> None:
            content = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            boot.writestr(ZipInfo(f"{code.co_filename}c"), content, ZIP_DEFLATED, 9)

        importer = Path(sys.modules["sitecustomize"].__file__ or "")
        add_to_boot(_compiled(importer.name, importer.read_bytes()))
        for stage, (modules, methods) in stages.items():
            codes = {name: compiled(path) for name, path in sorted(modules)}
            # Python needs this package before it has our importer.
            for name in [name for name in codes if name.startswith("encodings")]:
                add_to_boot(codes.pop(name))
            pack = {
                "modules": {
                    n: (c.co_filename.endswith("__init__.py"), c) for n, c in codes.items()
                },
                "methods": {text: _compiled("<string>", text.encode()) for text in methods},
                "files": files if stage == "app" else {},
            }
            (OUT / f"{stage}.pack").write_bytes(zstd.compress(marshal.dumps(pack), 19))


def _compiled(path: str, source: bytes) -> CodeType:
    """Without what only a reader needs.

    Our lines are kept for tracebacks, but not columns, since no source is there to point into. So
    are our classes' docstrings: a dataclass without one takes longer to make.
    """
    tree, ours = ast.parse(source), path.startswith("tysiac/")
    for node in ast.walk(tree):
        described = ast.Module, ast.FunctionDef, ast.AsyncFunctionDef
        if isinstance(node, described) and ast.get_docstring(node):
            node.body[:] = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
        if ours and isinstance(node, ast.arg):
            node.annotation = None
        if ours and isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            node.returns = None
        if hasattr(node, "lineno"):
            line = node.lineno if ours else 1
            vars(node).update(lineno=line, end_lineno=line, col_offset=-1, end_col_offset=-1)
    code: CodeType = compile(tree, path, "exec", dont_inherit=True, optimize=0 if ours else 2)
    return code
