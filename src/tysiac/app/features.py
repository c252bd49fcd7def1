"""Imports every feature, whose handlers and modes register themselves."""

import pkgutil
from importlib import import_module

from tysiac import app
from tysiac.app.context import HANDLERS

__all__ = ["HANDLERS"]

for _module in pkgutil.walk_packages(app.__path__, f"{app.__name__}."):
    if "handlers" in _module.name.split("."):
        import_module(_module.name)
