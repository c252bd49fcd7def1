"""A Chromium whose profile lasts from one start to the next, as a player's does."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, Playwright

from tools.harness import chromium
from tools.provide import find_chromium

PLAYER = Path(__file__).with_name("player.js").read_text(encoding="utf-8")
WIDTH, HEIGHT = 360, 640


class Profile:
    """The browser's own folder. Its processes are found among this script's children."""

    def __init__(self, playwright: Playwright, folder: Path, url: str) -> None:
        self._playwright, self._folder, self.url = playwright, folder, url

    def start(self) -> BrowserContext:
        context = self._playwright.chromium.launch_persistent_context(
            self._folder,
            executable_path=find_chromium(),
            args=chromium.ARGUMENTS,
            base_url=self.url,
            viewport={"width": WIDTH, "height": HEIGHT},
            locale="en",
        )
        context.set_default_timeout(120_000)
        context.add_init_script("if (location.host) localStorage['tysiac.offered_home_screen'] = 1")
        return context

    def command(self) -> list[str]:
        """Starts this browser without Playwright."""
        program = find_chromium() or self._playwright.chromium.executable_path
        return [program, *chromium.ARGUMENTS, f"--user-data-dir={self._folder}"]

    def memory(self) -> float:
        """The private megabytes of the one process that holds the page and both workers."""
        renderers = self.processes("--type=renderer")
        return float(max(each.memory_full_info().uss for each in renderers)) / 1e6

    def processes(self, argument: str = "") -> list[psutil.Process]:
        everything = psutil.Process().children(recursive=True)
        browsers = _started_with(f"--user-data-dir={self._folder}", everything)
        family = {each for one in browsers for each in (one, *one.children(recursive=True))}
        return _started_with(argument, family)


def _started_with(argument: str, processes: Iterable[psutil.Process]) -> list[psutil.Process]:
    found = []
    for process in processes:
        with suppress(psutil.Error):
            if argument in " ".join(process.cmdline()):
                found.append(process)
    return found


def kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
