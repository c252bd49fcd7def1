"""Reads the top of a record: its version, rules, names, scores and first dealer."""

import re
from collections.abc import Sequence

from tysiac.game import LARGEST_SCORE, Game, is_text
from tysiac.record.lines import Line, tidy
from tysiac.record.names import HEADINGS, read_names, read_seat
from tysiac.record.notation import words
from tysiac.rules import OPTIONS, PRESETS, Rules, Value, option_text, parse_option

VERSION = 1

_FIRST_LINE = re.compile(r"tysi(?:a|ą|a\u0328)c ([0-9]{1,9})")
_SCORE = re.compile(r"[-+]?[0-9]{1,100}")
_MINUS_SIGNS = str.maketrans("−–", "--")


def check_version(line: Line) -> None:
    """Refuse a first line that is not that of a record which we can read."""
    found = _FIRST_LINE.fullmatch(tidy(f"{line.label} {line.body}").lower())
    if not found or int(found[1]) < 1:
        raise line.error("not_a_record")
    if int(found[1]) > VERSION:
        raise line.error("newer_version", version=int(found[1]))


def read_heading(lines: Sequence[Line]) -> Game:
    """Return the game before its first deal. The lines may come in any order."""
    given: dict[str, Line] = {}
    for line in lines:
        heading = line.label.lower()
        if heading not in HEADINGS:
            raise line.error("unknown_heading", text=line.label or tidy(line.body))
        if heading in given and heading != "rules":
            raise line.error("repeated", text=line.label)
        given[heading] = line
    rules = _read_rules([line for line in lines if line.label.lower() == "rules"])
    names = _read_names(given["names"], rules) if "names" in given else Game(rules).names
    scores = _read_scores(given["scores"], rules) if "scores" in given else None
    dealer = given.get("dealer")
    return Game(rules, read_seat(dealer, tidy(dealer.body), names) if dealer else 0, scores, names)


def _read_rules(lines: Sequence[Line]) -> Rules:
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
        elif place == 0 and name in PRESETS:
            preset = Rules.preset(name)
        else:
            raise line.error("bad_preset", text=name, allowed=", ".join(PRESETS))
    return Rules.from_options(preset.options() | options)


def _read_option(line: Line, name: str, text: str) -> Value:
    if name not in OPTIONS:
        raise line.error("bad_option", text=name, allowed=", ".join(OPTIONS))
    try:
        return parse_option(name, text)
    except ValueError:
        allowed = ", ".join(map(option_text, OPTIONS[name]))
        raise line.error("bad_value", option=name, text=text, allowed=allowed) from None


def _read_names(line: Line, rules: Rules) -> tuple[str, ...]:
    names = read_names(line)
    if not all(map(is_text, names)):
        raise line.error("bad_quotes")
    if len(names) != rules.players:
        raise line.error("bad_names", count=rules.players)
    return names


def _read_scores(line: Line, rules: Rules) -> list[int]:
    typed = words(line.body.translate(_MINUS_SIGNS))
    scores = [int(word) for word in typed if _SCORE.fullmatch(word)]
    if not len(typed) == len(scores) == rules.players or max(map(abs, scores)) > LARGEST_SCORE:
        raise line.error("bad_scores", count=rules.players)
    return scores
