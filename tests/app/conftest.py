"""Hosts that are closed when the test ends, and people who use them."""

from contextlib import ExitStack, closing

import pytest

pytest.register_assert_rewrite("tests.app.client")

from tests.app.client import Browser, gather, play_deal_together  # noqa: E402
from tests.app.host import Host  # noqa: E402


@pytest.fixture
def visit():
    """Starts a host, and gives a browser at it."""
    with ExitStack() as stack:
        yield lambda **setup: Browser(stack.enter_context(closing(Host(**setup))))


@pytest.fixture
def me(visit):
    return visit()


@pytest.fixture
def friends(visit):
    """Seats some people at a table, and gives their host, browsers and pages."""

    def seated(people=2, timing=(), scores=None, **wishes):
        first = visit(timing=timing, scores=scores)
        browsers = [first, *(Browser(first.host) for _ in range(people - 1))]
        return first.host, browsers, gather(browsers, **wishes)

    return seated


@pytest.fixture
def finished(friends):
    """As `friends`, with their game played to its end."""

    def played(people=3):
        rules = {"target": 500, "last_stretch": 0}
        host, browsers, pages = friends(people, scores=(490, 490, 490), rules=rules)
        play_deal_together(pages)
        return host, browsers, pages

    return played
