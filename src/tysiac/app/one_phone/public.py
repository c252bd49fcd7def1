"""What everyone round the phone knows, and which moves that alone decides."""

from dataclasses import replace

from tysiac.cards import ACES, COUPLES, PACK, Card
from tysiac.choices import Choices
from tysiac.deal import Deal
from tysiac.game import Game
from tysiac.moves import PLAYS, Kind, Move
from tysiac.position import Phase
from tysiac.tricks import playable
from tysiac.view import View, view_of

NOBODY = -1
"""The seat of a page that shows no hand."""


def public_view(game: Game) -> View:
    if game.turn is None:  # Every card is open by now.
        return replace(game.view(0), seat=NOBODY, hand=())
    return _onlookers(game.deals[-1])


def _onlookers(deal: Deal) -> View:
    """The view of someone who gives, gets and takes no card."""
    return replace(view_of(deal, NOBODY), hand=())


def skipped_move(deal: Deal) -> Move | None:
    """The move of the seat on turn, if it would be the only one whatever the hidden cards were."""
    public = _onlookers(deal)
    if public.turn is None:
        return None
    if public.phase is Phase.PLAY:
        if public.hand_sizes[public.turn] == 1:
            return deal.legal_moves[0]
        return _known_card(public, public.turn)
    if public.phase not in (Phase.AUCTION, Phase.CONTRACT):
        return None
    if public.history and public.history[-1][1].kind is Kind.LOOK:
        return None  # They have just asked to see their cards.
    # The whole pack has every marriage and set of four, and no cards make the weakest hand.
    calls = {move for hand in (PACK, ()) for move in Choices(public, public.turn, hand, ()).legal()}
    return calls.pop() if len(calls) == 1 else None


def _known_card(public: View, seat: int) -> Move | None:
    """A card that all know the seat to hold, if the rules put it before any other that is out."""
    if not public.tricks:  # A redeal may still be asked for.
        return None
    plays = [*(play for trick in public.tricks for play in trick.plays), *public.trick]
    out = set(PACK).difference(card for _, card in plays)
    for card in out & _shown_cards(public, seat):
        pairs = ((card, other) for other in out - {card})
        if all(
            list(playable(public.rules, pair, public.trick, public.trumps)) == [card]
            for pair in pairs
        ):
            return PLAYS[card]
    return None


def _shown_cards(public: View, seat: int) -> set[Card | None]:
    """Those of the seat's marriages, and its gift if that was open."""
    suits = [marriage.suit for marriage in public.marriages if marriage.seat == seat]
    shown: set[Card | None] = {card for suit in suits for card in (COUPLES[suit] if suit else ACES)}
    for giver, move in public.history:
        if move.kind is Kind.GIVE:
            shown.add(dict(zip(public.after(giver), move.cards, strict=True)).get(seat))
    return shown
