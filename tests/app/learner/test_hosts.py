"""Both hosts hand her what she knows."""

import asyncio
from contextlib import closing

from tests.support import dealt
from tysiac.bots import Bot
from tysiac.bots.bot import LEARNER
from tysiac.device.workers import DeviceWorkers
from tysiac.server.workers import Threads


def test_she_chooses_with_what_the_table_knows(monkeypatch):
    async def has_rest():
        return True

    async def told_on_each_host():
        with closing(Threads(Bot)) as threads:
            hosts = threads, DeviceWorkers(None, has_rest)
            return [await workers.choose(LEARNER, 1, view, known) for workers in hosts]

    view, known = dealt().view(dealt().turn), {1: "hasty"}
    monkeypatch.setattr(Bot, "choose", lambda bot, _: getattr(bot, "told", None))
    monkeypatch.setattr(Bot, "knowing", lambda bot, seats: vars(bot).update(told=seats) or bot)
    assert asyncio.run(told_on_each_host()) == [known, known]
