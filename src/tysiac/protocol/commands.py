"""What the page sends to the table that it is watching."""

from typing import Literal

from tysiac.formats.structs import Struct


class MoveCommand(Struct):
    """A move. It is `auto` when the page played a forced card by itself."""

    type: Literal["move"]
    move: str
    auto: bool = False


class PlainCommand(Struct):
    """A command that needs no more than its name."""

    type: Literal["take_back", "play_out", "next", "start", "back", "cancel_invitation"]


class AnswerCommand(Struct):
    """Yes or no to a friend's take-back."""

    type: Literal["answer"]
    agree: bool


class SayCommand(Struct):
    """A stock phrase."""

    type: Literal["say"]
    phrase: Literal[
        "hello",
        "good_luck",
        "well_played",
        "thanks",
        "oops",
        "your_turn",
        "one_moment",
        "good_game",
    ]


class SeatCommand(Struct):
    """Lets the computer play a seat: until its player is back, or for good."""

    type: Literal["stand_in", "leave"]
    seat: int


class LookCommand(Struct):
    """On a shared phone, the person on turn asks for their cards."""

    type: Literal["look"]
    seat: int


class AdmitCommand(Struct):
    """The host's answer to a latecomer: a seat, or none."""

    type: Literal["admit"]
    name: str
    seat: int | None


class RematchCommand(Struct):
    """Yes or no to another game. `now` begins it without those who have not agreed."""

    type: Literal["rematch"]
    agree: bool = True
    now: bool = False


class Ping(Struct):
    """Asks whether the connection still works."""

    type: Literal["ping"]


Command = (
    MoveCommand
    | PlainCommand
    | AnswerCommand
    | SayCommand
    | SeatCommand
    | LookCommand
    | AdmitCommand
    | RematchCommand
)


class Envelope(Struct):
    """A command, the revision of the table that it answers, and an id that the reply repeats."""

    command: Command | Ping
    revision: int = -1
    id: int | None = None
