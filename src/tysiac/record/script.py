"""A game's cards and moves, not yet played, and how to take them out of a record that we wrote."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tysiac.cards import cards_text
from tysiac.game import Game, with_deals
from tysiac.moves import Move
from tysiac.record import writer
from tysiac.record.errors import RecordError
from tysiac.record.lines import read_lines
from tysiac.record.names import labels
from tysiac.record.outline import outlines

_TEXT = r": [^\r\n]{1,500}\n"
_HEADING = re.compile(rf"tysiac 1\n(?:rules{_TEXT}){{1,40}}names{_TEXT}scores{_TEXT}dealer{_TEXT}")
_PACKETS = 4


class Script(NamedTuple):
    """A game before its first deal, and each deal's pack and moves as text."""

    start: Game
    deals: Sequence[tuple[str, Sequence[str]]]

    @staticmethod
    def of(game: Game) -> "Script":
        """Return the script that plays to a game."""
        deals = [(cards_text(x.cards), [str(move) for _, move in x.history]) for x in game.deals]
        return Script(with_deals(game, ()), deals)

    def played(self) -> Game:
        """Play it by the rules, or raise ``ValueError``."""
        game, deals = self.start, []
        for cards, moves in self.deals:
            deals.append(game.deal(cards).deals[-1].played(map(Move.parse, moves)))
            game = with_deals(game, (deals[-1],))
        return with_deals(game, tuple(deals))


def as_written(record: str) -> Game | None:
    """Return the game that `dumps` writes as this record, if there is one.

    Nothing in such a record needs interpreting, which is most of the work of reading.
    """
    if (script := skim(record)) is None:
        return None
    try:
        game = script.played()
    except ValueError:
        return None
    heading = record[: record.index("\n\n") + 1]
    return game if record == heading + writer.deals_text(game) else None


def skim(record: str) -> Script | None:
    """Return the script of a record in our own layout. No rule is checked."""
    heading, *blocks = record.removesuffix("\n").split("\n\n")
    if not (blocks and _HEADING.fullmatch(heading + "\n") and (read := _read_heading(heading))):
        return None
    (start, packets, players), deals = read, []
    for number, block in enumerate(blocks, start=1):
        opening, *lines = block.split("\n")
        parts = [line.partition(": ") for line in lines if line[:2] != "# "]
        named, said = [part[0] for part in parts], [part[2] for part in parts]
        usual = packets.issuperset(named[:_PACKETS]) and players.issuperset(named[_PACKETS:])
        if opening != f"deal {number}" or not usual:
            return None
        moves = ", ".join(said[_PACKETS:])
        deals.append((" ".join(said[:_PACKETS]), moves.split(", ") if moves else []))
    return Script(start, deals)


@lru_cache(maxsize=64)
def _read_heading(heading: str) -> tuple[Game, frozenset[str], frozenset[str]] | None:
    """Return the game, and the labels of its cards and of its moves. Many games share a heading."""
    try:
        (outline,) = outlines(list(read_lines(heading)))
    except RecordError:
        return None
    called = labels(outline.game.names)
    packets = "musik", "musik 1", "musik 2", *(f"hand {name}" for name in called)
    return outline.game, frozenset(packets), frozenset(called)
