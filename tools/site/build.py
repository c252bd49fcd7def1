"""The steps that make the site."""

import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn, TimeElapsedColumn

from tools.site import engine, notices, page, version
from tools.site.files import Site

STEPS = {
    "Copying the page": page.copy,
    "Compiling Python": engine.add_python,
    "Compiling the computer players": engine.add_kernels,
    "Listing the engine": engine.add_contents,
    "Adding the licences": notices.add_notices,
    "Naming the build": version.add_version,
}


def build(site: Site) -> None:
    """A build that fails leaves the last one in place."""
    folder = site.folder.resolve()
    if any(folder.glob("*")) and not any(folder.glob(f"{version.FOLDERS}/{engine.CONTENTS}")):
        raise ValueError(f"{folder} holds something other than the site, so it was left alone")
    folder.parent.mkdir(parents=True, exist_ok=True)
    columns = SpinnerColumn(), "{task.description}", BarColumn(), MofNCompleteColumn()
    with (
        tempfile.TemporaryDirectory(prefix=".site-", dir=folder.parent) as scratch,
        Progress(*columns, TimeElapsedColumn()) as progress,
    ):
        new, task = (
            replace(site, folder=Path(scratch, "site")),
            progress.add_task("", total=len(STEPS)),
        )
        for title, step in STEPS.items():
            progress.update(task, description=title)
            step(new)
            progress.advance(task)
        shutil.rmtree(folder, ignore_errors=True)
        new.folder.rename(folder)
