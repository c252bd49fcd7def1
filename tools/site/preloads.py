"""Names a screen's modules ahead, so that a browser does not find them one round trip at a time."""

import re
from collections.abc import Iterable
from pathlib import Path

from tools.site.files import PACKAGE

_PAGE = PACKAGE / "page"
_IMPORT = re.compile(r'^(?:import|export|})(?:[^"\n]* from)? "(\.[^"]+)";', re.MULTILINE)


def imported_by(*names: str) -> list[str]:
    """These modules and all that they import, the nearest first."""
    found = [_PAGE / name for name in names]
    for path in found:
        imports = _IMPORT.findall(path.read_text(encoding="utf-8"))
        found += dict.fromkeys(x for x in _beside(path, imports) if x not in found)
    return [path.relative_to(_PAGE).as_posix() for path in found]


def _beside(path: Path, names: Iterable[str]) -> list[Path]:
    return [(path.parent / name).resolve() for name in names]


def changes() -> dict[str, str]:
    """To index.html. `head-start.js` asks for those in the templates."""
    first = imported_by("head-start.js")
    home = imported_by("app.js", "device/offline.js", "home/home.js")
    table = [name for name in imported_by("table/table.js") if name not in home]
    home = [name for name in home if name not in (*first, "app.js", "device/offline.js")]
    styles, body = '<link rel="stylesheet" href="static/layers.css">', "</body>"
    return {
        styles: _links(first) + styles,
        body: f'<template id="home-modules">{_links(home)}</template>\n'
        f'<template id="table-modules">{_links(table)}</template>\n{body}',
    }


def _links(names: list[str]) -> str:
    return "".join(f'<link rel="modulepreload" href="static/{name}">\n    ' for name in names)
