"""Each language keeps to the words that its players use."""

import re

import pytest

from tests.language.test_catalogue import forms
from tysiac.language import catalogue

# Lists of what a player may type, which keep every word that was ever accepted.
TYPED = ("terminal.word.",)
# The language, what is not said, and what is said instead.
BANNED = [
    ("pl", r"\bpodda", "rzucić bombę"),
    ("pl", r"\bstaw(k|ek\b|ce\b)", "odzywka, or the verb licytować"),
    ("pl", r"\bnotes", "zapis"),
    ("ru", r"объяв\w*( \S+){0,2} (марьяж|туз)|марьяж\w*( \S+){0,2} объяв", "хвалить"),
    ("ru", r"бочка держит", "счёт останавливается на бочке"),
    ("ru", r"бедн\w+ прикуп", "мало очков в прикупе"),
    ("uk", r"\b(той|того|тому|тим), хто грає", "замовник"),
    ("uk", r"\bнапевн[ое]\b", "точно, or імовірно"),
    ("uk", r"бочка тримає", "рахунок зупиняється на бочці"),
    ("uk", r"бідн\w+ прикуп", "мало очок у прикупі"),
    ("uk", r"хабар", "взятка"),
    ("uk", r"окуляр", "очки"),
]


@pytest.mark.parametrize(("language", "banned", "instead"), BANNED)
def test_a_word_that_players_do_not_use_is_in_no_message(language, banned, instead):
    found = [
        key
        for key, message in catalogue(language).items()
        if not key.startswith(TYPED)
        and any(re.search(banned, form.lower()) for form in forms(message))
    ]
    assert found == [], f"say: {instead}"
