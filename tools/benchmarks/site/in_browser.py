"""Runs `workloads` under Pyodide in Chromium, with the site's kernels and no page around them."""

import io
import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from playwright.sync_api import Browser, Route

from tools.benchmarks.site import workloads
from tools.site import kernels
from tools.site.files import PYODIDE

_START = """async () => {
  const { loadPyodide } = await import("./pyodide.mjs");
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await (await fetch("ours.zip")).arrayBuffer(), "zip", { extractDir: "/" });
  window.workloads = pyodide.runPython(
    "import sys; sys.path.append('/python'); import workloads; workloads",
  );
}"""

Run = Callable[..., Any]


@contextmanager
def in_browser(browser: Browser, without: Collection[str] = ()) -> Iterator[Run]:
    """Yield a function that runs one of the `workloads`, ``without`` some of the kernels' files."""
    archive = _archive(without)

    def answer(route: Route) -> None:
        name = route.request.url.rpartition("/")[2]
        if name in ("", "ours.zip"):
            route.fulfill(body=archive if name else "", content_type="text/html")
        else:
            route.fulfill(path=PYODIDE / name)

    with browser.new_context() as context:
        context.route("**/*", answer)
        page = context.new_page()
        page.goto("http://localhost/")
        page.evaluate(_START)
        yield lambda work, *arguments: page.evaluate(
            f"workloads.{work.__name__}(...{json.dumps(arguments)})"
        )


def _archive(without: Collection[str]) -> bytes:
    package, data = kernels.BOTS.parent, io.BytesIO()
    others = [path for path in package.rglob("*.py") if kernels.BOTS not in path.parents]
    shipped = {path for pattern in kernels.SHIPPED for path in kernels.BOTS.glob(pattern)}
    with ZipFile(data, "w") as archive:
        archive.write(workloads.__file__, "python/workloads.py")
        for path in (*others, *shipped):
            archive.write(path, Path("python", path.relative_to(package.parent)))
        for path in kernels.built().iterdir():
            if path.name not in without:
                archive.write(path, f"engine/{path.name}")
    return data.getvalue()
