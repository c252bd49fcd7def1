"""The last release's files, so that a benchmark can time it beside today's in the same run."""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

import platformdirs

from tools.site.files import ROOT

COMMIT = "25ee6d9"


@cache
def released() -> Path:
    """Its tree, from git's history. It runs on the packages that are installed for today's."""
    # In the checkout, the linters would find its configuration.
    tree = platformdirs.user_cache_path("tysiac") / "released" / COMMIT
    if not tree.exists():
        tree.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=tree.parent) as scratch:
            archive, new = Path(scratch, "tree.tar"), Path(scratch, "tree")
            subprocess.run(["git", "archive", "-o", archive, COMMIT], cwd=ROOT, check=True)
            shutil.unpack_archive(archive, new)
            new.rename(tree)
    return tree


def released_site() -> Path:
    if not (site := released() / "site").exists():
        (modules := released() / "node_modules").unlink(missing_ok=True)
        modules.symlink_to(ROOT / "node_modules")
        command = [sys.executable, "-m", "scripts.site", "--folder", str(site)]
        subprocess.run(command, cwd=released(), env=environment(released()), check=True)
    return site


def environment(tree: Path) -> dict[str, str]:
    """For a Python that is started in this tree, and is to import from it."""
    return os.environ | {"PYTHONPATH": os.pathsep.join((str(tree / "src"), str(tree)))}
