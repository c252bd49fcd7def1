"""The coach's findings as lines of text, for the terminal."""

from collections.abc import Iterator, Sequence
from functools import partial

from tysiac.cards import Card
from tysiac.language import translate
from tysiac.language.words import card_text, move_text
from tysiac.protocol.coach import Hint, Suggestion, Verdict
from tysiac.protocol.explanations import Explanation, Phrase


def phrase_text(phrase: Phrase, names: Sequence[str], language: str) -> str:
    """A phrase as a sentence, with its capital."""
    text = _filled(phrase, names, language)
    return text[0].upper() + text[1:]


def _filled(phrase: Phrase, names: Sequence[str], language: str, form: str | None = None) -> str:
    def worded(name: str, detail: int | str | Phrase) -> object:
        if isinstance(detail, Phrase):
            return partial(_filled, detail, names, language)
        if name.startswith("card"):
            return " ".join(card_text(language, Card.parse(card)) for card in str(detail).split())
        return names[int(detail)] if name.startswith("seat") else detail

    details = {name: worded(name, detail) for name, detail in phrase.details.items()}
    return translate(language, f"{phrase.key}.{form}" if form else phrase.key, **details)


def hint_lines(hint: Hint, names: Sequence[str], language: str) -> list[str]:
    stars = sum(suggestion.starred for suggestion in hint.suggestions)
    moves = [
        f"{'★' if each.starred else ' '} {suggestion_text(each, language)}"
        for each in hint.suggestions
    ]
    equal = [translate(language, "why.starred_equal")] * (1 < stars < len(moves))
    return [*moves, *equal, *explanation_lines(hint.why, names, language)]


def suggestion_text(suggestion: Suggestion, language: str) -> str:
    numbers = [translate(language, "why.net", points=f"{round(suggestion.net):+}")]
    if chance := suggestion.chance_shown:
        key = f"coach.chance.{suggestion.aim}"
        numbers.insert(0, translate(language, key, chance=f"{chance}%"))
    if chance := suggestion.win_shown:
        numbers.append(translate(language, "why.win", chance=f"{chance}%"))
    return f"{move_text(suggestion.move, language)} ({', '.join(numbers)})"


def explanation_lines(why: Explanation, names: Sequence[str], language: str) -> Iterator[str]:
    yield " ".join(phrase_text(sentence, names, language) for sentence in why.sentences)
    for line in why.count:
        yield f"{line.points:5}  {phrase_text(line.label, names, language)}"
    if why.chances:
        bars = ", ".join(f"{bar.contract} ({bar.chance_shown}%)" for bar in why.chances)
        yield translate(language, "why.chances", chances=bars)
    if why.theme:
        yield translate(language, "why.lesson", theme=translate(language, f"theme.{why.theme}"))


def loss_text(verdict: Verdict, language: str) -> str:
    count, chance = round(verdict.loss), f"{verdict.win_loss:.0%}"
    return translate(language, f"coach.lost.{verdict.lost}", count=count, chance=chance)
