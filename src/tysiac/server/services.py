"""The parts of a running server, as a route gets them."""

from collections import Counter
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from tysiac.app.application import App
from tysiac.server.network import Network
from tysiac.server.settings import Settings
from tysiac.server.throttle import Throttle
from tysiac.storage.health import Health


@dataclass(frozen=True)
class Services:
    """One for the whole process."""

    app: App
    settings: Settings
    network: Network
    health: Health
    new_tables: Throttle
    connections: Counter[str] = field(default_factory=Counter)


def services_of(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services
