"""Plays a match's rounds in worker processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from tysiac.arena.errors import ArenaError
from tysiac.arena.journal import MatchJournal
from tysiac.arena.match import Match
from tysiac.arena.players import identity
from tysiac.arena.rounds import Round, play_round

_QUEUED_PER_WORKER = 16
_MOST_WORKERS = 61  # All that Windows allows.
_WORKER_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # A player that walks through a set must repeat too.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def run(match: Match, workers: int = 1, resume: Path | None = None) -> Iterator[Round]:
    """Every round of the match: those already in the journal, then the rest as they finish."""
    for name in (match.a, match.b):
        identity(name)
    journal = MatchJournal(resume, match) if resume else None
    kept = {played.number: played for played in journal.rounds} if journal else {}
    yield from (played for number, played in kept.items() if number < match.rounds)
    missing = [number for number in range(match.rounds) if number not in kept]
    if missing:
        for played in _play(match, missing, min(workers, len(missing), _MOST_WORKERS)):
            if journal:
                journal.add(played)
            yield played


def _play(match: Match, numbers: Sequence[int], workers: int) -> Iterator[Round]:
    """Results are taken in order, so the fault that is named does not depend on the workers."""
    with _environment(_WORKER_ENVIRONMENT):
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
        try:
            started = (pool.submit(_work, match, number) for number in numbers)
            waiting = deque(islice(started, workers * _QUEUED_PER_WORKER))
            while waiting:
                yield waiting.popleft().result()
                waiting.extend(islice(started, 1))
        except BrokenProcessPool:
            raise ArenaError(
                f"a worker died: {match.a} or {match.b} crashed it, or memory ran out"
            ) from None
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def _environment(values: dict[str, str]) -> Iterator[None]:
    added = {name: value for name, value in values.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker at once, and quietly.
    sys.stdout = sys.stderr  # What a player prints must not get into the report.
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _work(match: Match, number: int) -> Round:
    _warm_up(match)
    return play_round(match, number)


@cache
def _warm_up(match: Match) -> None:
    """One deal that does not count keeps loading and compiling out of the times per decision."""
    with suppress(ArenaError):  # The round that meets a fault names it.
        play_round(replace(match, unit="deals"), 0)
