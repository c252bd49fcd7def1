"""A player's progress as lines of the saved file: writing, checking and merging them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from tysiac.app.context import Context
from tysiac.app.practice import progress
from tysiac.app.store.port import Transaction
from tysiac.bots import OPPONENTS
from tysiac.formats import challenge_link
from tysiac.formats.progress import (
    DEALS_IN_FIVE,
    DayResult,
    Five,
    FiveDeal,
    Mistake,
    Progress,
    PuzzleTry,
    Sender,
    Step,
)
from tysiac.game import LARGEST_SCORE
from tysiac.moves import Move
from tysiac.practice import mistakes
from tysiac.practice.daily import daily
from tysiac.refusals import Refusal
from tysiac.rules import Rules, UnknownError
from tysiac.table.names import clean_name

# The years 1653 to 9892: a clock that is merely wrong does not make a file damaged.
_FIRST_TIME, _LAST_TIME = -1e10, 2.5e11
_IN_A_LINE = 200
_MOST_MOVES = 200


def parts_of(whole: Progress) -> Iterator[Progress]:
    """Each is short enough for a line. A deal in play stays behind with its table."""
    kinds = vars(replace(whole, fives=tuple(replace(five, tables="") for five in whole.fives)))
    for start in range(0, _longest(whole), _IN_A_LINE):
        yield Progress(*(items[start : start + _IN_A_LINE] for items in kinds.values()))


def _longest(part: Progress) -> int:
    return max(map(len, vars(part).values()))


async def merge(context: Context, player: str, parts: Sequence[Progress]) -> Counter[str]:
    """Count the fives, rungs, puzzles, steps and shared days that are new, or have changed."""
    if not parts:
        return Counter()
    kinds = zip(*(vars(part).values() for part in parts), strict=True)
    whole = Progress(*(tuple(chain(*kind)) for kind in kinds))
    before = await context.store.read(_items, player)
    for part in parts_of(whole):  # Full ones, since each merge reads all the player's puzzles.
        await context.store.run(progress.merge, player, part)
    return Counter(kind for kind, _ in await context.store.read(_items, player) - before)


def _items(db: Transaction, player: str) -> set[tuple[str, str]]:
    """As they read, since a row of an earlier release changes by merely being written again."""
    whole = progress.whole(db, player)
    kinds = {
        "fives": tuple(five for five in whole.fives if not five.opponent),
        "rungs": tuple(five for five in whole.fives if five.opponent),
        "puzzles": (*whole.tries, *whole.mistakes),
        "steps": whole.steps,
        "family": (*whole.senders, *whole.results),
        "settings": whole.forgettings,
    }
    return {(kind, repr(item)) for kind, items in kinds.items() for item in items}


def is_time(seconds: float) -> bool:
    return _FIRST_TIME < seconds < _LAST_TIME


def is_sound(part: Progress) -> bool:
    """It may raise `ValueError` instead."""
    try:
        return (
            _longest(part) <= _IN_A_LINE
            and all(map(_is_sound_five, part.fives))
            and all(map(_is_sound_try, part.tries))
            and all(map(_is_sound_mistake, part.mistakes))
            and all(map(_is_sound_step, part.steps))
            and all(map(_is_sound_sender, part.senders))
            and all(map(_is_sound_result, part.results))
            and all(map(is_time, part.forgettings))
        )
    except (Refusal, TypeError):
        return False


def _is_sound_five(five: Five) -> bool:
    rules = Rules.from_options(five.rules)
    if five.day is not None:
        real = daily(five.seed, _LAST_TIME)
        if (real.day, real.rules) != (five.day, five.rules):
            return False
    return (
        five.rules == rules.changed_options()
        and _is_sound_cast(five, rules)
        and not five.tables
        and all(map(challenge_link.is_plain, (five.seed, five.engine, five.sender)))
        and is_time(five.created)
        and len(five.deals) <= DEALS_IN_FIVE
        and all(_is_sound_deal(deal, rules) for deal in five.deals)
        and all(challenge_link.is_sound_rival(rival, rules) for rival in five.rivals)
        and all(clean_name(rival.name) == rival.name for rival in five.rivals)
        and all(is_time(rival.opened or 0) for rival in five.rivals)
    )


def _is_sound_cast(five: Five, rules: Rules) -> bool:
    """A rung names who plays in each seat and a seed for each deal, and no other five does."""
    seeds = [deal.seed for deal in five.deals]
    if five.opponent is None:
        return not five.others and not any(seeds)
    if not {five.opponent, *five.others}.issubset(OPPONENTS):
        raise UnknownError("an unknown opponent")
    return (
        len(five.others) == rules.players - 1
        and five.day is None
        and not five.rivals
        and all(seed and challenge_link.is_plain(seed) for seed in seeds)
    )


def _is_sound_deal(deal: FiveDeal, rules: Rules) -> bool:
    return (
        0 <= deal.chosen <= len(deal.own.moves)
        and is_time(deal.at or 0)
        and 0 <= (deal.lost or 0) <= challenge_link.LARGEST_FIGURE
        and len(deal.graded or ()) <= len(deal.own.moves)
        and all(
            0 <= each[0] < len(deal.own.moves) and 0 <= each[2] <= challenge_link.LARGEST_FIGURE
            for each in deal.graded or ()
        )
        and all(
            challenge_link.is_sound_score(playing.score, rules)
            and 0 < len(playing.moves) <= _MOST_MOVES
            and all(str(Move.parse(move)) == move for move in playing.moves)
            for playing in filter(None, (deal.own, deal.master))
        )
    )


def _is_sound_step(step: Step) -> bool:
    return is_time(step.at) and progress.STEP_NAME.fullmatch(step.name) is not None


def _is_sound_sender(sender: Sender) -> bool:
    times = sender.added, sender.named, sender.opened, sender.removed
    return (
        all(map(challenge_link.is_lasting_id, (sender.id, sender.same)))
        and all(map(is_time, times))
        and sender.removed >= 0
        and sender.name == (clean_name(sender.name) if sender.opened else "")
    )


def _is_sound_result(result: DayResult) -> bool:
    rules = Rules.from_options(daily(result.five, _LAST_TIME).rules)
    return is_time(result.opened) and challenge_link.is_sound_day(result, rules)


def _is_sound_try(tried: PuzzleTry) -> bool:
    figures = tried.number, tried.difficulty
    return is_time(tried.at) and all(0 < n <= challenge_link.LARGEST_FIGURE for n in figures)


def _is_sound_mistake(mistake: Mistake) -> bool:
    players = Rules.from_options(mistake.rules).players
    counts = [mistake.number, mistake.misses, *(n for _, *rest in mistake.standings for n in rest)]
    return (
        is_time(mistake.at)
        and 0 <= mistake.dealer < players == len(mistake.standings)
        and all(abs(standing[0]) <= LARGEST_SCORE for standing in mistake.standings)
        and all(0 <= count <= LARGEST_SCORE for count in counts)
        and Move.parse(mistake.played) in mistakes.position_of(mistake).legal_moves
    )
