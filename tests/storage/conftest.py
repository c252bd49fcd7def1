"""An open database of each kind, and the servers' fixtures."""

from contextlib import closing

import pytest

from tests.server.conftest import browser, serve  # noqa: F401 - fixtures
from tysiac.storage.database import Database


@pytest.fixture
def database(url, tmp_path):
    with closing(Database.open(tmp_path, url)) as opened:
        yield opened
