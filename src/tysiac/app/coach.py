"""The coach, as every feature asks it.

Its modules load the kernels, so each is imported only once the kernels are compiled.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar, TypeVarTuple

from tysiac.app.ports import Lane, Workers
from tysiac.app.queues import Queues
from tysiac.deal import Deal
from tysiac.game import Game
from tysiac.moves import Move
from tysiac.protocol.coach import DealReview, Example, Hint, Retried, Verdict
from tysiac.view import View

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Coach(NamedTuple):
    """One player's coach. A move that the view does not allow raises `IllegalMove`."""

    workers: Workers
    queues: Queues
    player: str

    async def hint(self, view: View) -> Hint:
        await self.workers.until_ready()
        from tysiac.coach.hints import hint

        return await self.run("hint", hint, view)

    async def judge(self, view: View, move: str) -> Verdict:
        (played,) = await self._legal(view, move)
        from tysiac.coach.grades import judge

        return await self.run("hint", judge, view, played)

    async def mark(self, view: View, move: str) -> Retried:
        """Judge a second try, which is accepted if it is about as good as the best move."""
        verdict = await self.judge(view, move)
        from tysiac.coach.grades import as_good_as_best

        return {"accepted": as_good_as_best(verdict), "verdict": verdict}

    async def why_not(self, view: View, move: str, better: str) -> Verdict:
        played, best = await self._legal(view, move, better)
        from tysiac.coach.grades import why_not

        return await self.run("hint", why_not, view, played, best)

    async def example(self, view: View, better: str, other: str) -> Example:
        first, second = await self._legal(view, better, other)
        from tysiac.coach.example import example

        return await self.run("hint", example, view, first, second)

    async def review(self, deal: Deal, seat: int, left_out: frozenset[int]) -> DealReview:
        await self.workers.until_ready()
        from tysiac.coach.review import review_deal

        return await self.run("review", review_deal, deal, seat, left_out)

    async def stamp(self, deal: Deal, left_out: frozenset[int]) -> str:
        """Equal stamps give equal reviews."""
        await self.workers.until_ready()
        from tysiac.coach.review import stamp

        return stamp(deal, left_out)

    async def winning_chances(self, game: Game) -> list[tuple[float, ...]]:
        await self.workers.until_ready()
        from tysiac.coach.review import winning_chances

        return await self.workers.run("short", partial(winning_chances, game))

    async def run(self, lane: Lane, question: Callable[[*Ts], T], *about: *Ts) -> T:
        """Run any other work that needs the kernels, in the player's share of a queue."""
        await self.workers.until_ready()
        return await self.queues.ask(lane, self.player, question, *about)

    async def _legal(self, view: View, *moves: str) -> list[Move]:
        for broken in filter(None, map(view.refusal, moves)):
            raise broken
        await self.workers.until_ready()
        return [Move.parse(move) for move in moves]
