"""A whole game: its rules, its players and its deals."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from tysiac.cards import Card
from tysiac.deal import Deal
from tysiac.moves import Move
from tysiac.position import active_seats
from tysiac.refusals import IllegalMove
from tysiac.rules import Rules
from tysiac.scoring import Ending, Result, Standing
from tysiac.view import View, view_of

# Far beyond any real total, and well within the computer players' integers.
LARGEST_SCORE = 999_999
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, init=False, repr=False)
class Game:
    """A game of Tysiąc. It never changes: `deal` and `play` return the game that follows."""

    rules: Rules
    names: tuple[str, ...]
    first_dealer: int
    first_scores: tuple[int, ...]
    deals: tuple[Deal, ...]
    """Every deal so far, redeals too. The last may be in play."""

    def __init__(
        self,
        rules: Rules | None = None,
        dealer: int = 0,
        scores: Iterable[int] | None = None,
        names: Iterable[str] | None = None,
    ) -> None:
        rules = Rules() if rules is None else rules
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be Rules, such as Rules.preset('polish'), not {rules!r}")
        seats = range(rules.players)
        totals = tuple(0 for _ in seats) if scores is None else tuple(scores)
        called = tuple(f"Player {seat + 1}" for seat in seats) if names is None else tuple(names)
        _check_seat(rules, dealer, "the dealer")
        if len(totals) != len(seats) or any(type(total) is not int for total in totals):
            raise ValueError(f"scores must be {len(seats)} whole numbers, not {totals!r}")
        if max(map(abs, totals)) > LARGEST_SCORE:
            raise ValueError(f"a score must be from -{LARGEST_SCORE} to {LARGEST_SCORE}")
        strings = not isinstance(names, str) and all(map(is_text, called))
        if len(called) != len(seats) or not strings:
            raise ValueError(f"names must be {len(seats)} strings, not {names!r}")
        vars(self).update(
            rules=rules, names=called, first_dealer=dealer, first_scores=totals, deals=()
        )

    @property
    def dealer(self) -> int:
        """The dealer of the deal in play, or else of the next."""
        if not self.deals:
            return self.first_dealer
        return (self.deals[-1].dealer + self._just_scored) % self.rules.players

    @property
    def turn(self) -> int | None:
        """The seat to move, or ``None`` before and between deals."""
        return self.deals[-1].turn if self.deals else None

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves open to the seat on turn."""
        return self.deals[-1].legal_moves if self.deals else ()

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Each seat's total, with its bolts, barrel attempts and other counts."""
        if not self.deals:
            return tuple(map(Standing, self.first_scores))
        return (self.deals[-1].result or self.deals[-1]).standings

    @property
    def scores(self) -> tuple[int, ...]:
        """The totals, by seat."""
        return tuple(standing.total for standing in self.standings)

    @property
    def results(self) -> tuple[Result, ...]:
        """How each finished deal was scored, redeals too."""
        return tuple(deal.result for deal in self.deals if deal.result)

    @property
    def winner(self) -> int | None:
        """The seat that has won, if one has."""
        result = self.deals[-1].result if self.deals else None
        return result.winner if result else None

    def deal(self, cards: Iterable[Card | str] | str) -> Game:
        """Start a deal from 24 cards: the first hand's, each next player's, then the musik."""
        if self.turn is not None:
            raise IllegalMove("deal_in_play")
        if self.winner is not None:
            raise IllegalMove("game_over")
        deal = Deal.start(self.rules, self.dealer, self.standings, self._deals_scored, cards)
        return with_deals(self, (*self.deals, deal))

    def play(self, move: Move | Card | str) -> Game:
        """Make a move for the seat on turn, or raise ``IllegalMove``."""
        if self.turn is None:
            raise IllegalMove("no_deal" if self.winner is None else "game_over")
        return with_deals(self, (*self.deals[:-1], self.deals[-1].play(Move.parse(move))))

    def view(self, seat: int) -> View:
        """Return all that a seat may know."""
        _check_seat(self.rules, seat, "a seat")
        if self.turn is not None:
            return view_of(self.deals[-1], seat)
        if self.deals:
            last = view_of(self.deals[-1], seat)
            return replace(last, dealer=self.dealer, standings=self.standings)
        nothing = (0,) * self.rules.players
        return View(
            rules=self.rules,
            seat=seat,
            dealer=self.dealer,
            standings=self.standings,
            number=0,
            active=active_seats(self.rules, self.dealer),
            bids=nothing,
            passed=(False,) * self.rules.players,
            points=nothing,
            hand_sizes=nothing,
        )

    def __repr__(self) -> str:
        return f"<Game on {self.scores} after {len(self.results)} deals, turn {self.turn}>"

    @property
    def _just_scored(self) -> bool:
        result = self.deals[-1].result
        return result is not None and result.outcome.ending is not Ending.REDEAL

    @property
    def _deals_scored(self) -> int:
        return self.deals[-1].number + self._just_scored if self.deals else 0


def with_deals(game: Game, deals: tuple[Deal, ...]) -> Game:
    """Return a game with these deals for its own, neither replayed nor checked."""
    changed = object.__new__(Game)
    vars(changed).update(vars(game), deals=deals)
    return changed


def is_text(name: object) -> bool:
    """Tell whether a name is a string that can be written out, as a lone surrogate cannot."""
    return isinstance(name, str) and not _HALF_A_LETTER.search(name)


def _check_seat(rules: Rules, seat: int, role: str) -> None:
    if type(seat) is not int or not 0 <= seat < rules.players:
        raise ValueError(f"{role} must be 0 to {rules.players - 1}, not {seat!r}")
