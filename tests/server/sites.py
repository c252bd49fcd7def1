"""A site that is quick to build, since the server never runs its engine."""

from tools.site import page
from tools.site.files import Site
from tools.site.version import add_version

ENGINE = {"pyodide.asm.wasm": "wasm " * 400_000, "python.zip": "zip", "two.weights": "weights"}


def build_page_site(folder, changes=None):
    """`changes` has the text of each file that is to be added or replaced."""
    site = Site(folder)
    page.copy(site)
    engine = {f"engine/{name}": text for name, text in ENGINE.items()}
    for name, text in (engine | (changes or {})).items():
        site.write(name, text)
    add_version(site)
    return folder


def build_of(folder):
    return next(folder.glob("build-*")).name
