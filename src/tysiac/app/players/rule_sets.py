"""A player's named sets of rules. They are one entry of the settings, and so travel with them.

The entry is released: each name, with the options that differ from the standard game as a record
writes them, such as ``{"At Grandma's": "bid_step=5 dark_bid=yes"}``.
"""

from collections.abc import Mapping
from itertools import count

from tysiac.formats.settings import Setting
from tysiac.protocol.rule_sets import RuleSet
from tysiac.refusals import Refusal
from tysiac.rules import Rules, option_text, parse_option
from tysiac.table.names import NAME_LENGTH, clean_name

KEY = "ruleSets"
MOST_SETS = 20

Sets = dict[str, Rules]


def checked_rules(options: Mapping[str, object]) -> Rules:
    try:
        return Rules.from_options(options)
    except ValueError as error:
        raise Refusal.caused_by("bad_rules", error) from None


def set_name(typed: str) -> str:
    try:
        return clean_name(typed)
    except Refusal:
        raise Refusal("sets.bad_name", limit=NAME_LENGTH) from None


def read(settings: Mapping[str, Setting]) -> Sets:
    """Raise `ValueError` for an entry that `written` did not write."""
    entry = settings.get(KEY, {})
    if not isinstance(entry, dict) or len(entry) > MOST_SETS:
        raise ValueError("not a list of sets")
    if not all(isinstance(text, str) for text in entry.values()):
        raise ValueError("not a set's rules")
    try:
        return {clean_name(name): _parsed(str(text)) for name, text in entry.items()}
    except Refusal:
        raise ValueError("not a set's name") from None


def written(settings: Mapping[str, Setting], sets: Sets) -> dict[str, Setting]:
    """Put these sets in the settings. A player who has none has no entry."""
    if len(sets) > MOST_SETS:
        raise Refusal("sets.too_many", limit=MOST_SETS)
    others = {name: value for name, value in settings.items() if name != KEY}
    return others | {KEY: {name: _text(rules) for name, rules in sets.items()}} if sets else others


def listed(sets: Sets) -> list[RuleSet]:
    return [
        {"name": name, "options": sets[name].changed_options()}
        for name in sorted(sets, key=str.casefold)
    ]


def merged(ours: Sets, theirs: Sets) -> Sets:
    """Add the rules that we lack under any name. A name that is taken gets a number."""
    both = dict(ours)
    for name, rules in theirs.items():
        if rules not in ours.values():
            both[_free_name(name, both)] = rules
    if len(both) > MOST_SETS:
        raise Refusal("sets.too_many_together", limit=MOST_SETS)
    return both


def _free_name(name: str, taken: Sets) -> str:
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if each not in taken)


def _text(rules: Rules) -> str:
    return " ".join(
        f"{name}={option_text(value)}" for name, value in rules.changed_options().items()
    )


def _parsed(text: str) -> Rules:
    pairs = (word.partition("=") for word in text.split())
    return Rules(**{name: parse_option(name, value) for name, _, value in pairs})
