"""A player's progress as lines of the saved file, and the check of such a line."""

from collections.abc import Iterator
from dataclasses import replace

from tysiac.game import LARGEST_SCORE
from tysiac.moves import Move
from tysiac.practice import challenge, mistakes
from tysiac.practice.daily import daily
from tysiac.practice.fives import LENGTH, changed_options
from tysiac.protocol.progress import Five, FiveDeal, Mistake, Progress, PuzzleTry
from tysiac.protocol.refusal import Refusal
from tysiac.rules import Rules
from tysiac.table.names import clean_name

LAST_TIME = 1e11
_IN_A_LINE = 200
_MOST_MOVES = 200


def parts_of(whole: Progress) -> Iterator[Progress]:
    """Each is short enough for a line. A deal in play stays behind with its table."""
    fives = tuple(replace(five, tables="") for five in whole.fives)
    for start in range(0, max(len(fives), len(whole.tries), len(whole.mistakes)), _IN_A_LINE):
        some = slice(start, start + _IN_A_LINE)
        yield Progress(fives[some], whole.tries[some], whole.mistakes[some])


def is_sound(part: Progress) -> bool:
    """It may raise `ValueError` instead."""
    try:
        return (
            max(len(part.fives), len(part.tries), len(part.mistakes)) <= _IN_A_LINE
            and all(map(_is_sound_five, part.fives))
            and all(map(_is_sound_try, part.tries))
            and all(map(_is_sound_mistake, part.mistakes))
        )
    except (Refusal, TypeError):
        return False


def _is_sound_five(five: Five) -> bool:
    rules = Rules.from_options(five.rules)
    if five.day is not None:
        real = daily(five.seed, LAST_TIME)
        if (real.day, real.rules) != (five.day, five.rules):
            return False
    return (
        five.rules == changed_options(rules)
        and not five.tables
        and all(map(challenge.is_plain, (five.seed, five.engine, five.sender)))
        and 0 <= five.created < LAST_TIME
        and len(five.deals) <= LENGTH
        and all(_is_sound_deal(deal, rules) for deal in five.deals)
        and all(challenge.is_sound_rival(rival, rules) for rival in five.rivals)
        and all(clean_name(rival.name) == rival.name for rival in five.rivals)
    )


def _is_sound_deal(deal: FiveDeal, rules: Rules) -> bool:
    return (
        0 <= deal.chosen <= len(deal.own.moves)
        and 0 <= (deal.lost or 0) <= challenge.LARGEST_FIGURE
        and all(
            challenge.is_sound_score(playing.score, rules)
            and 0 < len(playing.moves) <= _MOST_MOVES
            and all(str(Move.parse(move)) == move for move in playing.moves)
            for playing in filter(None, (deal.own, deal.master))
        )
    )


def _is_sound_try(tried: PuzzleTry) -> bool:
    figures = tried.number, tried.difficulty
    return 0 <= tried.at < LAST_TIME and all(0 < n <= challenge.LARGEST_FIGURE for n in figures)


def _is_sound_mistake(mistake: Mistake) -> bool:
    players = Rules.from_options(mistake.rules).players
    counts = [mistake.number, mistake.misses, *(n for _, *rest in mistake.standings for n in rest)]
    return (
        0 <= mistake.at < LAST_TIME
        and 0 <= mistake.dealer < players == len(mistake.standings)
        and all(abs(standing[0]) <= LARGEST_SCORE for standing in mistake.standings)
        and all(0 <= count <= LARGEST_SCORE for count in counts)
        and Move.parse(mistake.played) in mistakes.position_of(mistake).legal_moves
    )
