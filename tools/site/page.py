"""The page's own files, with an index.html that tells them that they run on the device."""

import json
import shutil

from tools.site import preloads
from tools.site.files import PACKAGE, Site, replaced
from tysiac.app.home.screen import newcomers_answers
from tysiac.device.messages import device_catalogue
from tysiac.language import LANGUAGES
from tysiac.protocol.base import plain

MANIFEST = "manifest.webmanifest"
_PAGE = PACKAGE / "page"
# Only the manifest names the large icons, and it looks for them outside the build's folder.
_ELSEWHERE = shutil.ignore_patterns(
    "*.ts", "index.html", MANIFEST, "icon-*.png", "service-worker.js"
)
# A static host sends no such header.
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
_INDEX = {
    "<html ": '<html data-host="device" ',
    "<title>": f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n    <title>',
    "initial-scale=1": "initial-scale=1, viewport-fit=cover",
    f"/static/{MANIFEST}": MANIFEST,
    '"/static/': '"static/',
    "</head>": """  <link rel="stylesheet" href="static/device/device.css">
    <link rel="stylesheet" href="static/device/install.css">
    <link rel="modulepreload" href="static/device/offline.js">
  </head>""",
}


def copy(site: Site) -> None:
    shutil.copytree(_PAGE, site.folder / "static", ignore=_ELSEWHERE)
    site.write("index.html", replaced(_PAGE / "index.html", _INDEX | preloads.changes()))
    site.write_json(MANIFEST, json.loads(replaced(_PAGE / MANIFEST, {'"/': '"./'})))
    for language in LANGUAGES:
        site.write_json(f"messages/{language}.json", device_catalogue(language))
    site.write_json("home.json", plain(newcomers_answers()))
    site.write_json("friends.json", {"server": site.server})
