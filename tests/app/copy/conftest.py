"""One address, and two devices that share a history there."""

import pytest

pytest.register_assert_rewrite("tests.app.copy.devices")

from tests.app.copy.devices import address  # noqa: E402


@pytest.fixture
def place():
    with address() as made:
        yield made


@pytest.fixture
def server(place):
    return place[0]


@pytest.fixture
def device(place):
    return place[1]


@pytest.fixture
def phone(device):
    return device()


@pytest.fixture
def tablet(device, phone):
    (joined := device()).join(phone)
    return joined
