"""The app is whole, and any host can load it."""

import pkgutil
import subprocess
import sys
from importlib import import_module

from tysiac import protocol
from tysiac.app.application import REQUESTS
from tysiac.protocol.base import Request

LOADED = """
import sys
before = set(sys.modules)
import tysiac.app.application
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""


def test_importing_the_app_loads_nothing_outside_the_standard_library():
    loaded = subprocess.check_output([sys.executable, "-c", LOADED], text=True)
    assert loaded.split() == ["tysiac"]


def test_every_request_has_a_handler():
    for module in pkgutil.iter_modules(protocol.__path__):
        import_module(f"{protocol.__name__}.{module.name}")
    assert set(Request.__subclasses__()) == set(REQUESTS.values())
