"""The app is whole."""

import pkgutil
from importlib import import_module

from tysiac import protocol
from tysiac.app.application import REQUESTS
from tysiac.protocol.base import Request


def test_every_request_has_a_handler():
    for module in pkgutil.iter_modules(protocol.__path__):
        import_module(f"{protocol.__name__}.{module.name}")
    assert set(Request.__subclasses__()) == set(REQUESTS.values())
