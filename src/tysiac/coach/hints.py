"""The best few moves from one seat's view, with their numbers and reasons."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from tysiac.bots.analysis import Analysis, Option, analyse
from tysiac.coach.card_reasons import card_reasons
from tysiac.coach.reasons import Reason, call_reasons, contract_reasons, gift_reasons
from tysiac.moves import Kind, Move
from tysiac.position import Phase
from tysiac.view import View

EFFORT = 3.0
SUGGESTIONS = 3
REASONS = 2
# A difference in the contract's chance smaller than this may be sampling error.
CLEAR_GAP = 0.15


@dataclass(frozen=True)
class Suggestion:
    """A move, and what the seat can expect of it."""

    move: Move
    points: float
    """The seat's own expected score for the deal."""
    aim: str | None
    """`make` or `beat`: what the seat wants for the contract, if that is settled by this move."""
    chance: float | None
    """The chance of that aim."""
    win: float
    """The chance of winning the game."""
    reasons: tuple[Reason, ...]


def hint(view: View) -> tuple[Suggestion, ...]:
    """Advise the seat on turn, best move first."""
    analysis = analyse(view, EFFORT)
    return tuple(suggest(view, analysis, option.move) for option in analysis.options[:SUGGESTIONS])


def suggest(view: View, analysis: Analysis, move: Move) -> Suggestion:
    """Describe one of the moves that an analysis has weighed."""
    option = analysis.option(move)
    aim, chance = _aim(view, option)
    reasons = islice(_reasons(view, analysis, option), REASONS)
    return Suggestion(move, option.points, aim, chance, option.win, tuple(reasons))


def _aim(view: View, option: Option) -> tuple[str | None, float | None]:
    if option.made is None or option.move.kind in (Kind.REDEAL, Kind.CONCEDE, Kind.LOOK):
        return None, None
    if view.seat == view.bidder or option.move.kind in (Kind.BID, Kind.DARK):
        return "make", option.made
    return "beat", 1 - option.made


def _reasons(view: View, analysis: Analysis, option: Option) -> Iterator[Reason]:
    move = option.move
    match move.kind:
        case Kind.BID | Kind.PASS:
            yield from call_reasons(view, move)
        case Kind.GIVE | Kind.DISCARD:
            yield from gift_reasons(view, move)
        case Kind.CONTRACT:
            yield from contract_reasons(view, move)
        case Kind.CARD | Kind.MARRIAGE:
            yield from card_reasons(view, move)
        case _:
            pass
    yield from _search_reasons(view, analysis, option)


def _search_reasons(view: View, analysis: Analysis, option: Option) -> Iterator[Reason]:
    """What the numbers of the other moves say for this one."""
    chances = {
        other.move: other.made
        for other in analysis.options
        if other is not option and other.made is not None and _aim(view, other)[0]
    }
    if option.move.kind in (Kind.CONCEDE, Kind.REDEAL) and view.seat == view.bidder:
        if chances and max(chances.values()) < 0.5:
            yield Reason("playing_on", {"percent": round(100 * max(chances.values()))})
    elif option.made is not None and view.phase is Phase.CONTRACT:
        risky = [
            (move.number, made)
            for move, made in chances.items()
            if move.number > option.move.number and made < option.made - CLEAR_GAP
        ]
        for contract, made in sorted(risky)[:1]:
            yield Reason("higher_fails", {"contract": contract, "percent": round(100 * made)})
