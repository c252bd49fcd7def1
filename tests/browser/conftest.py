"""A real server or the site, and a real browser. Any error in a page's console fails the test."""

import logging

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.browser.one_address import OneAddress
from tests.browser.sites import arranged, in_place_of_a_server, publish
from tools.harness import chromium
from tools.harness.decks import STRONG, Timid
from tools.harness.serving import Server
from tools.site.build import build
from tools.site.files import Site
from tysiac.bots.warmup import warm_up

pytest.register_assert_rewrite("tests.browser.checks")
expect.set_options(timeout=chromium.TIMEOUT_MS)
# A request that a test holds for good leaves a task in Playwright. It is logged whenever it is
# collected, which may be during any later test that reads the log.
logging.getLogger("asyncio").addFilter(lambda record: "._on_route()" not in record.getMessage())


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright keeps an event loop running, which other tests need.
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The site's folder, built once for all the processes of a run. Do not change it."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            build(Site(folder))
    return folder


@pytest.fixture(scope="session")
def build_folder(site):
    """Served alone, it is the site with no service worker, and with the server's file names."""
    return next(site.glob("build-*"))


@pytest.fixture(scope="session")
def strong_site(build_folder, tmp_path_factory):
    """A whole site that deals STRONG, against timid opponents."""
    folder = tmp_path_factory.mktemp("strong") / "site"
    publish(arranged(build_folder, folder, decks=[STRONG], bots=Timid))
    return folder


@pytest.fixture
def one_address(browser, strong_site, tmp_path):
    with OneAddress(browser, strong_site, tmp_path / "data") as made:
        yield made
    assert made.errors == []


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_hosts") and not metafunc.config.option.site:
        metafunc.parametrize("on_site", [False, True], ids=["server", "site"])


@pytest.fixture
def on_site(pytestconfig):
    return pytestconfig.option.site


@pytest.fixture
def servers():
    running = []
    yield running
    for server in running:
        server.stop()


@pytest.fixture
def serve(servers, tmp_path, on_site, request):
    """Start a `Server`, or the site, with these options. `visit` goes to the latest one."""

    def start(**options):
        folder = tmp_path / f"data-{len(servers)}"
        if on_site:
            host = in_place_of_a_server(request.getfixturevalue("build_folder"), folder, **options)
        else:
            host = Server(folder, **{"hosts": (chromium.HOME_HOST,), **options})
        servers.append(host.start())
        return servers[-1]

    return start


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def strong(serve):
    return serve(decks=[STRONG], bots=Timid)


@pytest.fixture(scope="session")
def kernels():
    warm_up()


@pytest.fixture
def visit(browser, servers, serve):
    """Open a path or an address in a browser that has never been here."""
    contexts, errors = [], []

    def open_page(path="/", size=(1280, 800), **options):
        base = (servers[-1] if servers else serve()).url
        options["service_workers"] = "block"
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
