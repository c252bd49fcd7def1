"""Puzzles, shipped or the player's own. The page and the coach get only the seat's view of one."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tysiac.app.coaching import mistakes as own_mistakes
from tysiac.app.context import Context, handles
from tysiac.app.practice import progress
from tysiac.app.store.port import Transaction
from tysiac.coach.replay import seen_steps
from tysiac.deal import Deal
from tysiac.formats.challenge_link import is_plain
from tysiac.formats.progress import Mistake, PuzzleTry
from tysiac.formats.themes import Theme
from tysiac.moves import Move
from tysiac.practice import mistakes
from tysiac.practice.puzzles import Puzzle, moves_in, offered, shipped
from tysiac.practice.rating import next_puzzle, rating_of
from tysiac.protocol.coach import Example, Verdict
from tysiac.protocol.puzzles import (
    AnswerPuzzle,
    ExplainPuzzle,
    GetNextPuzzle,
    GetPuzzle,
    GetPuzzleExample,
    GetPuzzleProgress,
    Marking,
    PuzzleProgress,
    PuzzleView,
)
from tysiac.refusals import Refusal
from tysiac.view import View, view_of


class Posed(NamedTuple):
    """A decision, and where it is from."""

    deal: Deal
    view: View
    source: Puzzle | Mistake


@handles(GetPuzzleProgress)
async def overview(context: Context, _: GetPuzzleProgress) -> PuzzleProgress:
    tries = await context.store.read(progress.tries_of, context.player)
    own = (await context.store.read(own_mistakes.of_player, context.player)).values()
    puzzles, now = offered(), context.ports.clock.time()
    counts = Counter(puzzle.theme for puzzle in puzzles.values())
    solved = Counter(puzzles[n].theme for n, each in tries.items() if each.solved and n in puzzles)
    due = sum(mistakes.is_due(mistake, now) for mistake in own)
    return {
        "rating": rating_of(tries.values()),
        "tried": len(tries),
        "themes": [{"theme": t, "puzzles": counts[t], "solved": solved[t]} for t in Theme],
        "due": due,
        "waiting": sum(not mistake.solved for mistake in own) - due,
    }


@handles(GetNextPuzzle)
async def get_next(context: Context, request: GetNextPuzzle) -> str:
    if request.theme is None:
        own = await context.store.read(own_mistakes.of_player, context.player)
        now = context.ports.clock.time()
        due = [name for name in own if name != request.after and mistakes.is_due(own[name], now)]
        if due:
            return min(due, key=lambda name: own[name].at)
    fitting = {n: each for n, each in offered().items() if request.theme in (None, each.theme)}
    tries = await context.store.read(progress.tries_of, context.player)
    return str(next_puzzle(fitting, tries, request.preset, request.after))


@handles(GetPuzzle)
async def get_puzzle(context: Context, request: GetPuzzle) -> PuzzleView:
    deal, view, source = await _posed(context, request.puzzle)
    tries = await context.store.read(progress.tries_of, context.player)
    return {
        "seat": view.seat,
        "rules": view.rules.options(),
        "scores": view.scores,
        "steps": await context.ports.workers.run("short", partial(seen_steps, deal, view.seat)),
        "own": isinstance(source, Mistake),
        "rating": rating_of(tries.values()),
    }


@handles(AnswerPuzzle)
async def answer(context: Context, request: AnswerPuzzle) -> Marking:
    _, view, source = await _posed(context, request.puzzle)
    if request.move is not None and (broken := view.refusal(request.move)):
        raise broken
    player, now = await context.register(), context.ports.clock.time()
    if isinstance(source, Mistake):
        marked = await context.coach.mark(view, request.move or source.played)
        right, verdict = request.move is not None and marked["accepted"], marked["verdict"]
        best = (verdict.better or (verdict.played,))[0].move
        return await context.store.run(_mark_own, player, request.puzzle, right, best, now)
    accepted = moves_in(source.accepted)
    right = request.move is not None and Move.parse(request.move) in accepted
    tried = PuzzleTry(int(request.puzzle), source.difficulty, now, right, right)
    return await context.store.run(_mark_shipped, player, tried, accepted[0])


def _mark_shipped(db: Transaction, player: str, tried: PuzzleTry, best: Move) -> Marking:
    progress.lock(db, player)
    tries = progress.tries_of(db, player)
    before, first = rating_of(tries.values()), tries.setdefault(tried.number, tried)
    progress.put(db, player, replace(first, solved=first.solved or tried.right))
    rating = rating_of(tries.values())
    return {
        "right": tried.right,
        "best": str(best),
        "rating": rating,
        "change": rating - before if first is tried else None,
        "difficulty": tried.difficulty,
        "back_in": None,
    }


def _mark_own(
    db: Transaction, player: str, name: str, right: bool, best: Move, now: float
) -> Marking:
    """Only an answer that is due counts: one just after seeing the solution proves nothing."""
    progress.lock(db, player)
    mistake, back_in = own_mistakes.of_player(db, player, name=name).get(name), None
    if mistake and mistakes.is_due(mistake, now):
        mistake = replace(mistake, at=now, misses=mistake.misses + (not right), solved=right)
        own_mistakes.put(db, player, mistake)
        back_in = None if right else mistakes.interval(mistake)
    return {
        "right": right,
        "best": str(best),
        "rating": rating_of(progress.tries_of(db, player).values()),
        "change": None,
        "difficulty": None,
        "back_in": back_in,
    }


@handles(ExplainPuzzle)
async def explain(context: Context, request: ExplainPuzzle) -> Verdict:
    _, view, source = await _posed(context, request.puzzle)
    if isinstance(source, Mistake):
        return await context.coach.judge(view, request.move or source.played)
    wrong = request.move or source.tempting
    accepted = moves_in(source.accepted)
    if not wrong:
        return await context.coach.judge(view, str(accepted[0]))
    if broken := view.refusal(wrong):
        raise broken
    if Move.parse(wrong) in accepted:
        raise Refusal("bad_request")
    return await context.coach.why_not(view, wrong, str(accepted[0]))


@handles(GetPuzzleExample)
async def example(context: Context, request: GetPuzzleExample) -> Example:
    _, view, _ = await _posed(context, request.puzzle)
    return await context.coach.example(view, request.better, request.other)


async def _posed(context: Context, name: str) -> Posed:
    source: Puzzle | Mistake | None = None
    if is_plain(name) and name.isdigit():
        source = shipped().get(int(name))
    elif is_plain(name):
        own = await context.store.read(own_mistakes.of_player, context.player, name=name)
        source = own.get(name)
    if source is None:
        raise Refusal("puzzles.unknown")
    deal = mistakes.position_of(source) if isinstance(source, Mistake) else source.position()
    assert deal.turn is not None
    return Posed(deal, view_of(deal, deal.turn), source)
