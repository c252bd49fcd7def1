"""Imports every feature, whose handlers and modes register themselves."""

import pkgutil
from importlib import import_module

from tysiac import app
from tysiac.app.context import HANDLERS
from tysiac.app.tables.mode import MODES, kinds_in_history

__all__ = ["HANDLERS", "MODES", "kinds_in_history"]

for _module in pkgutil.walk_packages(app.__path__, f"{app.__name__}."):
    if _module.name.count(".") > 2:  # The modules beside this one may be importing it.
        import_module(_module.name)
