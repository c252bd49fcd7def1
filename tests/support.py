"""Makers of rules, deals and games for any test. All that is random comes from a seed."""

import random
from collections import deque
from dataclasses import replace

from tysiac import Card, Game, IllegalMove, Move, Rules
from tysiac.cards import PACK
from tysiac.game import with_deals
from tysiac.moves import Kind
from tysiac.rules import OPTIONS


def deck(*packets, players=3):
    """A pack from the first hand's cards, each next player's, then the musiks.

    Whatever is not named is filled in, in the order of the pack.
    """
    sizes = (10, 10, 2, 2) if players == 2 else (7, 7, 7, 3)
    named = [list(map(Card.parse, packet.split())) for packet in (*packets, "", "", "", "")[:4]]
    spare = iter([card for card in PACK if not any(card in packet for packet in named)])
    for packet, size in zip(named, sizes, strict=True):
        assert len(packet) <= size
        packet.extend(next(spare) for _ in range(size - len(packet)))
    return [card for packet in named for card in packet]


def dealt(*packets, rules=None, scores=None, names=None):
    """A game just dealt, in which seat 0 is the first hand and holds the first packet."""
    rules = rules or Rules()
    game = Game(rules, dealer=rules.players - 1, scores=scores, names=names)
    return game.deal(deck(*packets, players=rules.players))


def play(game, moves):
    """The game after moves such as "bid 100, pass, pass"."""
    for move in filter(str.strip, moves.split(",")):
        game = game.play(move.strip())
    return game


def choice(player, game, standing=None):
    """The player's move, if seat 0 had this standing."""
    view = game.view(game.turn)
    if standing:
        view = replace(view, standings=(standing, *view.standings[1:]))
    return str(player.choose(view))


def random_rules(rng, **fixed):
    return Rules(**{name: rng.choice(values) for name, values in OPTIONS.items()} | fixed)


def random_start(rng, rules):
    """A game before its first deal, often with totals where barrels and resets matter."""
    totals = (0, 0, -100, -455, rules.target // 2 - 5, *range(rules.target - 240, rules.target, 40))
    scores = [rng.choice(totals) if rng.random() < 0.6 else 0 for _ in range(rules.players)]
    return Game(rules, dealer=rng.randrange(rules.players), scores=scores)


def random_move(rng, game):
    """Any legal move, but mostly low bids, so that some contracts are made."""
    moves = game.legal_moves
    amounts = [move for move in moves if move.kind in (Kind.BID, Kind.CONTRACT)]
    if rng.random() < 0.85:
        moves = [move for move in moves if move not in amounts[1:]]
    return rng.choice(moves)


def positions(seed, rules=None, deals=3, *, from_zero=False):
    """Every state of a random game, from before its first deal. Rules are random unless given."""
    rng = random.Random(seed)
    game = random_start(rng, rules or random_rules(rng))
    if from_zero:
        game = Game(game.rules, game.dealer)
    yield game
    while len(game.deals) < deals and game.winner is None:
        game = game.deal(rng.sample(PACK, len(PACK)))
        yield game
        while game.turn is not None:
            game = game.play(random_move(rng, game))
            yield game


def random_game(seed, rules=None, deals=3, *, from_zero=False):
    return deque(positions(seed, rules, deals, from_zero=from_zero), maxlen=1)[0]


def seen_cards(game, seat):
    """The cards that a seat has had sight of in the deal in play, worked out without its view."""
    deal, rules = game.deals[-1], game.rules
    in_the_dark = deal.phase == "dark" and seat == deal.turn
    seen = set() if in_the_dark else set(deal.dealt[seat])
    hidden = (rules.hide_musik_at_100 and deal.bid == 100) or (rules.dark_hides_musik and deal.dark)
    if seat == deal.bidder or not hidden:
        seen |= set(deal.musik)
    for mover, move in deal.history:
        if move.kind is Kind.GIVE and mover != seat and not rules.open_gifts:
            takers = [(mover + step) % rules.players for step in range(1, rules.players)]
            takers = [taker for taker in takers if taker != deal.sitter]
            seen |= {card for card, to in zip(move.cards, takers, strict=True) if to == seat}
        elif move.kind is not Kind.DISCARD:
            seen |= set(move.cards)
    return seen


def swap_unseen(game, seat, rng, tries=30):
    """The deal in play with cards that the seat has not seen changed about, if a try is legal."""
    deal, seen = game.deals[-1], seen_cards(game, seat)
    unseen = [card for card in PACK if card not in seen]
    before = with_deals(game, game.deals[:-1])
    for attempt in range(tries if len(unseen) > 1 else 0):
        # Late in a deal few layouts fit the play, so the later tries move only two cards.
        moved = unseen if attempt < tries // 3 else rng.sample(unseen, 2)
        swap = dict(zip(moved, rng.sample(moved, len(moved)), strict=True))
        other = before.deal([swap.get(card, card) for card in deal.cards])
        try:
            for _, move in deal.history:
                cards = tuple(swap.get(card, card) for card in move.cards)
                other = other.play(Move(move.kind, cards, move.number))
        except IllegalMove:
            continue
        if other != game:
            return other
    return None
