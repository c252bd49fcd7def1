"""The code in a challenge's link: JSON, deflated for size and checksum, in lower-case Base32.

People keep these links, so every later release must read them. Fields are only added at the end.
"""

import base64
import hashlib
import json
import zlib
from dataclasses import astuple, fields
from typing import Any

from tysiac.formats.progress import DEALS_IN_FIVE, DealScore, Five, Rival, rules_for_five
from tysiac.formats.structs import encode, read
from tysiac.refusals import Refusal
from tysiac.rules import OPTIONS, PRESETS, Rules, Value

VERSION = 1
LONGEST_CODE = 2000
LONGEST_FIELD = 100
LARGEST_FIGURE = 9999

_LONGEST_JSON = 4000


def challenge_id(seed: str, rules: dict[str, Value]) -> str:
    """The same for everyone who plays these deals."""
    return hashlib.sha256(json.dumps([seed, rules], sort_keys=True).encode()).hexdigest()[:16]


def code_of(five: Five, name: str) -> str:
    preset, changes = Rules.from_options(five.rules).nearest_preset()
    scores = [astuple(deal.own.score) for deal in five.deals]
    told = [VERSION, five.seed, preset, changes, five.sender, name, five.engine, scores]
    return base64.b32encode(zlib.compress(encode(told).encode(), 9)).decode().rstrip("=").lower()


def read_code(code: str) -> tuple[str, dict[str, Value], Rival]:
    """The seed, the rules, and the sender with their results."""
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


def _read(told: Any) -> tuple[str, dict[str, Value], Rival]:
    version, *rest = told
    if version > VERSION:
        raise Refusal("challenge.newer")
    seed, preset, changes, sender, name, engine, scores, *_ = rest
    seed, preset, changes = read(tuple[str, str, dict[str, Value]], [seed, preset, changes])
    # The checksum holds, so a rule that is unknown here was known where the link was made.
    if preset not in PRESETS or any(v not in OPTIONS.get(k, ()) for k, v in changes.items()):
        raise Refusal("challenge.newer")
    rules = rules_for_five(Rules.preset(preset, **changes))
    names = [field.name for field in fields(DealScore)]
    scores = [dict(zip(names, score, strict=False)) for score in scores]
    rival = read(Rival, {"sender": sender, "name": name, "engine": engine, "scores": scores})
    if not (is_plain(seed) and is_sound_rival(rival, rules)):
        raise ValueError("out of range")
    return seed, rules.changed_options(), rival


def is_plain(text: str) -> bool:
    return len(text) <= LONGEST_FIELD and text.isascii() and text.isprintable()


def is_sound_score(score: DealScore, rules: Rules) -> bool:
    figures = score.contract, score.change, score.net
    return max(map(abs, figures)) <= LARGEST_FIGURE and 0 <= (score.bidder or 0) < rules.players


def is_sound_rival(rival: Rival, rules: Rules) -> bool:
    """All but the name, which is checked as any player's is."""
    return (
        is_plain(rival.sender)
        and is_plain(rival.engine)
        and len(rival.scores) == DEALS_IN_FIVE
        and all(is_sound_score(score, rules) for score in rival.scores)
    )
