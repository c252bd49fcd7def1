"""A server that serves the site too, and the phones that come to it."""

from contextlib import ExitStack
from dataclasses import replace

from playwright.sync_api import expect

from tools.harness import chromium
from tools.harness.decks import STRONG, Timid
from tools.harness.driver import action
from tools.harness.serving import Server
from tysiac.server.site import Site

INSTALLED = "() => navigator.serviceWorker.controller?.state === 'activated'"
ENGINE = "**/engine/**"


class OneAddress(ExitStack):
    """Any error in a page's console is kept in `errors`."""

    def __init__(self, browser, site, folder):
        super().__init__()
        self._browser, self._site, self._folder = browser, site, folder
        self.errors = []

    def serve(self, *, site=True, **options):
        options = {"decks": [STRONG], "bots": Timid, **options}
        self.server = self.enter_context(Server(self._folder, **options))
        self.restart(site=site)
        return self.server

    def restart(self, *, site):
        """On the same port, which is its public address, and with the same data."""
        served = Site(self._site, altered=True) if site else None
        self.server.settings = replace(
            self.server.settings, public_url=self.server.url, site=served
        )
        self.server.restart()

    def phone(self, path="/", size=(360, 640), *, engine=True, installs=False, **options):
        """A new browser. Without `engine`, the engine's files never arrive."""
        options["service_workers"] = "allow" if installs else "block"
        context = chromium.new_context(self._browser, size, base_url=self.server.url, **options)
        self.enter_context(context)
        context.on("page", lambda page: chromium.watch_errors(page, self.errors))
        if not engine:
            context.route(ENGINE, lambda _route: None)
        page = context.new_page()
        page.goto(path)
        return page


def go(page, path):
    """As a link does, without the reload that would start the engine again."""
    follow = """async path => {
        const {src} = document.querySelector("script[type=module]");
        (await import(new URL("core/router.js", src))).navigate(path);
    }"""
    page.evaluate(follow, path)


def table_id(page):
    return page.evaluate("location.href").rpartition("/")[2]


def history_link(page):
    action(page, "history-link").click()
    link = page.locator(".history-link input").input_value()
    action(page, "close").click()
    return link


def expect_games(page, *states):
    expect(page.locator("main:not([inert]) .games")).to_be_attached()
    rows = page.locator("main:not([inert]) .games li")
    expect(rows).to_have_count(len(states))
    for state in states:
        expect(rows.and_(page.locator(f"[data-state={state}]"))).to_have_count(states.count(state))
