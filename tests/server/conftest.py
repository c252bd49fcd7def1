"""Servers and scripted browsers that are closed when the test ends."""

from contextlib import ExitStack, closing

import pytest

from tests.server.client import Browser
from tests.server.sites import build_page_site
from tools.harness.serving import Server


@pytest.fixture(scope="session")
def page_site(tmp_path_factory):
    """Do not change it."""
    return build_page_site(tmp_path_factory.mktemp("page") / "site")


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as stack:
        yield lambda **setup: stack.enter_context(Server(tmp_path, **setup))


@pytest.fixture
def browser(serve):
    with ExitStack() as stack:
        yield lambda server, **headers: stack.enter_context(closing(Browser(server, **headers)))
