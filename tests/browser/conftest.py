"""A real server and a real browser. Any error in a page's console fails the test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.web.serving import Server

pytest.register_assert_rewrite("tests.browser.checks", "tests.browser.driver")
expect.set_options(timeout=chromium.TIMEOUT_MS)


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright keeps an event loop running, which other tests need.
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def servers():
    running = []
    yield running
    for server in running:
        server.stop()


@pytest.fixture
def serve(servers, tmp_path):
    """Start a `Server` with these options. `visit` goes to the latest one."""

    def start(**options):
        options.setdefault("hosts", (chromium.HOME_HOST,))
        servers.append(Server(tmp_path / f"data-{len(servers)}", **options).start())
        return servers[-1]

    return start


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def visit(browser, servers, serve):
    """Open a path or an address in a browser that has never been here."""
    contexts, errors = [], []

    def open_page(path="/", size=(1280, 800), **options):
        base = (servers[-1] if servers else serve()).url
        context = chromium.new_context(browser, size, base_url=base, **options)
        contexts.append(context)
        context.on("page", lambda page: chromium.watch_errors(page, errors))
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
