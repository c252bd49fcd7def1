"""Five deals that follow from a seed, and are the same on every device and in every release.

Each stands alone at nil scores, so that no result changes how the opponents play the next.
"""

import hashlib
import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import count
from typing import Literal, cast

from tysiac.bots import OPPONENTS, Bot
from tysiac.cards import PACK, Card
from tysiac.choices import poor_hand, poor_musik
from tysiac.coach.outline import deal_row
from tysiac.coach.replay import STAGES
from tysiac.deal import Deal
from tysiac.formats.progress import DealScore, Five, FiveDeal, Playing, rules_for_five
from tysiac.game import Game
from tysiac.moves import Move
from tysiac.protocol.fives import Parting
from tysiac.refusals import IllegalMove, Refusal
from tysiac.rules import Rules
from tysiac.view import view_of

SEAT = 0
LEVEL = "club"
"""Who holds the other seats, except in a rung."""
YARDSTICK = "master"
"""Whom the player is measured against, except in a rung."""


def fresh_seed(draw: Callable[[], int]) -> str:
    """One number alone could be found by trying them all against a hand."""
    return "".join(f"{draw():08x}" for _ in range(2))


def rules_to_practise(rules: Rules) -> Rules:
    """For a rung or a drill. Every deal's bomba would be the free one, and end one deal in four."""
    concede = "bomba_60" if rules.concede == "bomba" else rules.concede
    return replace(rules_for_five(rules), concede=concede)


def dealt(seed: str, rules: Rules, number: int) -> Game:
    """A deal, counted from 1. The player is the first hand in the first, and then moves round."""
    game = Game(rules, dealer_of(rules, number))
    games = (game.deal(_deck(f"{seed} {number} {attempt}")) for attempt in count())
    return next(game for game in games if not _may_be_thrown_in(game.deals[0]))


def dealer_of(rules: Rules, number: int) -> int:
    """At a table of four it is never the player, who would sit out."""
    dealers = [seat for seat in reversed(range(rules.players)) if rules.players < 4 or seat != SEAT]
    return dealers[(number - 1) % len(dealers)]


def neighbours(opponent: str) -> tuple[str, ...]:
    """Who holds the other seats in a rung: the three nearest on the ladder, nearest first."""
    rung = OPPONENTS.index(opponent)
    return tuple(sorted(OPPONENTS, key=lambda each: abs(OPPONENTS.index(each) - rung))[1:4])


def opponents_seed(seed: str, number: int) -> int:
    return int.from_bytes(_digest(f"{seed} {number} opponents")[:4]) >> 1


def seed_of(five: Five, number: int) -> str:
    """A finished deal's."""
    return five.deals[number - 1].seed or five.seed


def replayed(five: Five, number: int, moves: Iterable[str]) -> Deal:
    game = dealt(seed_of(five, number), Rules.from_options(five.rules), number)
    return reduce(Deal.play, map(Move.parse, moves), game.deals[0])


def finished(five: Five, number: int) -> Deal:
    """A deal as the player played it. A later fix to the rules may forbid its stored moves."""
    with suppress(IllegalMove):
        if (deal := replayed(five, number, five.deals[number - 1].own.moves)).result:
            return deal
    raise Refusal("daily.no_replay")


def lineup(five: Five) -> tuple[str, ...]:
    """By seat: the yardstick in the player's place, and the very same opponents."""
    others = five.others or [LEVEL] * (Rules.from_options(five.rules).players - 1)
    return five.opponent or YARDSTICK, *others


def played_by(seated: tuple[str, ...], seed: str, rules: Rules, number: int) -> Playing:
    deal, players_seed = dealt(seed, rules, number).deals[0], opponents_seed(seed, number)
    while deal.turn is not None:
        player = Bot(seated[deal.turn], players_seed)
        deal = deal.play(player.choose(view_of(deal, deal.turn)))
    return playing_of(deal)


def playing_of(deal: Deal) -> Playing:
    row = deal_row(deal)
    change, others = row.changes[SEAT], row.changes[SEAT + 1 :]
    net = math.floor(change - sum(others) / len(others) + 0.5)
    ending = cast('Literal["made", "missed", "conceded", "redeal"]', str(row.ending))
    moves = tuple(str(move) for _, move in deal.history)
    return Playing(moves, DealScore(ending, row.bidder, row.contract, change, net))


def parting(five: Five, number: int, played: FiveDeal) -> Parting | None:
    """None if the player chose as the yardstick did throughout, or the opponents have changed."""
    if played.master is None:
        return None
    own, master = played.own.moves[: played.chosen], played.master.moves
    differing = (n for n, pair in enumerate(zip(own, master, strict=False)) if pair[0] != pair[1])
    if (ply := next(differing, None)) is None:
        return None
    try:
        at = replayed(five, number, own[:ply])
    except IllegalMove:
        return None
    if at.turn != SEAT:
        return None
    stage, trick = STAGES.get(at.phase, "gifts"), len(at.tricks) + 1
    return {"ply": ply, "stage": stage, "trick": trick, "own": own[ply], "master": master[ply]}


def total(scores: Iterable[DealScore]) -> int:
    return sum(score.net for score in scores)


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def _deck(seed: str) -> list[Card]:
    # Python does not promise that `random.shuffle` stays the same.
    return sorted(PACK, key=lambda card: _digest(f"{seed} {card}"))


def _may_be_thrown_in(deal: Deal) -> bool:
    """Whether the cards as dealt allow a redeal, which would waste one of the five."""
    hands = (poor_hand(deal.rules, deal.dealt[seat]) for seat in deal.active)
    return any(hands) or any(poor_musik(deal.rules, musik) for musik in deal.musiks)
