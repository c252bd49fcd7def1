"""Makes sense of what the player types, in their own language or in English."""

from tysiac.cards import PACK, SUITS, Card
from tysiac.language import translate
from tysiac.moves import Kind, Move
from tysiac.position import Phase
from tysiac.record.notation import CARDS, VERBS, Unreadable, read_moves, read_number, words
from tysiac.view import View

COMMANDS = ("hint", "undo", "help", "score", "rules", "quit", "yes", "no")

_SPOKEN = [kind for kind in Kind if kind is not Kind.CARD]
# The verb that goes without saying in each phase.
_IMPLIED = {
    Phase.AUCTION: Kind.BID,
    Phase.TAKE: Kind.TAKE,
    Phase.GIVE: Kind.GIVE,
    Phase.DISCARD: Kind.DISCARD,
    Phase.CONTRACT: Kind.CONTRACT,
}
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
        self._verbs = VERBS | {
            s: kind for to in spoken for kind in _SPOKEN for s in spellings(to, kind)
        }
        self._names = {translate(to, f"cards.name.{card}"): card for to in spoken for card in PACK}

    def command(self, text: str) -> str | None:
        """The command that a line is, if it is one."""
        return self._commands.get(text.strip().lower())

    def move(self, text: str, view: View) -> Move | None:
        """The one move that a line means, whether or not it is legal."""
        typed = self._words(text, view)
        if not typed:
            return view.legal_moves[0] if len(view.legal_moves) == 1 else None
        if typed[0] not in self._verbs and view.phase in _IMPLIED:
            typed.insert(0, _IMPLIED[view.phase])
        try:
            moves = list(read_moves(" ".join(typed), self._verbs))
        except Unreadable:
            return None
        return moves[0] if len(moves) == 1 else None

    def _words(self, text: str, view: View) -> list[str]:
        text = " ".join(words(text.lower()))
        for name, card in self._names.items():
            text = text.replace(name, str(card))
        if (joined := text.replace(" ", "")) in CARDS:
            return [joined]
        hand = dict(enumerate(laid_out(view.hand), start=1)) if view.phase in _CARD_PHASES else {}
        return [str(hand.get(read_number(word) or 0, word)) for word in text.split()]
