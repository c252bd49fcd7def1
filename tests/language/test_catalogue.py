"""The four catalogues agree with each other, and with the code that uses them."""

import json
import re
from pathlib import Path

import pytest

import tysiac
from tysiac.language import LANGUAGES, best_language, catalogue, translate
from tysiac.language.messages import PLACEHOLDER, plural_category

SOURCE = Path(tysiac.__file__).parent
ENGLISH = catalogue("en")
AREAS = "|".join(sorted({key.split(".")[0] for key in ENGLISH}))
ELEMENT = re.compile(r'\bh\(\s*"[^"]*"')  # h("table.advice") is a tag and a class, not a key
CODE = "\n".join(
    ELEMENT.sub("", path.read_text(encoding="utf-8"))
    for path in sorted(SOURCE.rglob("*"))
    if path.suffix in {".py", ".js", ".html"}
)
FILE_NAME = re.compile(r"\.(js|css|json|html|svg|png|txt|py|npz|lock|db)$")
WHOLE_KEYS = {
    key
    for key in re.findall(rf"""["']((?:{AREAS})\.[\w.]*\w)["']""", CODE)
    if not FILE_NAME.search(key)
}
# A refusal that names no area is the server's.
REFUSAL = re.compile(r'(?:Refusal|StorageError)\(\s*"(\w+)"')
WHOLE_KEYS |= {f"server.{code}" for code in REFUSAL.findall(CODE)}
PREFIXES = tuple(set(re.findall(rf"""["'`]((?:{AREAS})\.(?:[\w.]*\.)?)\$?\{{""", CODE)))
DECLINED = {"card": "cards.name.", "marriage": "cards.marriage.", "suit": "why.of_suit."}
# The coach's lines in which a card is a subject or stands in a list, and so takes no case.
SUBJECTS = """
    break_marriage brings_them draws drops keep_length keep_over later_trumped musik_may_pair
    or_falls or_lost short_suit stay_for_second takes_later then_break then_high too_low
    trump_for_second wins_later would_declare would_hand_over would_lose
"""
STILL_OUT = """
    doomed draw_trumps force_trump let_them_lead likelier_led may_be_trumped may_come_good
    tops_are_out
"""
OWN_SUBJECTS = {
    "pl": "stays_entry",
    "ru": f"{STILL_OUT} force_out later_stranded",
    "uk": f"{STILL_OUT} later_stranded",
}


def forms(message):
    return list(message.values()) if isinstance(message, dict) else [message]


def placeholders(message):
    names = {name for form in forms(message) for name, _ in PLACEHOLDER.findall(form)}
    return names | {"count"} if isinstance(message, dict) else names


def inflected_keys(language):
    """A language has each card, marriage and suit in every form that its messages ask for."""
    texts = [text for message in catalogue(language).values() for text in forms(message)]
    asked = {
        (DECLINED["card" if name.startswith("card") else name], form)
        for text in texts
        for name, form in PLACEHOLDER.findall(text)
        if form
    }
    return {f"{key}.{form}" for start, form in asked for key in ENGLISH if key.startswith(start)}


def test_every_key_in_the_code_has_a_message():
    assert sorted(WHOLE_KEYS - ENGLISH.keys()) == []
    assert [start for start in PREFIXES if not any(key.startswith(start) for key in ENGLISH)] == []


def test_every_message_is_used():
    assert [key for key in ENGLISH if key not in WHOLE_KEYS and not key.startswith(PREFIXES)] == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_has_the_english_keys_and_placeholders(language):
    messages = catalogue(language)
    assert sorted(messages.keys() ^ (ENGLISH.keys() | inflected_keys(language))) == []
    assert [k for k in ENGLISH if placeholders(messages[k]) != placeholders(ENGLISH[k])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_are_whole_and_have_every_plural_form(language):
    needed = {plural_category(language, count) for count in range(30)}
    for key, message in catalogue(language).items():
        assert all(form.strip() for form in forms(message)), key
        if isinstance(message, dict):
            assert needed <= message.keys() <= needed | {"other"}, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_keys_stand_once_in_the_file_of_their_area(language):
    for path in (SOURCE / "language" / language).glob("*.json"):
        keys = [key for key, _ in json.loads(path.read_bytes(), object_pairs_hook=list)]
        assert len(keys) == len(set(keys)), path
        assert [key for key in keys if not key.startswith(f"{path.stem}.")] == []


@pytest.mark.parametrize(
    ("language", "foreign"), [("pl", "[а-яіїєґ]"), ("ru", "[іїєґ]"), ("uk", "[ыэъё]")]
)
def test_a_language_keeps_to_its_own_letters(language, foreign):
    messages = catalogue(language).items()
    assert [key for key, text in messages if re.search(foreign, str(text).lower())] == []


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "other one other other other other other one"),
        ("pl", "many one few many many many few one"),
        ("ru", "many one few many many one few one"),
        ("uk", "many one few many many one few one"),
    ],
)
def test_plural_categories(language, expected):
    counts = (0, 1, 2, 5, 112, 21, 22, -1)
    assert [plural_category(language, count) for count in counts] == expected.split()


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_coach_gives_each_card_its_case_unless_it_is_the_subject(language):
    lines = {f"line.{name}" for name in f"{SUBJECTS} {OWN_SUBJECTS[language]}".split()}
    bare = {
        key.partition(".")[2]
        for key, message in catalogue(language).items()
        if key.startswith(("why.", "advice.")) and re.search(r"\{card\w*\}", str(message))
    }
    assert bare == lines | {"needless_risk", "equal_in_rank", "count.tricks", "part.cards"}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_line_names_first_the_card_that_english_does(language):
    """The page reads a line's first card to tell whether the line already says the move."""

    def first_card(message):
        return re.findall(r"\{(card\w*)", str(message))[:1]

    messages = catalogue(language)
    lines = [key for key in ENGLISH if key.startswith("why.line.")]
    assert [key for key in lines if first_card(messages[key]) != first_card(ENGLISH[key])] == []


def test_a_name_with_braces_stays_text(monkeypatch):
    monkeypatch.setitem(ENGLISH, "x.y", {"one": "{name}: one", "other": "{name}: {count}"})
    assert translate("en", "x.y", name="{count}", count=2) == "{count}: 2"


def test_the_language_is_chosen_from_locale_tags():
    assert best_language(["de-DE", "uk_UA.UTF-8", "pl"]) == "uk"
    assert best_language(["C", ""]) == "en"


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="en, pl, ru, uk"):
        catalogue("../en")
