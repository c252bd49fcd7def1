"""Reviews for the terminal, with the decisions shared among the processor's cores."""

from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from tysiac.arena.runner import cores
from tysiac.bots.warmup import warm_up
from tysiac.coach.review import choices, graded, summed_up
from tysiac.deal import Deal
from tysiac.protocol.coach import DealReview

# The kernels let threads run side by side, but the tenth of the work that is Python takes turns.
_MOST_THREADS = 8


def reviews(wanted: Iterable[tuple[Deal, int]]) -> Generator[DealReview, None, None]:
    """Review each seat's deal, in order, without hindsight. Close it to stop the work."""
    warm_up()  # Here Ctrl-C can stop a compile, which in another thread it could not.
    threads = min(cores(), _MOST_THREADS)
    pool = ThreadPoolExecutor(threads)
    try:
        started = (
            (deal, seat, [pool.submit(graded, *choice) for choice in choices(deal, seat)])
            for deal, seat in wanted
        )
        waiting = deque(islice(started, 2 * threads))
        while waiting:
            deal, seat, decisions = waiting.popleft()
            waiting.extend(islice(started, 1))
            yield summed_up(deal, seat, [decision.result() for decision in decisions])
    finally:
        pool.shutdown(cancel_futures=True)
