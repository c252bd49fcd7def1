"""Installs what the checks need and pip cannot give: browsers, servers, the Node tools.

Usage: provide.py NEED...   Whatever is already there is left alone.
"""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GECKODRIVER = ROOT / ".venv" / "geckodriver"
# The headless shell has no toolbar to draw for each new page, and so is much quicker.
HEADLESS = "chromium-headless-shell"
CHROMIUMS = (HEADLESS, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


@cache
def apt_is_ready() -> bool:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not (is_root and shutil.which("apt-get")):
        return False
    return subprocess.run(["apt-get", "update", "-qq"], check=False).returncode == 0


def install_from_debian(*packages: str) -> bool:
    if not apt_is_ready():
        return False
    command = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages]
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=unattended, check=False).returncode == 0


def go_without(what: str) -> None:
    if os.environ.get("CI"):
        sys.exit(f"{what} is missing and could not be installed.")
    print(f"{what} is missing and could not be installed: tests that need it will be skipped.")


def find_chromium() -> str | None:
    """The Chromium on PATH, or else None, which stands for Playwright's own."""
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def chromium() -> None:
    if shutil.which(HEADLESS) or install_from_debian(HEADLESS, "fonts-dejavu-core"):
        return
    if find_chromium():
        return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKODRIVER / "bin")


def firefox() -> None:
    if not (find_firefox() or install_from_debian("firefox-esr")):
        go_without("Firefox")
        return
    # Debian has no geckodriver.
    if not find_geckodriver() and shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(GECKODRIVER)]
        subprocess.run([*create, "--channel", "conda-forge", "geckodriver"], check=False)
    if not find_geckodriver():
        go_without("geckodriver (from conda-forge, by micromamba)")


def webkit() -> None:
    present = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
    if not (present or install_from_debian("webkit2gtk-driver", "xvfb")):
        go_without("WebKit")


def caddy() -> None:
    present = shutil.which("caddy") and shutil.which("openssl")
    if not (present or install_from_debian("caddy", "openssl")):
        go_without("Caddy")


def find_postgres() -> Path | None:
    """The folder that holds initdb and pg_ctl, if PostgreSQL is installed."""
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].resolve().parent if found else None


def postgres() -> None:
    if not (find_postgres() or install_from_debian("postgresql")):
        go_without("PostgreSQL")


def node() -> None:
    stamp = ROOT / "node_modules" / ".installed"
    if stamp.exists() and stamp.stat().st_mtime >= (ROOT / "package.json").stat().st_mtime:
        return
    if not (shutil.which("npm") or install_from_debian("npm")):
        go_without("Node.js")
        return
    npm = shutil.which("npm") or "npm"
    subprocess.run([npm, "install", "--no-audit", "--no-fund"], cwd=ROOT, check=True)
    stamp.touch()


NEEDS = {need.__name__: need for need in (chromium, firefox, webkit, caddy, postgres, node)}

if __name__ == "__main__":
    for need in sys.argv[1:]:
        NEEDS[need]()
