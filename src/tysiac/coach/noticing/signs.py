"""The habits that can be noticed, and the moves that show each. Their words are in `noticed`."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from tysiac.bots.habits import changes_suit, raises, spends_an_ace
from tysiac.cards import COUPLES, Card
from tysiac.coach.why.counting import Count
from tysiac.coach.why.facts import Facts, of_suit
from tysiac.coach.why.phrases import listed
from tysiac.formats.themes import Theme
from tysiac.moves import CONCEDE, PASS, Kind, Move
from tysiac.position import Phase
from tysiac.tricks import winning
from tysiac.view import View

Details = dict[str, int | str]
_A_TRUMP = 10  # points that it may bring
_HIGH = 10  # points, which only a ten and an ace reach


class Turn:
    """A seat's view on its turn, and the move that the network would make."""

    def __init__(self, view: View, best: Move) -> None:
        self.view, self.best = view, best

    @cached_property
    def facts(self) -> Facts:
        return Facts(self.view)

    @cached_property
    def count(self) -> Count:
        return Count(self.facts)

    @property
    def worth(self) -> int:
        """The hand's count, with only a marriage that it is sure of the lead for."""
        marriages = list(self.count.marriages.values())
        return self.count.total - sum(marriages[self.count.has_entry :])

    @cached_property
    def hope(self) -> int:
        """The hand's count, with something for each card that a marriage would make a trump."""
        count = self.count
        trumps = [c for c in count.hand if c.suit in count.marriages and c not in count.sure]
        return count.total + _A_TRUMP * len(trumps)


def _passes(turn: Turn, move: Move) -> bool:
    return move == PASS and turn.best.kind is Kind.BID


def _overbids(turn: Turn, move: Move) -> bool:
    return move.kind is Kind.BID and move.number > turn.count.total


def _leaves_the_bid(turn: Turn, move: Move) -> bool:
    return move.number == turn.view.bid


def _raises_too_far(turn: Turn, move: Move) -> bool:
    return raises(turn.view, move) and move.number > max(turn.best.number, turn.hope)


def _concedes(_turn: Turn, move: Move) -> bool:
    return move == CONCEDE


def _lone_halves(turn: Turn, move: Move) -> list[Card]:
    """The kings and queens given, which the best gift keeps, whose other half a defender holds."""
    return [
        card
        for card in move.seen
        if card in COUPLES[card.suit]
        and card not in turn.best.cards
        and _other_half(card) not in turn.view.hand
    ]


def _other_half(card: Card) -> Card:
    king, queen = COUPLES[card.suit]
    return queen if card is king else king


def _gives_a_half(turn: Turn, move: Move) -> bool:
    return bool(_lone_halves(turn, move))


def _declares_early(turn: Turn, move: Move) -> bool:
    best = turn.best
    if move.kind is not Kind.MARRIAGE or best.kind is not Kind.CARD:
        return False
    return best.card.points >= _HIGH and not turn.facts.above(best.card)


def _declares_late(turn: Turn, move: Move) -> bool:
    return move.kind is Kind.CARD and turn.best.kind is Kind.MARRIAGE


def _hoards_an_ace(turn: Turn, move: Move) -> bool:
    view, best = turn.view, turn.best
    if not spends_an_ace(view, best) or move.kind is not Kind.CARD:
        return False
    return not spends_an_ace(view, move) and turn.facts.heads(best.card)


def _leads_an_ace(turn: Turn, move: Move) -> bool:
    view, best = turn.view, turn.best
    if view.trick or best.kind is not Kind.CARD or spends_an_ace(view, best):
        return False
    return spends_an_ace(view, move) and not _risks_a_trump(turn, move)


def _risks_a_trump(turn: Turn, move: Move) -> bool:
    if turn.view.trick or not turn.view.trumps or move.kind is not Kind.CARD:
        return False
    return move.card.points >= _HIGH and turn.facts.may_be_trumped(move.card)


def _ignores_trumps(turn: Turn, move: Move) -> bool:
    return _risks_a_trump(turn, move) and not _risks_a_trump(turn, turn.best)


