"""A table as one of its players may study it: what hints, reviews and exports start from."""

from dataclasses import dataclass

from tysiac.game import Game
from tysiac.tables import results
from tysiac.tables.state import State
from tysiac.view import View


@dataclass(frozen=True)
class Seated:
    """A snapshot that holds nothing the seat may not know."""

    number: int
    revision: int
    kind: str
    level: str
    hints: bool
    shared: bool
    taken_back: bool
    names: tuple[str | None, ...]
    """By seat, with None for computers and for a lone player who gave no name."""
    people: tuple[bool, ...]
    deal: int
    """The latest deal, counted from 1 with redeals; 0 before the first."""
    view: View | None
    finished: Game
    """The game without the deal in play."""

    @staticmethod
    def at(state: State, number: int) -> "Seated":
        game = state.game
        names = tuple(seat.name for seat in state.seats)
        finished = results.altered(
            game,
            deals=game.deals if game.turn is None else game.deals[:-1],
            names=tuple(name or usual for name, usual in zip(names, game.names, strict=True)),
        )
        return Seated(
            number=number,
            revision=state.revision,
            kind=state.terms.kind,
            level=state.terms.level,
            hints=state.terms.hints,
            shared=state.shared,
            taken_back=state.taken_back,
            names=names,
            people=tuple(seat.human for seat in state.seats),
            deal=len(game.deals),
            view=game.view(number) if state.started else None,
            finished=finished,
        )
