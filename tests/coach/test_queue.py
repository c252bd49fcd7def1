"""The coach's queue is bounded, shares work, and outlives its askers."""

import asyncio
import threading

import pytest

from tysiac.coach.queue import QueueFull, WorkQueue


def test_limits_sharing_and_leaving():
    gate, runs = threading.Event(), []

    def job():
        runs.append(threading.current_thread().name)
        return gate.wait()

    async def scene():
        queue = WorkQueue("review", limit=3, limit_each=2)
        asked = [("ola", 1), ("jan", 1), ("ola", 2), ("jan", 3)]
        tasks = [asyncio.create_task(queue.run(player, key, job)) for player, key in asked[:3]]
        await asyncio.sleep(0)
        with pytest.raises(QueueFull):
            await queue.run("ola", 4, job)
        tasks.append(asyncio.create_task(queue.run(*asked[3], job)))
        await asyncio.sleep(0)
        with pytest.raises(QueueFull):
            await queue.run("zosia", 5, job)
        tasks[0].cancel()
        gate.set()
        assert await asyncio.gather(*tasks[1:]) == [True] * 3
        with pytest.raises(ZeroDivisionError):
            await queue.run("ola", 6, lambda: 1 / 0)
        assert await queue.run("ola", 6, lambda: "again") == "again"
        queue.close()

    try:
        asyncio.run(scene())
    finally:
        gate.set()
    assert runs == ["review_0"] * 3