def _repeats_the_suit(turn: Turn, move: Move) -> bool:
    view = turn.view
    return changes_suit(view, turn.best) and move.kind is Kind.CARD and not changes_suit(view, move)


def _throws_a_high_card(turn: Turn, move: Move) -> bool:
    view = turn.view
    if not view.trick or move.kind is not Kind.CARD or turn.best.card.points >= _HIGH:
        return False
    against = view.bidder in (view.seat, winning(view.trick, view.trumps)[0])
    return against and move.card.points >= _HIGH and not turn.facts.heads(move.card)


def _hand(turn: Turn, move: Move) -> Details:
    return {"cards": listed(turn.view.hand), "number": move.number or turn.view.bid}


def _unused_hand(turn: Turn, move: Move) -> Details:
    """With its count, if that alone reaches the next bid or contract."""
    told, kind = _hand(turn, move), turn.best.kind
    numbers = (each.number for each in turn.view.legal_moves if each.kind is kind)
    higher = min(number for number in numbers if number > turn.view.bid)
    if move == PASS:
        told["number"] = higher
    return told | {"points": turn.worth} if turn.worth >= higher else told


def _halves(turn: Turn, move: Move) -> Details:
    card = _lone_halves(turn, move)[0]
    return {"card": str(card), "card_other": str(_other_half(card))}


def _both_cards(turn: Turn, move: Move) -> Details:
    return {"card": str(move.card), "card_better": str(turn.best.card)}


def _trumps_out(turn: Turn, move: Move) -> Details:
    return {"card": str(move.card), "cards": listed(of_suit(turn.facts.out, turn.view.trumps))}


class Sign(NamedTuple):
    """What shows a habit, in a move that the network thinks poor."""

    theme: Theme
    phases: tuple[Phase, ...]
    shows: Callable[[Turn, Move], bool]
    told: Callable[[Turn, Move], Details]
    """What goes into the words of an example."""
    doubt: float
    """The loss, by the network, at which `master` still makes such a move one time in four."""
    slip: float = 3
    """The least loss that counts."""


_AUCTION, _CONTRACT, _PLAY = (Phase.AUCTION,), (Phase.CONTRACT,), (Phase.PLAY,)
SIGNS = {
    "passes": Sign(Theme.BID_GOOD_HAND, _AUCTION, _passes, _unused_hand, 7.5),
    "overbids": Sign(Theme.COUNT_BEFORE_BIDDING, _AUCTION, _overbids, _hand, 2.5),
    "never_raises": Sign(Theme.NAME_FULL_VALUE, _CONTRACT, _leaves_the_bid, _unused_hand, 3.5),
    # The network is shy of high contracts, and `master` often names a little more.
    "overraises": Sign(Theme.COUNT_BEFORE_RAISING, _CONTRACT, _raises_too_far, _hand, 11, slip=15),
    "concedes": Sign(Theme.WHEN_TO_CONCEDE, (Phase.GIVE, Phase.DISCARD), _concedes, _hand, 3),
    "gives_halves": Sign(Theme.HALF_MARRIAGE, (Phase.GIVE,), _gives_a_half, _halves, 4),
    "declares_early": Sign(Theme.CASH_ACES, _PLAY, _declares_early, _both_cards, 3),
    "declares_late": Sign(Theme.DECLARE_IN_TIME, _PLAY, _declares_late, _both_cards, 5.5),
    "hoards_aces": Sign(Theme.CASH_ACES, _PLAY, _hoards_an_ace, _both_cards, 5),
    "rushes_aces": Sign(Theme.KEEP_WINNER, _PLAY, _leads_an_ace, _both_cards, 3),
    "ignores_trumps": Sign(Theme.MIND_TRUMPS, _PLAY, _ignores_trumps, _trumps_out, 4),
    "repeats_suit": Sign(Theme.KEEP_WINNER, _PLAY, _repeats_the_suit, _both_cards, 5),
    "throws_tens": Sign(Theme.GIVE_CHEAPLY, _PLAY, _throws_a_high_card, _both_cards, 3),
}
