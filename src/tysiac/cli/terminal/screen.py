"""Puts lines on the terminal: coloured where that is wanted, and plain in a pipe."""

import sys
import time
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from tysiac.language.words import SIGNS

PAUSE = 0.6

_LETTERS = str.maketrans({sign: suit.value for suit, sign in SIGNS.items()} | {"–": "-", "·": "|"})
# Dark ink on white, like the cards themselves, reads on any terminal's background.
_STYLES = {r"(10|\w)?[♥♦]": "bold red3 on grey100", r"(10|\w)?[♣♠]": "bold grey0 on grey100"}


def columns(rows: Sequence[Sequence[str]], gap: int = 2) -> list[str]:
    """Line rows up, to the right of each column."""
    widths = [max(map(cell_len, column)) + gap for column in zip(*rows, strict=True)]
    return [
        "".join(
            " " * (width - cell_len(cell)) + cell for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]


class Screen:
    """Standard input and output. Text is never read as markup, since names are in it."""

    def __init__(self) -> None:
        self._console = Console()
        if self._console.no_color:
            self._console = Console(color_system=None)

    def show(self, lines: Iterable[str], style: str = "") -> None:
        """Print lines, with any cards in their colours."""
        for line in lines:
            plain = "".join(sign if sign.isprintable() else " " for sign in line).rstrip()
            has_signs = self._console.encoding.startswith("utf")
            text = Text(plain if has_signs else plain.translate(_LETTERS), style)
            for cards, card_style in _STYLES.items():
                text.highlight_regex(cards, card_style)
            self._console.print(text, soft_wrap=not self._console.is_terminal)

    def ask(self) -> str:
        """Read a line, or raise ``EOFError``."""
        answer = input("> ")
        if not sys.stdin.isatty():
            self.show([answer])
        return answer

    def pause(self) -> None:
        """Let a watching player keep up."""
        if self._console.is_terminal and sys.stdin.isatty():
            time.sleep(PAUSE)
