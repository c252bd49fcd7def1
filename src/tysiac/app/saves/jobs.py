"""Work on many games, in jobs so short that other work gets its turn between them."""

from collections.abc import AsyncIterator, Callable, Iterable
from functools import partial
from typing import TypeVar

from tysiac.app.ports import Workers

T = TypeVar("T")
A = TypeVar("A")

_LETTERS_IN_A_JOB = 64 * 1024
"""About five whole games."""


async def in_jobs(
    workers: Workers, work: Callable[[T], A], things: Iterable[T], letters: Callable[[T], int]
) -> AsyncIterator[list[A]]:
    """Each job's answers, in order. Only a very long thing is worth a device's second worker."""
    some: list[T] = []
    size = 0
    for thing in things:
        if some and size + letters(thing) > _LETTERS_IN_A_JOB:
            yield await _run(workers, work, some, size)
            some, size = [], 0
        some.append(thing)
        size += letters(thing)
    if some:
        yield await _run(workers, work, some, size)


async def _run(workers: Workers, work: Callable[[T], A], things: list[T], size: int) -> list[A]:
    long = size > _LETTERS_IN_A_JOB
    return await workers.run("import" if long else "games", partial(_each, work, things))


def _each(work: Callable[[T], A], things: list[T]) -> list[A]:
    return list(map(work, things))
