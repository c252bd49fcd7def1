"""A record as somebody typed it: kept word for word while its game is stored or played on."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from tysiac.deal import Deal
from tysiac.game import Game, with_deals
from tysiac.record import writer
from tysiac.record.errors import RecordError
from tysiac.record.lines import decode, split_text
from tysiac.record.names import labels
from tysiac.record.outline import GameOutline
from tysiac.record.reader import loads, only_outline, read_game, read_outlines
from tysiac.record.script import as_written


class Transcript:
    """The text of one game."""

    def __init__(self, text: str) -> None:
        self.game, self._plies = read_game(only_outline(text))
        self._lines = split_text(text.rstrip("\r\n"))
        self._typed = _joined(self._lines) != writer.dumps(self.game)
        self._called = labels(self.game.names)

    def played_on(self, deals: tuple[Deal, ...]) -> str:
        """Return the text with more moves and deals, or with moves of its last deal taken back.

        A typed line that is taken back becomes a comment, so nothing typed is ever dropped.
        """
        if not self._typed:
            return writer.dumps(with_deals(self.game, deals))
        known = len(self.game.deals)
        later = [
            line
            for number, deal in enumerate(deals[known:], known + 1)
            for line in writer.deal_lines(deal, number, self._called)
        ]
        for lines in self._rewritten(deals[known - 1]) if known else [self._lines]:
            text = _joined([*lines, *later])
            if not writer.fits(text):
                raise RecordError(None, "too_large")
            if (read := _read(text)) and read.deals == deals:
                return text
        # The typed lines and ours do not read as one game. Ours will do, under all of theirs.
        comments = [f"# {line}" for line in self._lines]
        return _joined(comments) + writer.dumps(with_deals(self.game, deals))

    def _rewritten(self, deal: Deal) -> Iterator[list[str]]:
        """Yield ways to bring the last deal up to date, keeping as many lines as can be first.

        Fewer may be needed: only the cards that follow say whose call a bare ``110`` was.
        """
        old = self.game.deals[-1]
        if deal == old:
            yield self._lines
        pairs = zip(old.history, deal.history, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        ends = {ply: n for n, ply in self._plies.items() if ply is not None and ply <= shared}
        for ply, last in [*sorted(ends.items(), reverse=True), (0, 0)]:
            lines = [*self._kept(last), *writer.move_lines(deal, self._called, ply)]
            yield [*lines, *writer.score_lines(deal, self._called)]

    def _kept(self, last: int) -> Iterator[str]:
        """Yield the lines, with the last deal's moves after a line commented out, unless ours."""
        old = self.game.deals[-1]
        stale = set(writer.score_lines(old, self._called))
        ply, moves_from = 0, min(self._plies, default=len(self._lines))
        for number, line in enumerate(self._lines, 1):
            if number in self._plies and number > last:
                ours = writer.move_lines(old, self._called, ply)[:1]
                if [line] != ours:
                    yield f"# undo: {line}"
            elif number <= moves_from or line not in stale:
                yield line
            ply = self._plies.get(number) or ply


def read_typed(record: str | bytes) -> list[tuple[Game, str]]:
    """Read every game in a file, each with a record of its own that keeps what was typed."""
    record = decode(record)
    storable = record.replace("\0", "\ufffd")  # A database may refuse a NUL.
    if storable == record and (game := as_written(record)):
        return [(game, record)]
    outlines, lines = read_outlines(record), split_text(storable)
    edges = [0, *(_edge(lines, *pair) for pair in pairwise(outlines)), len(lines)]
    texts = [_joined(lines[start:end]).strip("\ufeff\n") + "\n" for start, end in pairwise(edges)]
    return [_with_text(*pair, record) for pair in zip(outlines, texts, strict=True)]


def _with_text(outline: GameOutline, text: str, record: str) -> tuple[Game, str]:
    if writer.fits(text) and (game := as_written(text)):
        return game, text
    game = read_game(outline).game
    # A title may not do at the top of a file, and UTF-8 may take more room than UTF-16 did.
    return game, text if text == record or _read(text) == game else writer.dumps(game)


def _edge(lines: Sequence[str], before: GameOutline, after: GameOutline) -> int:
    """Return how many lines come before a game: the comments right under a deal are that deal's."""
    end = before.last.number
    while end < after.first.number - 1 and lines[end].lstrip().startswith(("#", "{", "//")):
        end += 1
    return end


def _read(text: str) -> Game | None:
    try:
        return loads(text)
    except RecordError:
        return None


def _joined(lines: Sequence[str]) -> str:
    return "\n".join(lines) + "\n"
