"""The coach's findings as lines of text, for the terminal."""

from collections.abc import Sequence

from tysiac.coach.grades import Verdict
from tysiac.coach.hints import Suggestion
from tysiac.coach.reasons import Reason
from tysiac.language import translate
from tysiac.language.words import card_text
from tysiac.moves import Move


def hint_lines(advice: Sequence[Suggestion], names: Sequence[str], language: str) -> list[str]:
    return [
        f"{place}. {suggestion_text(suggestion, names, language)}"
        for place, suggestion in enumerate(advice, 1)
    ]


def suggestion_text(suggestion: Suggestion, names: Sequence[str], language: str) -> str:
    numbers = [translate(language, "coach.expected", points=f"{round(suggestion.points):+}")]
    if suggestion.chance is not None:
        chance = f"{suggestion.chance:.0%}"
        numbers.insert(0, translate(language, f"coach.chance.{suggestion.aim}", chance=chance))
    reasons = (reason_text(reason, names, language) for reason in suggestion.reasons)
    return " ".join([f"{move_text(suggestion.move, language)} ({', '.join(numbers)}).", *reasons])


def move_text(move: Move, language: str) -> str:
    cards = " ".join(card_text(language, card) for card in move.cards)
    return translate(language, f"say.move.{move.kind}", number=move.number, cards=cards)


def reason_text(reason: Reason, names: Sequence[str], language: str) -> str:
    details = dict(reason.details)
    if "seat" in details:
        details["name"] = names[int(details["seat"])]
    if "suit" in details:
        details["suit"] = translate(language, f"coach.of_suit.{details['suit']}")
    if "marriage" in details:
        details["marriage"] = translate(language, f"cards.marriage.{details['marriage']}")
    return translate(language, f"coach.reason.{reason.code}", **details)


def loss_text(verdict: Verdict, language: str) -> str:
    count, chance = round(verdict.loss), f"{verdict.win_loss:.0%}"
    if verdict.win_loss < 0.01:
        return translate(language, "coach.lost_points", count=count)
    key = "coach.lost_both" if count else "coach.lost_chance"
    return translate(language, key, count=count, chance=chance)
