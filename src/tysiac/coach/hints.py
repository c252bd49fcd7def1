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

EFFORT = 2.0
SUGGESTIONS = 3
REASONS = 2
# A difference in the contract's chance smaller than this may be sampling error.
CLEAR_GAP = 0.15
ENOUGH_PLAYOUTS = 20


@dataclass(frozen=True)
class Suggestion:
    """A move, and what the seat can expect of it."""

    move: Move
    points: float
    """The seat's own expected score for the deal."""
    others: float
    """The mean of the others' expected scores."""
    aim: str | None
    """`make` or `beat`: what the seat wants for the contract. A bid's is for when it wins."""
    chance: float | None
    """The chance of that aim."""
    win: float
    """The chance of winning the game."""
    reasons: tuple[Reason, ...]


def hint(view: View) -> tuple[Suggestion, ...]:
    """Advise the seat on turn, best move first."""
    # The search may find one call obvious, but a player wants to see what the next ones risk.
    lowest = view.legal_moves[:SUGGESTIONS] if view.phase is Phase.AUCTION else ()
    analysis = analyse(view, EFFORT, include=lowest)
    return tuple(suggest(view, analysis, move) for move in leading_moves(analysis))


def leading_moves(analysis: Analysis) -> list[Move]:
    """The best few moves, without those that only swap the same two gifts."""
    distinct: dict[object, Move] = {}
    for move in (option.move for option in analysis.options):
        distinct.setdefault((move.kind, move.number, frozenset(move.cards)), move)
    return list(distinct.values())[:SUGGESTIONS]


def suggest(view: View, analysis: Analysis, move: Move) -> Suggestion:
    """Describe one of the moves that an analysis has weighed."""
    option = analysis.option(move)
    aim, chance = _aim(view, option)
    reasons = islice(_reasons(view, analysis, option), REASONS)
    return Suggestion(
        move, option.points, option.points - option.edge, aim, chance, option.win, tuple(reasons)
    )


def _aim(view: View, option: Option) -> tuple[str | None, float | None]:
    kind = option.move.kind
    if view.seat == view.bidder and kind not in (Kind.REDEAL, Kind.CONCEDE):
        return "make", option.made
    if kind in (Kind.BID, Kind.DARK) and option.bidder * option.playouts >= ENOUGH_PLAYOUTS:
        return "make", min(1.0, option.made_own / option.bidder)
    # After a pass with no bid yet, there may never be a contract to beat.
    if kind in (Kind.PASS, Kind.CARD, Kind.MARRIAGE) and view.bid:
        return "beat", 1 - option.made
    return None, None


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
        if other is not option and _aim(view, other)[0]
    }
    if option.move.kind in (Kind.CONCEDE, Kind.REDEAL) and view.seat == view.bidder:
        if chances and max(chances.values()) < 0.5:
            yield Reason("playing_on", {"percent": round(100 * max(chances.values()))})
    elif view.phase is Phase.CONTRACT:
        risky = [
            (move.number, made)
            for move, made in chances.items()
            if move.number > option.move.number and made < option.made - CLEAR_GAP
        ]
        for contract, made in sorted(risky)[:1]:
            yield Reason("higher_fails", {"contract": contract, "percent": round(100 * made)})
