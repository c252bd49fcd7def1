"""Reads the catalogues (a folder for each language, a file for each area) and fills them in."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "pl", "ru", "uk")
PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
"""A name, and perhaps the form that the sentence needs it in: `{card:genitive}`."""

Message = str | dict[str, str]
"""A text, or its plural forms by CLDR category."""


@cache
def catalogue(language: str) -> dict[str, Message]:
    """Every message of a language, by key."""
    if language not in LANGUAGES:
        raise ValueError(f"unknown language {language!r}: choose from {', '.join(LANGUAGES)}")
    messages: dict[str, Message] = {}
    for area in sorted(Path(__file__).with_name(language).iterdir()):
        if area.name.endswith(".json"):
            messages |= json.loads(area.read_text(encoding="utf-8"))
    return messages


def translate(language: str, key: str, /, **params: object) -> str:
    """The message with its placeholders filled. `count` chooses among plural forms.

    A function is called with the form that its placeholder asks for, or None.
    """
    message = catalogue(language)[key]
    if isinstance(message, dict):
        message = message[plural_category(language, int(str(params["count"])))]

    def filled(found: re.Match[str]) -> str:
        value = params[found[1]]
        return str(value(found[2]) if callable(value) else value)

    # One pass, so that braces in a player's name stay text.
    return PLACEHOLDER.sub(filled, message)


def plural_category(language: str, count: int) -> str:
    """The CLDR category of a whole number."""
    count = abs(count)
    if count == 1:
        return "one"
    if language == "en":
        return "other"
    if 11 <= count % 100 <= 14:
        return "many"
    if count % 10 == 1 and language != "pl":
        return "one"
    return "few" if 2 <= count % 10 <= 4 else "many"


def best_language(tags: Iterable[str]) -> str:
    """The first language that we have among tags such as `pl-PL` or `uk_UA.UTF-8`, else English."""
    wanted = (re.split(r"[^a-z]", tag.strip().lower())[0] for tag in tags)
    return next((language for language in wanted if language in LANGUAGES), "en")
