"""Players' names: any text that fits on a seat, in any script, on one line."""

import unicodedata

from tysiac.refusals import Refusal

NAME_LENGTH = 24
# These would turn the text around a name back to front.
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Letters and symbols by Unicode's categories, but drawn as nothing: the Hangul fillers, the blank
# Braille cell, the null notehead, the hieroglyphic blanks, and two placeholders.
_BLANKS = dict.fromkeys(
    (0x115F, 0x1160, 0x3164, 0xFFA0, 0x2800, 0x1D159, 0x13441, 0x13442, 0x303F, 0xFFFC), " "
)
# A letter is made of at most four signs, before they are composed.
_LONGEST_TYPED = 4 * NAME_LENGTH


def is_visible(name: str) -> bool:
    return any(unicodedata.category(letter)[0] in "LNPS" for letter in name.translate(_BLANKS))


def clean_name(text: str) -> str:
    name = " ".join(text.translate(_BLANKS).split())
    # Checked first, since composing a long run of accents takes quadratic time.
    if len(name) > _LONGEST_TYPED:
        raise Refusal("bad_name", limit=NAME_LENGTH)
    name = unicodedata.normalize("NFC", name)
    kinds = {unicodedata.category(letter) for letter in name}
    turns = any(unicodedata.bidirectional(letter) in _DIRECTION_MARKS for letter in name)
    if len(name) > NAME_LENGTH or not is_visible(name) or turns or kinds & {"Cc", "Cs"}:
        raise Refusal("bad_name", limit=NAME_LENGTH)
    return name
