"""Many devices that copy at once. Each has a thread, in a process apart from the timed players."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from tools.benchmarks.load.device import Device
from tysiac.app.tokens import new_token
from tysiac.formats.copy import BATCH_BYTES

DEALS_A_GAME = 25
BATCHES_A_HISTORY = 400 * 6000 // BATCH_BYTES
HISTORY_PACE = BATCH_BYTES / (256 * 1024)
"""A history moves by 256 kB in the time between two games of a device that plays."""
_FIRST_NUMBER = 10_000  # Past the players' own addresses.

# Each step of a script makes one exchange, and gives the device that made it.
Script = Iterator[Device]


def _playing(device: Device) -> Script:
    for deal in count():
        device.send([device.next_version(deal // DEALS_A_GAME)])
        yield device


def _uploading(device: Device) -> Script:
    for batch in range(BATCHES_A_HISTORY):
        device.send(device.batch(100 * batch))
        yield device


def _newcomers(port: int, number: int) -> Script:
    while True:
        yield from _uploading(Device(port, number, new_token()))


def _downloading(device: Device) -> Script:
    while True:
        device.mark = {}
        for _ in range(BATCHES_A_HISTORY):
            if not device.exchange([])["items"]:
                raise SystemExit("a history did not come back")
            yield device


_scripts: list[tuple[str, Script, float]] = []


def prepare(port: int, tokens: list[str]) -> None:
    """Of every 20 devices, one uploads whole histories and one downloads. The others play."""
    for number, token in enumerate(tokens, _FIRST_NUMBER):
        device = Device(port, number, token)
        if number % 20 == 0:
            _scripts.append(("a batch up", _newcomers(port, number), HISTORY_PACE))
        elif number % 20 == 10:
            list(_uploading(device))
            _scripts.append(("a batch down", _downloading(device), HISTORY_PACE))
        else:
            _scripts.append(("a game up", _playing(device), 1))


def run(seconds: float, every: float) -> dict[str, list[float]]:
    """Return how long each request took. A device that is late goes on at once."""
    times: dict[str, list[float]] = {title: [] for title, *_ in _scripts}
    times["list of games"], start = [], time.perf_counter()

    def act(place: int) -> None:
        title, script, pace = _scripts[place]
        for beat in count(place / len(_scripts), pace):
            time.sleep(max(0, start + beat * every - time.perf_counter()))
            if (began := time.perf_counter()) > start + seconds:
                return
            device, copied = next(script), time.perf_counter()
            device.ask("ListServerGames")
            times[title].append(copied - began)
            times["list of games"].append(time.perf_counter() - copied)

    with ThreadPoolExecutor(len(_scripts) or 1) as threads:
        list(threads.map(act, range(len(_scripts))))
    return times
