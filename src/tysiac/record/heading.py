"""Reads the top of a record: its version, rules, names, scores and first dealer."""

import re
from collections.abc import Sequence

from tysiac.game import LARGEST_SCORE, Game, is_text
from tysiac.record.lines import TextLine, tidy
from tysiac.record.names import Players, read_names
from tysiac.record.notation import read_number, words
from tysiac.record.vocabulary import GAME, HEADINGS, PRESET_NAMES, fold
from tysiac.rules import OPTIONS, PRESETS, Rules, Value, option_text, parse_option

VERSION = 1

_SCORE = re.compile(r"[-+]?[0-9]{1,100}")
_MINUS_SIGNS = str.maketrans("−–", "--")


def version_of(line: TextLine) -> int | None:
    """Return the number on a line such as ``tysiac 1``."""
    name, _, number = line.text.partition(" ")
    # With a year after it, the game's name is a title.
    return read_number(number) if fold(name) in GAME and len(number.lstrip("0")) < 4 else None


def check_version(line: TextLine) -> None:
    """Refuse a version that we cannot read."""
    version = version_of(line)
    if not version:
        raise line.error("not_a_record")
    if version > VERSION:
        raise line.error("newer_version", version=version)


def heading_of(line: TextLine) -> str | None:
    """Return the English name of the heading that a line gives, if it gives one."""
    return HEADINGS.get(fold(line.label))


def read_heading(lines: Sequence[TextLine]) -> Game:
    """Return the game before its first deal. The lines may come in any order."""
    given: dict[str, TextLine] = {}
    for line in lines:
        heading = heading_of(line)
        if heading is None:
            raise line.error("unknown_heading", text=line.label or tidy(line.body))
        if heading in given and heading != "rules":
            raise line.error("repeated", text=line.label)
        given[heading] = line
    rules = _read_rules([line for line in lines if heading_of(line) == "rules"])
    names = _read_names(given["names"], rules) if "names" in given else Game(rules).names
    scores = _read_scores(given["scores"], rules) if "scores" in given else None
    dealer = given.get("dealer")
    seat = Players(names).seat(dealer, tidy(dealer.body)) if dealer else 0
    return Game(rules, seat, scores, names)


def _read_rules(lines: Sequence[TextLine]) -> Rules:
    preset, options = Rules(), dict[str, Value]()
    items = [
        (line, word)
        for line in lines
        for word in words(re.sub(" ?= ?", "=", tidy(line.body).lower()))
    ]
    for place, (line, word) in enumerate(items):
        name, equals, value = word.partition("=")
        if equals and name in options:
            raise line.error("repeated", text=name)
        if equals:
            options[name] = _read_option(line, name, value)
        elif place == 0 and fold(name) in PRESET_NAMES:
            preset = Rules.preset(PRESET_NAMES[fold(name)])
        else:
            raise line.error("bad_preset", text=name, allowed=", ".join(PRESETS))
    return Rules.from_options(preset.options() | options)


def _read_option(line: TextLine, name: str, text: str) -> Value:
    if name not in OPTIONS:
        raise line.error("bad_option", text=name, allowed=", ".join(OPTIONS))
    try:
        return parse_option(name, text)
    except ValueError:
        allowed = ", ".join(map(option_text, OPTIONS[name]))
        raise line.error("bad_value", option=name, text=text, allowed=allowed) from None


def _read_names(line: TextLine, rules: Rules) -> tuple[str, ...]:
    names = read_names(line)
    if not all(map(is_text, names)):
        raise line.error("bad_quotes")
    if len(names) != rules.players:
        raise line.error("bad_names", count=rules.players)
    return names


def _read_scores(line: TextLine, rules: Rules) -> list[int]:
    typed = words(line.body.translate(_MINUS_SIGNS))
    scores = [int(word) for word in typed if _SCORE.fullmatch(word)]
    if not len(typed) == len(scores) == rules.players or max(map(abs, scores)) > LARGEST_SCORE:
        raise line.error("bad_scores", count=rules.players)
    return scores
