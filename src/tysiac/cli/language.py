"""Which language a command speaks."""

import locale
import os
import sys

from tysiac.cli.errors import CommandError
from tysiac.language import LANGUAGES, best_language

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def terminal_language(chosen: str | None) -> str:
    """The language that was asked for, or else the system's."""
    if chosen is None:
        return best_language(_system_tags())
    if chosen.lower() not in LANGUAGES:
        raise CommandError(f"unknown language {chosen!r}: use {', '.join(LANGUAGES)}")
    return chosen.lower()


def _system_tags() -> list[str]:
    tags = next(filter(None, map(os.environ.get, _VARIABLES)), "").split(":")
    if sys.platform == "win32":
        import ctypes

        tags.append(
            locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        )
    return tags
