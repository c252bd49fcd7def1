"""Deals that lead where a test needs to go, and opponents that keep out of the way."""

from tools.harness.driver import deck
from tysiac import Move, View
from tysiac.bots import Bot

# The first hand holds two marriages, and with the musik takes the lead whenever it likes.
STRONG = deck(
    "AH KH QH AC 10C KS QS", "10H 9H AD 10D JC 9S JS", "JH KD QD 9D KC QC 10S", "AS JD 9C"
)
# The first hand has no marriage and no hope.
WEAK = deck("9H JH 9D JD 9C QS KC", "AH 10H KH QH AD AC AS", "10D KD QD 10C QC JC 10S", "KS JS 9S")
# For two players: the first hand gets three marriages.
STRONG_OF_TWO = deck(
    "AH 10H KH QH AD KD QD AC KS QS", "JH 9H 10D JD 9D 10C KC QC JC 10S", "AS 9S", "JS 9C"
)


class Timid:
    """Never bids unless it must, and otherwise plays as a beginner."""

    likes: tuple[str, ...] = ("pass", "look")

    def __init__(self, *_: object) -> None:
        self._beginner = Bot("beginner", 1)

    def choose(self, view: View) -> Move | str:
        legal = {str(move) for move in view.legal_moves}
        liked = [move for move in self.likes if move in legal]
        return liked[0] if liked else self._beginner.choose(view)


class Conceding(Timid):
    """Gives up every deal that it is forced to open."""

    likes = ("pass", "look", "concede")
