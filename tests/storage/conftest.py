"""Everything under this folder that takes `url` runs on SQLite and on PostgreSQL."""

import os
from contextlib import closing
from importlib.util import find_spec

import pytest

from tests.storage.postgres import Cluster, find_programs
from tests.web.conftest import browser, serve  # noqa: F401 - fixtures
from tysiac.storage.database import Database


@pytest.fixture(scope="session")
def cluster():
    if find_programs() is None or find_spec("psycopg") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with Cluster() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    """None stands for the data folder's SQLite file."""
    return None if request.param == "sqlite" else request.getfixturevalue("cluster").new_database()


@pytest.fixture
def database(url, tmp_path):
    with closing(Database.open(tmp_path, url)) as opened:
        yield opened
