"""A server's first start, and its later ones."""

import asyncio
import gc
import subprocess
import time

import psutil
import pytest

from tools.benchmarks.load.client import call
from tools.benchmarks.load.start import first_move
from tools.harness.process import Process
from tysiac.bots import warmup
from tysiac.server.warming import Warming


def compilers_of(server):
    parent = psutil.Process(server.child.pid)
    while True:
        started = [child for child in parent.children() if child.cmdline() != parent.cmdline()]
        if len(started) == len(warmup.HALVES):
            return started
        assert call(server.port, "/health")["computers"] == "warming"
        time.sleep(0.02)


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_health_says_so_and_a_table_is_told_while_the_players_compile(serve, browser):
    server = serve()
    compiled = server.services.app.ports.workers._warming._done
    compiled.clear()
    me = browser(server)
    seat = me.play(level="expert")
    seat.move("bid 100")
    seat.until(lambda _: {"type": "warming", "ready": False} in seat.heard)
    assert me.get("/health").json() == {"status": "ok", "computers": "warming"}
    me.play(level="beginner").play_deal()

    server._loop.call_soon_threadsafe(compiled.set)
    assert seat.hear("warming")["ready"]
    assert me.get("/health").json() == {"status": "ok", "computers": "ready"}


@pytest.mark.slow
def test_the_default_opponents_need_no_compiler_and_none_outlives_a_killed_server(
    tmp_path, monkeypatch, capfd
):
    cache = tmp_path / "cache"
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(cache))
    with Process(tmp_path) as server:
        compilers = compilers_of(server)
        for compiler in compilers:
            compiler.suspend()
        asyncio.run(asyncio.wait_for(first_move(server.port), 120))
        assert call(server.port, "/health")["computers"] == "warming"
        server.child.kill()
        server.child.wait()
    for compiler in compilers:
        compiler.resume()
    while any(map(is_running, compilers)):
        time.sleep(0.02)
    # They were stopped: neither went on to its last kernel.
    assert not [*cache.rglob("solve*"), *cache.rglob("likelihood_of*")]
    assert "failed" not in capfd.readouterr().err


def test_a_start_with_a_full_cache_launches_no_compiler(monkeypatch, caplog):
    async def start():
        await Warming(needed=True).wait()

    warmup.warm_up()
    monkeypatch.delattr(subprocess, "Popen")
    monkeypatch.setattr(gc, "freeze", lambda: None)
    asyncio.run(start())
    assert not caplog.records
