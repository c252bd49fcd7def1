"""Moves a build into a folder named for its contents, so that no cache can mix two builds."""

import base64
import hashlib
import json
import shutil
from pathlib import Path

from tools.site.files import PACKAGE, Site, replaced
from tools.site.page import MANIFEST
from tysiac.device.messages import emptied_page, missing_page

FOLDERS = "build-*"
_WORKER = PACKAGE / "page" / "device" / "service-worker.js"


def add_version(site: Site) -> None:
    """What is left at the top is what must keep its address from one build to the next."""
    paths = sorted(path for path in site.folder.rglob("*") if path.is_file())
    files = {path.relative_to(site.folder).as_posix(): _integrity(path) for path in paths}
    name = FOLDERS.replace("*", hashlib.sha256(repr(files).encode()).hexdigest()[:12])
    parts, folder = list(site.folder.iterdir()), site.folder / name
    folder.mkdir()
    for part in parts:
        part.rename(folder / part.name)
    shutil.copy(folder / MANIFEST, site.folder)
    shutil.copytree(PACKAGE / "page" / "icons", site.folder / "static" / "icons")
    page = replaced(folder / "index.html", {'"static/': f'"{name}/static/'})
    site.write("index.html", page)
    site.write("404.html", missing_page(name))
    # Some hosts add to every page that they send, so the worker carries its own.
    del files["index.html"]
    build = json.dumps({"folder": name, "page": page, "emptied": emptied_page(), "files": files})
    site.write(_WORKER.name, replaced(_WORKER, {'JSON.parse("{}")': build}))


def _integrity(path: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()}"
