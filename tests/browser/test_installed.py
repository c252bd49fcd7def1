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

from tests.browser.checks import DESKTOP
from tools.harness import chromium
from tools.harness.driver import action, play_deal, play_move, totals
from tysiac.cli.data_folder import DataFolder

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
    """Gives the address of a server on its very first start, with no kernel compiled."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["NUMBA_CACHE_DIR"] = str(folder / "cache")
    arguments = ["serve", "--port", "0", "--data", folder / "data", "--no-browser"]
    with subprocess.Popen([command, *arguments], cwd=folder, env=environment) as server:
        try:
            yield DataFolder(folder / "data").address(timeout=60).rstrip("/")
        finally:
            server.terminate()


def wait_for_kernels(url):
    deadline = time.monotonic() + PATIENCE
    while not httpx.post(f"{url}/api/GetReady", json={}, timeout=60, trust_env=False).json():
        assert time.monotonic() < deadline
        time.sleep(0.5)


def play_at(url, browser):
    errors = []
    with chromium.new_context(browser, DESKTOP) as context:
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
    assert packed == {name for name in source if "__pycache__" not in name and ".d.ts" not in name}
    assert "tysiac/py.typed" in packed
    with serving(install(wheel, tmp_path), tmp_path) as url:
        wait_for_kernels(url)
        play_at(url, browser)


def test_from_a_git_url(tmp_path, browser):
    # A new player does not wait for the kernels, and the wheel's test has compiled them all.
    with serving(install(f"git+{ROOT.as_uri()}", tmp_path), tmp_path) as url:
        play_at(url, browser)
