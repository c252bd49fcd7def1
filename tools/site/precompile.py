"""Packs our modules, and the standard library's that they import, as bytecode. Runs in Pyodide."""

import ast
import io
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCES = Path("/src")
# Imported only when they are used: for the catalogues, a record's encoding, and error reports.
LATE = (
    *("importlib.readers", "importlib.resources._adapters", "importlib.resources.readers"),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *("ctypes._layout", "_pylong", "_ast_unparse", "pkgutil", "pyodide.webloop"),
)


def archive(*names: str) -> bytes:
    sys.path.insert(0, str(SOURCES))
    ours = [
        name.removesuffix(".py").removesuffix("/__init__") for name in names if name.endswith(".py")
    ]
    for module in (*ours, *LATE):
        import_module(module.replace("/", "."))
    library = next(path for path in sys.path if path.endswith(".zip"))
    imported = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    if missing := {p for p in imported if p.startswith("/src/")} - {f"/src/{n}" for n in names}:
        raise ImportError(f"these are imported but not shipped: {sorted(missing)}")
    packed = io.BytesIO()
    with ZipFile(library) as standard, ZipFile(packed, "w") as made:
        for name in standard.namelist():
            if f"{library}/{name}" in imported:
                _add(made, name, standard.read(name), optimize=2)
        for name in names:
            _add(made, name, (SOURCES / name).read_bytes(), optimize=0)
    return packed.getvalue()


def _add(made: ZipFile, name: str, content: bytes, optimize: int) -> None:
    if name.endswith(".py"):
        code = compile(_lean(content), name, "exec", dont_inherit=True, optimize=optimize)
        name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    made.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def _lean(source: bytes) -> ast.Module:
    """With no docstrings but those of classes: a dataclass without one takes longer to make.

    Lines are kept for tracebacks, but not columns, since no source is there to point into.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        described = ast.Module, ast.FunctionDef, ast.AsyncFunctionDef
        if isinstance(node, described) and ast.get_docstring(node):
            node.body[:] = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
        if hasattr(node, "lineno"):
            vars(node).update(end_lineno=node.lineno, col_offset=-1, end_col_offset=-1)
    return tree
