"""The guided first deal: arranged cards, every move, and when each note is shown."""

from contextlib import suppress
from dataclasses import replace
from functools import reduce

from tysiac.game import Game
from tysiac.moves import Move
from tysiac.protocol.lesson import LessonStep
from tysiac.refusals import IllegalMove
from tysiac.rules import Rules
from tysiac.view import View

NAME = "deal"
"""Among the course's lessons."""
DEALER = 2

_LEARNER = "10H KH QH AC AS JS 9D"
_LEFT = "AH 9H AD KC 9C 10S KS"
_RIGHT = "JH 10D KD QD QC JC QS"
_MUSIK = "10C 9S JD"
CARDS = tuple(f"{_LEARNER} {_LEFT} {_RIGHT} {_MUSIK}".split())

SCRIPT = (
    *("bid 100", "pass", "bid 110", "bid 120", "pass"),
    *("give 9D JD", "contract 150"),
    *("AC", "9C", "JC"),
    *("10C", "KC", "QC"),  # the ten beats the king
    *("marriage QH", "AH", "JH"),  # the points stay, though the trick is lost
    *("KS", "QS", "AS"),  # the learner wins the lead back
    *("10H", "9H", "JD"),
    *("JS", "10S", "QD"),
    *("AD", "KD", "KH"),  # and trumps
    *("9S", "9D", "10D"),
)
_STEPS = (
    LessonStep(0, "couple", cards=("KH", "QH")),
    LessonStep(0, "open", SCRIPT[0]),
    LessonStep(3, "raise", SCRIPT[3]),
    LessonStep(5, "musik", cards=tuple(_MUSIK.split())),
    LessonStep(5, "give", SCRIPT[5]),
    LessonStep(6, "contract", SCRIPT[6]),
    LessonStep(7, "lead", SCRIPT[7]),
    LessonStep(10, "ten", SCRIPT[10]),
    LessonStep(13, "declare", SCRIPT[13]),
    LessonStep(14, "trumps", spotlight="trumps"),
    LessonStep(16, "kept"),
    LessonStep(18, "head", SCRIPT[18]),
    LessonStep(19, "draw", SCRIPT[19]),
    LessonStep(22, "made", SCRIPT[22], spotlight="contract"),
    LessonStep(27, "trump", SCRIPT[27]),
)


def game_under(own: Rules) -> Game:
    """For three, under these rules if they allow the script, and else under the nearest preset."""
    game = Game(replace(own, players=3), DEALER)
    with suppress(IllegalMove):
        reduce(Game.play, SCRIPT, game.deal(CARDS))
        return game
    return Game(Rules.preset(own.nearest_preset()[0], target=own.target), DEALER)


def steps(rules: Rules) -> list[LessonStep]:
    """A note that states a rule has a message for each way to play."""
    variants = {
        "open": None if rules.forced_opening else "open_free",
        "declare": "declare_any_lead" if rules.first_lead_marriage else None,
        "head": None if rules.head_trick else "head_free",
        "trump": {"to_win": "trump_to_win", "never": "trump_free"}.get(rules.trumping),
    }
    return [replace(step, note=variants.get(step.note) or step.note) for step in _STEPS]


def choose(view: View) -> Move:
    """Return the script's move, or any legal one once the learner has gone their own way."""
    scripted = [Move.parse(text) for text in SCRIPT[len(view.history) :][:1]]
    return next((move for move in scripted if move in view.legal_moves), view.legal_moves[0])
