"""Settings for the whole suite."""

import os
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

from tools.harness.postgres import Cluster
from tools.provide import find_postgres

# These start browsers or processes, or play whole matches.
SLOW = (
    "tests/browser/",
    "tests/arena/",
    "tests/bots/test_webassembly.py",
    "tests/storage/test_many_servers.py",
    "tests/server/test_command.py",
    "tests/server/test_hosting.py",
)

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")

pytest.register_assert_rewrite("tests.support")


@pytest.fixture(scope="session")
def cluster():
    if find_postgres() is None or find_spec("psycopg") is None:
        pytest.skip("PostgreSQL is not installed")
    with Cluster() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    """Runs a test on SQLite, for which None stands, and on PostgreSQL."""
    return None if request.param == "sqlite" else request.getfixturevalue("cluster").new_database()


def pytest_addoption(parser):
    parser.addoption("--site", action="store_true", help="play the browser tests on the site")


def pytest_sessionfinish(session):
    """Under CI, a test that did not run has failed."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and {"skipped", "xfailed"} & reporter.stats.keys():
        reporter.write_line("\nCI allows no skipped tests.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def on_the_site(item):
    return "visit" in item.fixturenames and not item.get_closest_marker("needs_server")


@pytest.hookimpl(tryfirst=True)  # Before -m chooses by the marks.
def pytest_collection_modifyitems(config, items):
    if config.getoption("site"):
        items[:] = [item for item in items if on_the_site(item)]
    for item in items:
        on_postgres = "postgres" in item.name.partition("[")[2] or "cluster" in item.fixturenames
        if on_postgres or item.nodeid.startswith(SLOW):
            item.add_marker("slow")
    # With the slow folders first, neither worker is left with a long file at the end.
    items.sort(key=lambda item: not item.nodeid.startswith(SLOW))
