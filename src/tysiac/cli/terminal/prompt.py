"""Makes sense of what the player types, in their own language or in English."""

import re

from tysiac.cards import SUITS, Card
from tysiac.language import translate
from tysiac.language.words import move_text
from tysiac.moves import Kind, Move
from tysiac.position import Phase
from tysiac.record.notation import CARDS, IMPLIED, Unreadable, Words, read_move, read_number
from tysiac.record.vocabulary import VERBS, fold
from tysiac.view import View

COMMANDS = ("hint", "undo", "review", "help", "score", "rules", "quit", "yes", "no")

_SPOKEN = [kind for kind in Kind if kind is not Kind.CARD]
# A hint's line is any star or number, the move, and from the bracket on, its figures.
_HINT = re.compile(r"\s*+(?:★\s*+|[0-9]\.\s++(?=\S))?([^(]*)")
_CARD_PHASES = (Phase.GIVE, Phase.DISCARD, Phase.PLAY)
_ALTERNATING = [SUITS[place] for place in (0, 2, 1, 3)]


def laid_out(hand: tuple[Card, ...]) -> list[Card]:
    """The hand as it is shown and numbered, with red and black suits taking turns."""
    return sorted(hand, key=lambda card: _ALTERNATING.index(card.suit))


def spellings(language: str, word: str) -> list[str]:
    """The ways to type a verb or a command. The first is the one to show."""
    return translate(language, f"terminal.word.{word}").split()


class Prompt:
    """Reads one language's words."""

    def __init__(self, language: str) -> None:
        spoken = ("en", language)
        self._commands = {
            s: word for to in spoken for word in COMMANDS for s in spellings(to, word)
        }
        own = {fold(s): (kind,) for to in spoken for kind in _SPOKEN for s in spellings(to, kind)}
        self._verbs = {**VERBS, **{s: (*kind, *VERBS.get(s, ())) for s, kind in own.items()}}
        self._language = language

    def command(self, text: str) -> str | None:
        """The command that a line is, if it is one."""
        return self._commands.get(text.strip().lower())

    def move(self, text: str, view: View) -> Move | None:
        """The one move that a line means, whether or not it is legal."""
        if not text.strip():
            return view.legal_moves[0] if len(view.legal_moves) == 1 else None
        return self._hinted(text, view) or self._typed(text, view)

    def _hinted(self, text: str, view: View) -> Move | None:
        """The legal move that a hint would word like this, with or without the rest of its line."""
        found = _HINT.match(text)
        typed = _plain(found[1] if found else text)
        worded = (m for m in view.legal_moves if _plain(move_text(m, self._language)) == typed)
        return next(worded, None)

    def _typed(self, text: str, view: View) -> Move | None:
        line = Words(self._with_cards(text, view), self._verbs)
        verb, line.place = line.verb(), 0
        if not verb and view.phase in IMPLIED:
            line.typed.insert(0, IMPLIED[view.phase])
        try:
            move = read_move(line, view)
        except Unreadable:
            return None
        return None if line else move

    def _with_cards(self, text: str, view: View) -> str:
        """The line with each card as one word, and a card in place of its number."""
        line, typed = Words(text), []
        if (joined := fold("".join(line.typed))) in CARDS:
            return joined
        hand = dict(enumerate(laid_out(view.hand), start=1)) if view.phase in _CARD_PHASES else {}
        while line:
            (word,) = line.ahead()
            card = line.card()
            line.place += card is None
            typed.append(str(card or hand.get(read_number(word) or 0) or word))
        return " ".join(typed)


def _plain(text: str) -> list[str]:
    """Words in a form that ignores case, stops, and how a card is spelt."""
    return [str(CARDS.get(word, word)) for word in map(fold, Words(text).typed) if word]
