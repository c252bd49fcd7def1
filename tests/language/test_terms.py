"""Each language keeps to the words that its players use."""

import re

import pytest

from tests.language.test_catalogue import forms
from tysiac.language import LANGUAGES, catalogue

# Lists of what a player may type, which keep every word that was ever accepted.
TYPED = ("terminal.word.", "option.search.")
# The language, what is not said, and what is said instead.
BANNED = [
    ("pl", r"\bpodda", "rzucić bombę"),
    ("pl", r"\bstaw(k|ek\b|ce\b)", "odzywka, or the verb licytować"),
    ("pl", r"\bnotes", "zapis punktów"),
    ("pl", r"klubowicz", "gracz klubowy"),
    ("pl", r"\bzgł(oś|osić|asza)", "zameldować"),
    ("pl", r"\bugr(a|ał|aniu|ywa|ywasz) deklaracj", "ugrać swoje"),
    ("pl", r"dojdziesz (\w+ ){0,2}do wyjścia", "dojść do ręki"),
    ("pl", r"(wy|prze)grywasz o \{", "różnicą"),
    ("pl", r"\bnauk[ai](:| z tej)", "lekcja, or wnioski"),
    ("pl", r"^zapis$|twój zapis:", "zapis punktów, zapis partii, tabela wyników, or wynik"),
    ("pl", r"złot\w+ rozdani", "złota runda"),
    ("ru", r"похвал", "захвалить"),
    ("ru", r"\bконе\b", "кону"),
    ("ru", r"раздач", "кон, or сдача"),
    ("ru", r"партнёр", "напарник"),
    ("ru", r"хвали\w+ ходом", "хвалить с"),
    ("ru", r"отмен\w+ ход|ход отмен", "вернуть ход"),
    ("ru", r"запис\w+ счёта", "запись очков"),
    ("ru", r"расписаться", "расписать"),
    ("ru", r"объяв\w*( \S+){0,2} (марьяж|туз)|марьяж\w*( \S+){0,2} объяв", "хвалить"),
    ("ru", r"бочка держит", "счёт останавливается на бочке"),
    ("ru", r"бедн\w+ прикуп", "мало очков в прикупе"),
    ("uk", r"\b(той|того|тому|тим), хто грає", "замовник"),
    ("uk", r"\bнапевн[ое]\b", "точно, or імовірно"),
    ("uk", r"бочка тримає", "рахунок зупиняється на бочці"),
    ("uk", r"бідн\w+ прикуп", "мало очок у прикупі"),
    ("uk", r"хабар", "взятка"),
    ("uk", r"окуляр", "очки"),
    ("uk", r"\b[ув] темну", "втемну"),
    ("uk", r"\bзда(є|вав|ли|но)\b", "роздавати"),
    ("uk", r"партнер", "напарник"),
    ("uk", r"\bпевн\w+ взят", "надійна взятка"),
    ("uk", r"\bвища ставка", "найвища ставка"),
    ("uk", r"скас\w+ х[іо]д|хід скас", "повернути хід"),
    ("uk", r"запис\w+ рахунку", "запис очок"),
    ("uk", r"розписатися", "розписати"),
]
# Each row names one thing, wherever it is met.
NAMES = [
    ("table.score_sheet",),
    ("history.record",),
    ("home.history", "history.title"),
    ("house.title", "friends.rules"),
    ("house.presets",),
    ("home.rules", "rules.title"),
    ("option.group.scoring",),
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


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_each_thing_has_one_name_and_each_name_one_thing(language):
    names = [{catalogue(language)[key] for key in keys} for keys in NAMES]
    assert [each for each in names if len(each) > 1 or names.count(each) > 1] == []
