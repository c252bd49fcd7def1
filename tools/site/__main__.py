"""Writes the whole game as static files for any web host: python -m tools.site"""

import argparse
from pathlib import Path

from tools.site.build import build
from tools.site.files import ROOT, Site, compressed_size

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--folder", type=Path, default=ROOT / "site")
parser.add_argument("--server", metavar="URL", help="the server that With friends links to")
given = parser.parse_args()
try:
    build(Site(given.folder, given.server or None))
except ValueError as error:
    parser.error(str(error))
print(f"Wrote {given.folder}: {compressed_size(given.folder.rglob('*')) / 1e6:.2f} MB compressed.")
