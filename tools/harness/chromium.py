"""Chromium, and pages in it that remember every error they report."""

import json
from typing import Any

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, Playwright

from tools.provide import find_chromium

# A name other than localhost, so that a page can be tried without a secure context.
HOME_HOST = "tysiac.test"
ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # Painting in plain software costs a fraction of emulating a graphics card.
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1",
]
# Generous, because it bounds a wait for something that must happen, and never sets the pace.
TIMEOUT_MS = 30_000


def launch(playwright: Playwright, *arguments: str) -> Browser:
    return playwright.chromium.launch(
        executable_path=find_chromium(), args=[*ARGUMENTS, *arguments]
    )


def new_context(
    browser: Browser,
    size: tuple[int, int],
    language: str = "en",
    touch: bool = False,
    settings: dict[str, object] | None = None,
    newcomer: bool = False,
    **options: Any,
) -> BrowserContext:
    """A browser of its own, with its own cookie. Its table has no pauses unless `settings` asks.

    Those settings make it a returning player's, who has the standard rules in any language.
    """
    width, height = size
    context = browser.new_context(
        viewport={"width": width, "height": height}, locale=language, has_touch=touch, **options
    )
    context.set_default_timeout(TIMEOUT_MS)
    stored = json.dumps(json.dumps({"speed": "instant", "sound": False, **(settings or {})}))
    if not newcomer:
        context.add_init_script(f"if (location.host) localStorage['tysiac.settings'] ??= {stored};")
    return context


def watch_errors(page: Page, errors: list[str]) -> None:
    """Add the page's errors to the list. A refused or dropped request is the page's to handle."""

    def on_console(message: ConsoleMessage) -> None:
        handled = "status of 4" in message.text or "net::ERR_" in message.text
        missing_file = "/static/" in message.location["url"] and "status of 4" in message.text
        dropped = message.text.startswith("WebSocket connection to")
        if message.type == "error" and (missing_file or not (handled or dropped)):
            errors.append(f"{message.text} ({message.location['url']})")

    page.on("console", on_console)
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
