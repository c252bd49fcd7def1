"""Look for cards in the last three tricks that another card equals or beats in every layout.

It lists the layouts and solves them with the readable rules, so it shares no search with the
players.
"""

from collections.abc import Iterator
from dataclasses import fields
from operator import ge
from statistics import fmean

from tysiac import Game, Move, Rules, View, shuffled
from tysiac.bots import Bot
from tysiac.cards import PACK
from tysiac.deal import Deal
from tysiac.layouts import Hands, Layouts
from tysiac.position import Position

_GAME_OVER = 1000  # no points make up for losing the game


def cost(view: View, move: Move) -> float:
    """Return the most edge that a card loses, on average, to one that is never worse."""
    layouts = Layouts(view)
    deals = [_laid_out(view, hands) for hands in layouts.candidates() if layouts.fits(hands)]

    def outcomes(card: Move) -> tuple[list[float], list[float]]:
        solved = [_solve(deal.play(card), view.seat) for deal in deals]
        return [edges[view.seat] for edges, _ in solved], [against for _, against in solved]

    selfish, against = outcomes(move)
    rivals = [outcomes(card) for card in view.legal_moves if card != move]
    return max(
        (
            max(fmean(first) - fmean(selfish), fmean(second) - fmean(against))
            for first, second in rivals
            if all(map(ge, first + second, selfish + against))
        ),
        default=0.0,
    )


def _laid_out(view: View, hands: Hands) -> Deal:
    public = {field.name: getattr(view, field.name) for field in fields(Position)}
    plays = [*view.trick, *(play for trick in view.tricks for play in trick.plays)]
    seen = {*(card for hand in hands for card in hand), *(card for _, card in plays)}
    face_down = tuple(card for card in PACK if card not in seen)
    musiks = (view.musik, ()) if view.taken == 0 else ((), view.musik)
    return Deal(**public, dealt=(), hands=hands, musiks=musiks, discards=face_down)


def _solve(deal: Deal, seat: int) -> tuple[list[float], float]:
    """Return the edges when all play for themselves, and the seat's when the others oppose it."""
    if deal.result:
        gains, winner = [line.change for line in deal.result.lines], deal.result.winner
        edges = [gain - (sum(gains) - gain) / (len(gains) - 1) for gain in gains]
        if winner is not None:
            edges = [e + (_GAME_OVER if s == winner else -_GAME_OVER) for s, e in enumerate(edges)]
        return edges, edges[seat]
    turn = deal.turn or 0
    # Which of two equal cards the seat plays can sway the others. The kernels take the last too.
    after = [_solve(deal.play(move), seat) for move in reversed(deal.legal_moves)]
    selfish = max((edges for edges, _ in after), key=lambda edges: (edges[turn], -edges[seat]))
    return selfish, (max if turn == seat else min)(against for _, against in after)


def endings(rules: Rules, seed: int) -> Iterator[View]:
    """Let `club` play game after game, and yield each real choice in the last three tricks."""
    bot, game = Bot("club", seed), Game(rules)
    while True:
        seed += 1
        game = (game if game.winner is None else Game(rules)).deal(shuffled(seed))
        while game.turn is not None:
            view = game.view(game.turn)
            if view.tricks and len(view.hand) <= 3 and len(view.legal_moves) > 1:
                yield view
            game = game.play(bot.choose(view))
