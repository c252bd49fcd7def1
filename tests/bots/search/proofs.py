"""Proving what a seat can be sure of, from the library's rules alone. For three players."""

from itertools import combinations

from tysiac import Game, IllegalMove, Move
from tysiac.cards import PACK
from tysiac.moves import Kind
from tysiac.view import view_of


def every_layout(view):
    """One deal for each way the hidden hands can lie that gives this very view, during play."""
    plays = [*view.trick, *(play for trick in view.tricks for play in trick.plays)]
    hidden = set(PACK) - set(view.hand) - {card for _, card in plays}
    left, right = view.after(view.seat)
    deals = []
    for cards in combinations(sorted(hidden), view.hand_sizes[left]):
        hands = {view.seat: set(view.hand), left: set(cards), right: hidden - set(cards)}
        for seat, card in plays:
            hands[seat].add(card)
        deal = next(_deals_that_fit(view, hands), None)
        deals += [deal] if deal else []
    return deals


def _deals_that_fit(view, hands):
    """The deals in which these were the hands at the first lead, whatever the unseen gift was."""
    seen = next(move.cards for _, move in view.history if move.kind is Kind.GIVE)
    left, right = view.after(view.bidder)
    for first in [seen[0]] if seen[0] else sorted(hands[left]):
        for second in [seen[1]] if seen[1] else sorted(hands[right]):
            dealt = {left: hands[left] - {first}, right: hands[right] - {second}}
            dealt[view.bidder] = (hands[view.bidder] | {first, second}) - set(view.musik)
            if any(len(hand) != 7 for hand in dealt.values()):
                continue
            pack = [*(card for seat in view.active for card in dealt[seat]), *view.musik]
            deal = Game(view.rules, view.dealer, view.scores).deal(pack).deals[-1]
            try:
                for _, move in view.history:
                    gifts = move.kind is Kind.GIVE
                    deal = deal.play(Move(Kind.GIVE, (first, second)) if gifts else move)
            except IllegalMove:
                continue
            if view_of(deal, view.seat) == view:
                yield deal


def sure_moves(deals, seat):
    """The moves that make the seat's contract, or beat another's, in all these deals at once.

    The seat never learns which deal it is in, except from the cards that fall. Everyone else,
    a partner too, may play any legal card.
    """
    return {move for move in deals[0].legal_moves if _sure([d.play(move) for d in deals], seat)}


def _sure(deals, seat):
    first = deals[0]
    made = first.points[first.bidder] >= first.contract
    if made or first.turn is None:
        return made == (seat == first.bidder)
    if first.turn == seat:
        # Trying the likeliest winners first only saves time.
        moves = sorted(first.legal_moves, key=lambda m: (m.card.points < 10, m.kind is Kind.CARD))
        return any(_sure([deal.play(move) for deal in deals], seat) for move in moves)
    after = {}
    for deal in deals:
        for move in deal.legal_moves:
            after.setdefault(move, []).append(deal.play(move))
    return all(_sure(after[move], seat) for move in sorted(after, key=lambda m: m.card.points))
