"""The turns of a terminal game. The person is seat 0, and each move is saved before it is told."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from tysiac.bots.bot import LEVELS, SEARCHING, Bot, UncompiledBot
from tysiac.cards import shuffled
from tysiac.cli.terminal.narrator import Narrator
from tysiac.cli.terminal.prompt import Prompt
from tysiac.cli.terminal.saves import GameFile
from tysiac.cli.terminal.screen import Screen
from tysiac.edits import taken_back
from tysiac.game import Game
from tysiac.language.words import refusal_text
from tysiac.moves import Kind, Move
from tysiac.view import View

PERSON = 0


class _Quit(Exception):
    """The player asked to stop."""


class _Undone(Exception):
    """The position that the question was about has been taken back."""


@dataclass
class Session:
    """One sitting at one game."""

    game: Game
    path: Path
    level: str
    language: str
    seed: int | None = None
    _screen: Screen = field(default_factory=Screen)
    _warm: bool = False

    def __post_init__(self) -> None:
        self._bot = (Bot if self.level in SEARCHING else UncompiledBot)(self.level, self.seed)
        self._narrator = Narrator(self.language, self.game.names)
        self._prompt = Prompt(self.language)
        self._file = GameFile(self.path, self.game)

    def run(self) -> None:
        """Play until the game is won, or the player stops."""
        try:
            self._welcome()
            while self.game.winner is None:
                with suppress(_Undone):
                    self._step()
            self._run_command("score")
            self._say("terminal.winner", name=self.game.names[self.game.winner])
        except (_Quit, EOFError, KeyboardInterrupt):
            self._screen.show([""])
        self._say("terminal.saved", path=self.path)

    def _welcome(self) -> None:
        say, level = self._narrator.say, self.level
        name = say(f"level.name.{level}" if level in LEVELS else f"app.opponent.{level}")
        self._say("terminal.welcome", target=self.game.rules.target, level=name)
        if level not in LEVELS:
            self._say("terminal.habit", name=name, habit=say(f"habit.{level}"))
        if self.game.deals:
            self._say("terminal.resumed")
        if self.game.turn is not None:
            self._retell()

    def _step(self) -> None:
        view = self.game.view(PERSON)
        if view.turn is None:
            self._deal()
        elif view.turn != PERSON:
            if self.level in SEARCHING:
                self._warm_up()
            self._screen.pause()
            self._play(self._bot.choose(self.game.view(view.turn)))
        elif len(view.hand) == 1:
            self._play(view.legal_moves[0])
        else:
            self._screen.show(["", *self._narrator.position(view)])
            self._play(self._offer_to_declare(self._ask_move(view), view))

    def _deal(self) -> None:
        if self.game.deals:
            self._await_next_deal()
        number = len(self.game.deals) + 1
        self._keep(
            self.game.deal(shuffled(None if self.seed is None else self.seed * 9973 + number))
        )
        self._retell()

    def _await_next_deal(self) -> None:
        while True:
            self._say("terminal.next")
            answer = self._screen.ask()
            command = self._prompt.command(answer)
            if command == "yes" or not answer.strip():
                return
            if not self._run_command(command):
                self._say("terminal.unreadable")

    def _play(self, move: Move) -> None:
        before = self.game.view(PERSON)
        self._keep(self.game.play(move))
        view = self.game.view(PERSON)
        self._screen.show(self._narrator.news(before, view))
        if view.result:
            self._screen.show(["", *self._narrator.summary(view.result), ""])

    def _keep(self, game: Game) -> None:
        self._file.save(game, self.level)
        self.game = game

    def _retell(self) -> None:
        """Tell the deal in play from its start."""
        views = [game.view(PERSON) for game in _steps(self.game)]
        self._screen.show(["", *self._narrator.opening(len(self.game.deals), views[0])], "bold")
        for before, after in pairwise(views):
            self._screen.show(self._narrator.news(before, after))

    def _ask_move(self, view: View) -> Move:
        while True:
            move = self._prompt.move(self._ask(), view)
            if move is None:
                self._say("terminal.unreadable")
            elif refusal := view.refusal(move):
                self._screen.show([refusal_text(self.language, refusal)])
            else:
                return move

    def _offer_to_declare(self, move: Move, view: View) -> Move:
        if move.kind is not Kind.CARD or Move(Kind.MARRIAGE, move.cards) not in view.legal_moves:
            return move
        while True:
            self._say("terminal.declare")
            answer = self._ask()
            if self._prompt.command(answer) == "no":
                return move
            if self._prompt.command(answer) == "yes" or not answer.strip():
                return Move(Kind.MARRIAGE, move.cards)

    def _ask(self) -> str:
        """Return the next line that is not a command, running those that are."""
        while self._run_command(self._prompt.command(line := self._screen.ask())):
            pass
        return line

    def _run_command(self, command: str | None) -> bool:
        match command:
            case "quit":
                raise _Quit
            case "undo":
                self._undo()
            case "hint":
                self._hint()
            case "review":
                self._review()
            case "help":
                self._say("terminal.help")
            case "score":
                self._screen.show(self._narrator.sheet(self.game.first_scores, self.game.results))
            case "rules":
                self._screen.show(self._narrator.rules(self.game.rules))
            case _:
                return False
        return True

    def _undo(self) -> None:
        earlier = _steps(self.game)[:-1]
        choices = [game for game in earlier if game.turn == PERSON and len(game.legal_moves) > 1]
        if not choices:
            self._say("terminal.no_undo")
            return
        self._keep(choices[-1])
        self._say("terminal.undone")
        raise _Undone

    def _hint(self) -> None:
        view = self.game.view(PERSON)
        if not view.legal_moves:
            self._say("refusal.no_deal")
            return
        self._warm_up()
        from tysiac.coach.hints import hint
        from tysiac.coach.words import hint_lines

        self._screen.show(hint_lines(hint(view), self.game.names, self.language))

    def _review(self) -> None:
        number = len(self.game.deals) - (self.game.turn is not None)
        if not number:
            self._say("terminal.no_review")
            return
        self._warm_up()
        from tysiac.cli.reviewing import reviews
        from tysiac.coach.report import deal_heading, decision_lines

        self._screen.show([deal_heading(self.game, number, self.language)])
        (review,) = reviews([(self.game.deals[number - 1], PERSON)])
        for decision in review.decisions:
            lines = decision_lines(self.game, decision, self.language)
            self._screen.show(f"  {line}" for line in lines)

    def _warm_up(self) -> None:
        if not self._warm:
            self._say("terminal.warming")
            from tysiac.bots.warmup import warm_up

            warm_up()
            self._warm = True

    def _say(self, key: str, **params: object) -> None:
        self._screen.show(self._narrator.say(key, **params).splitlines())


def _steps(game: Game) -> list[Game]:
    """The game as it stood before each move of its last deal, and as it stands now."""
    return [taken_back(game, ply) for ply in range(len(game.deals[-1].history) + 1)]
