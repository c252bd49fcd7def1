"""Servers and scripted browsers that are closed when the test ends."""

from contextlib import ExitStack, closing

import pytest

from tests.server.client import Browser
from tools.harness.serving import Server


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as stack:
        yield lambda **setup: stack.enter_context(Server(tmp_path, **setup))


@pytest.fixture
def browser(serve):
    with ExitStack() as stack:
        yield lambda server, **headers: stack.enter_context(closing(Browser(server, **headers)))
