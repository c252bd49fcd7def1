"""What a kind of table decides for itself. Each kind is a subclass, in its feature's folder."""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar, NamedTuple

from tysiac.app.store.port import Below, Write
from tysiac.app.store.rows import TableRow
from tysiac.app.tables.viewer import Viewer
from tysiac.bots.bot import LEARNER
from tysiac.formats.events import TableEvent
from tysiac.formats.structs import Struct
from tysiac.game import Game
from tysiac.moves import Move
from tysiac.protocol.games import NewTable
from tysiac.protocol.messages import Addon
from tysiac.refusals import Refusal
from tysiac.table import actions
from tysiac.table.actions import Deck, Events, Shuffle
from tysiac.table.opponents import computer_at
from tysiac.table.presence import Absences
from tysiac.table.state import Seat, TableState, Terms
from tysiac.table.timing import Timing
from tysiac.view import View

# Whatever the opponents' level: a sound player, who answers at once and needs no kernels.
FINISHING_LEVEL = "club"

MODES: dict[str, type["Mode"]] = {}


class Change(NamedTuple):
    """One event that is about to be stored, between the states that it joins."""

    table_id: str
    event: TableEvent
    before: TableState
    after: TableState
    now: float

    @property
    def ends_deal(self) -> bool:
        """If the game then has a winner, it ends the game too."""
        return len(self.after.sheet) > len(self.before.sheet)


class Mode(Struct):
    """A subclass's `kind` is stored with each table, and its fields are the table's `setup`."""

    kind: ClassVar[str]
    seats: ClassVar[tuple[int, ...]] = (0,)
    """Those that the person who asks for a new table holds."""
    with_friends: ClassVar[bool] = False
    """Whether guests may take the others."""
    one_deal: ClassVar[bool] = False
    in_history: ClassVar[bool] = True
    own_play: ClassVar[bool] = True
    """Whether the play is the player's own, and so counts in their rating and statistics."""
    guided_deals: ClassVar[int] = 0
    """How many of the first deals follow a script: no measure of the player, and not taken back."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        MODES[vars(cls)["kind"]] = cls

    @classmethod
    def asked_for(cls, wish: NewTable, _players: int, /) -> "Mode":
        if wish.others:
            raise Refusal("bad_request")
        return cls()

    def companions(self) -> dict[int, str]:
        """By seat, the names of the people who play on the maker's own device."""
        return {}

    def viewer(self, seat: int) -> Viewer:
        """For each page of the player who holds this seat."""
        return Viewer(seat)

    def set_up(self, wanted: Terms, game: Game) -> tuple[Terms, Game]:
        """The terms and the game of a new table, whose maker has asked for these."""
        return wanted, game

    def resumed(self, _unfinished: Iterable[TableRow], /) -> TableRow | None:
        """Which of the player's unfinished tables they get in place of a new one."""
        return None

    def first_state(self, terms: Terms, game: Game) -> TableState:
        names = self.companions()
        seats = tuple(Seat(seat in names, names.get(seat)) for seat in range(game.rules.players))
        return TableState(terms, game, seats, self.with_friends, self.one_deal, self.guided_deals)

    def opening(self, shuffle: Shuffle) -> Events:
        """What happens as soon as the table is made."""
        return [actions.dealing(self.deck(shuffle, 0))]

    def deck(self, shuffle: Shuffle, number: int) -> Deck:
        """The cards of a deal, counted from 0."""
        return shuffle(number)

    def level_of(self, state: TableState, seat: int) -> str:
        """Who plays a seat when no person does."""
        if seat in state.finishing:
            return FINISHING_LEVEL
        return computer_at(state.terms.level, state.terms.opponents, seat)

    def learns_the_player(self, state: TableState) -> bool:
        """Whether the opponent who learns sits here, and may use the player's past deals."""
        return LEARNER in state.terms.opponents and self.kind in kinds_against_the_computer()

    def scripted_move(self, _number: int, _view: View, /) -> Move | None:
        """The computer's move in a deal, counted from 0, if its level is not to choose."""
        return None

    def addons(self, _state: TableState, /) -> list[Addon]:
        """The names of what the page adds to the bare table."""
        return ["coach", "review", "friends"]

    def consequences(self, _change: Change, /) -> Iterable[Write]:
        """What else is stored with an event, in the same transaction."""
        return ()

    def upkeep(self, _state: TableState, _away: Callable[[], Absences], _: Timing, /) -> Events:
        """What the table is due to do by itself, besides playing."""
        return []

    def rematch(self) -> "Mode":
        return self

    @classmethod
    def expired(cls, _long_ago: Below, /) -> Mapping[str, object] | None:
        """The fields of the tables that are to be deleted, if this kind ever is."""
        return None


def mode_of(row: TableRow) -> Mode:
    return MODES[row.kind](**row.setup or {})


def kinds_in_history() -> list[str]:
    return [kind for kind, mode in MODES.items() if mode.in_history]


def kinds_of_own_play() -> list[str]:
    return [kind for kind in kinds_in_history() if MODES[kind].own_play]


def kinds_against_the_computer() -> list[str]:
    """Among friends a seat changes hands, so a game there is not one against its computer."""
    return [kind for kind in kinds_of_own_play() if not MODES[kind].with_friends]
