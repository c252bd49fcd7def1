"""The licences of others' work that the site holds.

Each file in ``licences/`` is a title, the address of the source, an empty line, and the notices.
"""

import json
from pathlib import Path

from tools.site.files import PYODIDE, Site

_LICENCES = Path(__file__).with_name("licences")


def add_notices(site: Site) -> None:
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    python = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"]
    notices = []
    for path in sorted(_LICENCES.glob("*.txt")):
        whole = path.read_text(encoding="utf-8").format(pyodide=pyodide, python=python)
        title, source, _, text = whole.split("\n", 3)
        notices.append({"title": title, "source": source, "text": text})
    site.write_json("notices.json", notices)
