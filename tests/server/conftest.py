"""Servers and scripted browsers that are closed when the test ends."""

from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from tests.server.client import Browser, gather
from tools.harness.serving import QUICK, Server


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as stack:
        yield lambda **setup: stack.enter_context(Server(tmp_path, **setup))


@pytest.fixture
def browser(serve):
    with ExitStack() as stack:
        yield lambda server, **headers: stack.enter_context(closing(Browser(server, **headers)))


@pytest.fixture
def friends(serve, browser):
    """Seats some people at a table, and gives their server, browsers and sockets."""

    def seated(people=2, timing=None, scores=None, **wishes):
        server = serve(timing=replace(QUICK, **(timing or {})), scores=scores)
        browsers = [browser(server) for _ in range(people)]
        return server, browsers, gather(browsers, **wishes)

    return seated
