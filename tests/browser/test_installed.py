"""The package as a player gets it: installed in a new environment, away from this checkout."""

import os
import subprocess
import sys
import time
import venv
import zipfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.browser import chromium
from tests.browser.checks import DESKTOP
from tests.browser.driver import action, play_deal, play_move, totals
from tysiac.cli.home import Home

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
PATIENCE = 300


def install(source, folder):
    """Returns the `tysiac` command of a new environment."""
    venv.create(folder / "environment", with_pip=True)
    programs = folder / "environment" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [programs / "python", "-m", "pip", "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, source], cwd=folder, check=True)
    return programs / "tysiac"


@contextmanager
def serving(command, folder):
    """Gives the address of a server that has compiled its kernels from nothing."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["NUMBA_CACHE_DIR"] = str(folder / "cache")
    arguments = ["serve", "--port", "0", "--data", folder / "data", "--no-browser"]
    with subprocess.Popen([command, *arguments], cwd=folder, env=environment) as server:
        try:
            url = Home(folder / "data").address(patience=60).rstrip("/")
            deadline = time.monotonic() + PATIENCE
            while not httpx.get(f"{url}/api/home", timeout=60, trust_env=False).json()["ready"]:
                assert time.monotonic() < deadline
                time.sleep(0.5)
            yield url
        finally:
            server.terminate()


def play_from(source, folder, browser):
    errors = []
    with (
        serving(install(source, folder), folder) as url,
        chromium.new_context(browser, DESKTOP) as context,
    ):
        page = context.new_page()
        chromium.watch_errors(page, errors)
        page.goto(url)
        action(page, "play").click()
        play_deal(page)
        while not any(totals(page)):  # A redeal has a summary too.
            play_move(page)
            play_deal(page)
    assert errors == []


def test_from_a_wheel(tmp_path, browser):
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    files = [path for path in (ROOT / "src" / "tysiac").rglob("*") if path.is_file()]
    source = {path.relative_to(ROOT / "src").as_posix() for path in files}
    assert packed == {name for name in source if "__pycache__" not in name}
    assert "tysiac/py.typed" in packed
    play_from(wheel, tmp_path, browser)


def test_from_a_git_url(tmp_path, browser):
    play_from(f"git+{ROOT.as_uri()}", tmp_path, browser)
