"""Enters what seat 0 sees of a deal that is played on the engine."""

import random

from tests.support import random_move, random_rules, random_start
from tysiac import Move
from tysiac.cards import PACK
from tysiac.coach.asking.entries import enter, follow
from tysiac.coach.asking.questions import question
from tysiac.formats.pads import Start
from tysiac.moves import REDEAL, Kind
from tysiac.protocol.ask import PLAY_ON, RealDeal, Subject


def random_deal(seed, **options):
    """Every position of a deal in which seat 0 has cards, up to any redeal by another seat."""
    rng = random.Random(seed)
    rules = random_rules(rng, **{"golden_round": rng.random() < 0.15, **options})
    game = random_start(rng, rules)
    while rules.players == 4 and game.dealer == 0:
        game = random_start(rng, rules)
    games = [game := game.deal(rng.sample(PACK, len(PACK)))]
    while game.turn is not None:
        move = random_move(rng, game)
        if move == REDEAL and game.turn != 0:
            break
        games.append(game := game.play("take 1" if move.kind is Kind.TAKE else move))
    return [game.deals[-1] for game in games]


def real_deal(deal, entries=()):
    start = tuple(Start(total=total) for total in deal.scores)
    return RealDeal(deal.rules.options(), deal.dealer, tuple(entries), start=start)


def true_answer(deal, ply, asked):
    """What a player would tap, or None where the deal has not got so far."""
    picked = len(asked.chosen)
    if asked.subject in (Subject.HAND, Subject.MUSIK):
        return str((deal.dealt[0] if asked.subject is Subject.HAND else deal.musik)[picked])
    if ply == len(deal.history):
        return None
    seat, move = deal.history[ply]
    if len(move.cards) != 2:
        return str(move)
    if asked.subject is Subject.PLAYING_ON:
        return PLAY_ON
    order = picked if asked.receiver is None else deal.after(seat).index(asked.receiver)
    return str(Move(Kind.CARD, (move.cards[order],)))


def steps(deal, start=None):
    """Each state on the way through a deal, with its question and the entries that led to it."""
    entered, entries = follow(start or real_deal(deal)), ()
    while True:
        asked = question(entered)
        yield entered, asked, entries
        answer = true_answer(deal, len(entered.deal.history), asked)
        if answer is None:
            return
        assert answer in asked.allowed, asked.refused.get(answer)
        entered, entries = enter(entered, answer), (*entries, answer)
