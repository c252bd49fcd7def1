"""The code in a challenge or a shared day: JSON, deflated for size and checksum, in Base32.

People keep these links, so every later release must read them. Fields are only added at the end.
"""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import astuple, fields
from typing import Any, NamedTuple

from tysiac.formats.progress import DEALS_IN_FIVE, DayResult, DealScore, Five, Rival, rules_for_five
from tysiac.formats.structs import encode, read
from tysiac.refusals import Refusal
from tysiac.rules import OPTIONS, PRESETS, Rules, Value

VERSION = 1
LONGEST_CODE = 2000
LONGEST_FIELD = 100
LARGEST_FIGURE = 9999
ID_LENGTH = 8
MOST_IDS = 10

_LONGEST_JSON = 4000
_LASTING_ID = re.compile(f"[a-z2-7]{{{ID_LENGTH}}}")
_LAST_SECOND = 10**11


class Signature(NamedTuple):
    """What a shared day tells of its sender, beyond what a challenge does."""

    sent: int
    other_ids: tuple[str, ...]


class Link(NamedTuple):
    """What a code holds."""

    seed: str
    rules: dict[str, Value]
    rival: Rival
    signature: Signature | None
    """Only a shared day has one."""


def challenge_id(seed: str, rules: dict[str, Value]) -> str:
    """The same for everyone who plays these deals."""
    return hashlib.sha256(json.dumps([seed, rules], sort_keys=True).encode()).hexdigest()[:16]


def code_of(five: Five, name: str) -> str:
    return _code(five, five.sender, name)


def day_code_of(five: Five, name: str, ids: Sequence[str], now: float) -> str:
    return _code(five, ids[0], name, int(now), ids[1:MOST_IDS])


def _code(five: Five, sender: str, name: str, *more: object) -> str:
    preset, changes = Rules.from_options(five.rules).nearest_preset()
    scores = [astuple(deal.own.score) for deal in five.deals]
    told = [VERSION, five.seed, preset, changes, sender, name, five.engine, scores, *more]
    return base64.b32encode(zlib.compress(encode(told).encode(), 9)).decode().rstrip("=").lower()


def read_code(code: str) -> Link:
    if len(code) > LONGEST_CODE:
        raise Refusal("challenge.too_long", limit=LONGEST_CODE)
    try:
        return _read(_unpacked(code))
    except (ValueError, TypeError, zlib.error, RecursionError):
        raise Refusal("challenge.damaged") from None


def _unpacked(code: str) -> Any:
    stream = zlib.decompressobj()
    packed = base64.b32decode(code + "=" * (-len(code) % 8), casefold=True)
    text = stream.decompress(packed, _LONGEST_JSON)
    if not stream.eof:
        raise ValueError("cut short")
    return json.loads(text)


def _read(told: Any) -> Link:
    version, *rest = told
    if version > VERSION:
        raise Refusal("challenge.newer")
    seed, preset, changes, sender, name, engine, scores, *more = rest
    seed, preset, changes = read(tuple[str, str, dict[str, Value]], [seed, preset, changes])
    # The checksum holds, so a rule that is unknown here was known where the link was made.
    if preset not in PRESETS or any(v not in OPTIONS.get(k, ()) for k, v in changes.items()):
        raise Refusal("challenge.newer")
    rules = rules_for_five(Rules.preset(preset, **changes))
    names = [field.name for field in fields(DealScore)]
    scores = [dict(zip(names, score, strict=False)) for score in scores]
    rival = read(Rival, {"sender": sender, "name": name, "engine": engine, "scores": scores})
    if "." not in seed or not more:
        if not (is_plain(seed) and is_sound_rival(rival, rules)):
            raise ValueError("out of range")
        return Link(seed, rules.changed_options(), rival, None)
    signature = Signature(*read(tuple[int, tuple[str, ...]], more[:2]))
    if not (
        (seed.partition(".")[2], changes) == (preset, {})
        and is_sound_day(rival, rules)
        and abs(signature.sent) < _LAST_SECOND
        and len(signature.other_ids) < MOST_IDS
        and all(map(is_lasting_id, signature.other_ids))
    ):
        raise ValueError("out of range")
    return Link(seed, rules.changed_options(), rival, signature)


def is_lasting_id(text: str) -> bool:
    return _LASTING_ID.fullmatch(text) is not None


def is_plain(text: str) -> bool:
    return len(text) <= LONGEST_FIELD and text.isascii() and text.isprintable()


def is_sound_score(score: DealScore, rules: Rules) -> bool:
    figures = score.contract, score.change, score.net
    return max(map(abs, figures)) <= LARGEST_FIGURE and 0 <= (score.bidder or 0) < rules.players


def is_sound_day(result: Rival | DayResult, rules: Rules) -> bool:
    """A day can be shared before it is finished."""
    return is_lasting_id(result.sender) and is_sound_rival(result, rules, fewest=1)


def is_sound_rival(rival: Rival | DayResult, rules: Rules, fewest: int = DEALS_IN_FIVE) -> bool:
    """All but the name, which is checked as any player's is."""
    return (
        is_plain(rival.sender)
        and is_plain(rival.engine)
        and fewest <= len(rival.scores) <= DEALS_IN_FIVE
        and all(is_sound_score(score, rules) for score in rival.scores)
    )
