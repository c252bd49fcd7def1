"""Numbers every move that any rules allow. Trained agents depend on the order: only append."""

from itertools import combinations, permutations

from tysiac.auction import OPENING, TOP
from tysiac.cards import PACK, Rank
from tysiac.moves import CONCEDE, DARK, LOOK, PASS, PLAYS, REDEAL, Kind, Move

_AMOUNTS = range(OPENING, TOP + 1, 5)
_DECLARING = [card for card in PACK if card.rank in (Rank.ACE, Rank.KING, Rank.QUEEN)]

MOVES: tuple[Move, ...] = (
    *PLAYS.values(),
    *(Move(Kind.MARRIAGE, (card,)) for card in _DECLARING),
    *(PASS, DARK, LOOK, REDEAL, CONCEDE),
    *(Move(Kind.TAKE, number=musik) for musik in (1, 2)),
    *(Move(Kind.BID, number=amount) for amount in _AMOUNTS),
    *(Move(Kind.CONTRACT, number=amount) for amount in _AMOUNTS),
    *(Move(Kind.GIVE, pair) for pair in permutations(PACK, 2)),
    *(Move(Kind.DISCARD, pair) for pair in combinations(PACK, 2)),
)
ACTIONS = {move: action for action, move in enumerate(MOVES)}
