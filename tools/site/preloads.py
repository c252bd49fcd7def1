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


def links() -> str:
    """`start.js` asks for the first screen's at once, and `offline.js` for the table's."""
    first = imported_by("app.js", "device/offline.js", "home/home.js")
    table = [name for name in imported_by("table/table.js") if name not in first]
    return "".join(
        f'  <template id="{screen}-modules">\n'
        + "".join(f'      <link rel="modulepreload" href="static/{name}">\n' for name in names)
        + "    </template>\n  "
        for screen, names in (("home", first), ("table", table))
    )
