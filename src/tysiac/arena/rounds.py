"""One round of a match: a deal with A in each seat in turn, or one whole game."""

import random
import sys
from dataclasses import dataclass, field
from time import perf_counter, process_time

from tysiac import Game, IllegalMove, Move, View, shuffled
from tysiac.arena.errors import ArenaError
from tysiac.arena.match import Match
from tysiac.arena.players import describe, maker
from tysiac.arena.timing import DecisionTimes
from tysiac.scoring import Ending


@dataclass
class Side:
    """What A, or all the copies of B, did in a round."""

    contracts: int = 0
    made: int = 0
    contract_points: int = 0
    conceded: int = 0
    timing: DecisionTimes = field(default_factory=DecisionTimes)


@dataclass
class Round:
    """`edge` is summed over the round's `deals`. `won` is None unless a game was finished."""

    number: int
    deals: int = 0
    edge: float = 0.0
    won: bool | None = None
    a: Side = field(default_factory=Side)
    b: Side = field(default_factory=Side)


def play_round(match: Match, number: int) -> Round:
    played, players = Round(number), match.rules.players
    if match.unit == "deals":
        for seat in range(players):
            _Seating(match, played, number, seat).play(deals=1)
    else:
        # Games come in sets that share their cards, with A in each seat once.
        group, seat = divmod(number, players)
        winner = _Seating(match, played, group, seat).play(match.max_deals)
        played.won = None if winner is None else winner == seat
    return played


class _Seating:
    """A table with A in one seat. Its players are new, so none has seen these cards before."""

    def __init__(self, match: Match, played: Round, group: int, seat: int) -> None:
        self.match, self.played, self.group, self.seat = match, played, group, seat
        seats = range(match.rules.players)
        self.names = [match.a if each == seat else match.b for each in seats]
        self.sides = [played.a if each == seat else played.b for each in seats]
        makers = [maker(name) for name in self.names]
        _seed_shared_generators(match.seed_for("shared", group))
        self.players = [make(match.seed_for("player", group, n)) for n, make in enumerate(makers)]

    def play(self, deals: int) -> int | None:
        """Play until someone wins or the deals run out, add to the round, and name the winner."""
        rules = self.match.rules_in_force
        game = Game(rules, dealer=self.group % rules.players)
        while game.winner is None and len(game.deals) < deals:
            game = game.deal(shuffled(self.match.seed_for("cards", self.group, len(game.deals))))
            while game.turn is not None:
                game = self._move(game, game.turn)
        self._count(game)
        return game.winner

    def _move(self, game: Game, seat: int) -> Game:
        view = game.view(seat)
        started, processor = perf_counter(), process_time()
        try:
            move = self.players[seat].choose(view)
        except (Exception, SystemExit) as error:
            raise self._fault(view, f"raised {describe(error, self.names[seat])}") from error
        if len(view.legal_moves) > 1:  # Forced moves would flatter the times.
            self.sides[seat].timing.note(perf_counter() - started, process_time() - processor)
        try:
            return game.play(move)
        except IllegalMove as error:
            text = str(move) if isinstance(move, Move) else move
            raise self._fault(view, f"chose {text!r:.60}, which is illegal: {error}") from error

    def _fault(self, view: View, what: str) -> ArenaError:
        who = f"{'A' if view.seat == self.seat else 'B'} ({self.names[view.seat]})"
        where = f"{self.match.unit[:-1]} {self.played.number + 1} of seed {self.match.seed}"
        moves = ", ".join(f"{seat}: {move}" for seat, move in view.history) or "none"
        return ArenaError(
            f"{who} {what.rstrip('.')}. Position: {where}, seat {view.seat}, dealer {view.dealer},"
            f" scores {view.scores}; hand {' '.join(map(str, view.hand)) or 'unseen'};"
            f" musik {' '.join(map(str, view.musik)) or 'unseen'}; moves {moves}"
        )

    def _count(self, game: Game) -> None:
        own = game.scores[self.seat]
        self.played.edge += own - (sum(game.scores) - own) / (len(game.scores) - 1)
        self.played.deals += len(game.deals)
        for outcome in (result.outcome for result in game.results):
            if outcome.bidder is None or outcome.ending is Ending.REDEAL:
                continue
            side = self.sides[outcome.bidder]
            if outcome.ending is Ending.CONCEDED:
                side.conceded += 1
            else:
                side.contracts += 1
                side.made += outcome.made
                side.contract_points += outcome.contract


def _seed_shared_generators(seed: int) -> None:
    """Make a player that draws on the global generators repeat too."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
