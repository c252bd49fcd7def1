"""The coach's queue is bounded, shares work, and outlives its askers."""

import asyncio

import pytest

from tysiac.app import queues
from tysiac.refusals import Refusal


def test_limits_sharing_and_leaving(me, monkeypatch):
    monkeypatch.setattr(queues, "WAITING", 3)
    monkeypatch.setattr(queues, "WAITING_EACH", 2)
    host, runs, queue = me.host, [], queues.Queues(me.host.workers)
    gate = host.workers.gates["review"] = asyncio.Event()

    def job(number):
        runs.append(number)
        return 60 / number

    def ask(player, number):
        return queue.ask("review", player, job, number)

    tasks = host.start(ask("ola", 1), ask("jan", 1), ask("ola", 2))
    with pytest.raises(Refusal, match="busy"):
        host.run(ask("ola", 4))
    tasks += host.start(ask("jan", 3))
    with pytest.raises(Refusal, match="busy"):
        host.run(ask("zosia", 5))
    tasks[0].cancel()
    gate.set()
    host.settle()
    assert ([task.result() for task in tasks[1:]], runs) == ([60, 30, 20], [1, 2, 3])
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            host.run(ask("ola", 0))
    assert (host.run(ask("ola", 6)), runs[3:]) == (10, [0, 0, 6])
