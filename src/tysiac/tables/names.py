"""Players' names: any text that fits on a seat, in any script, on one line."""

import unicodedata

from tysiac.tables.refusal import Refusal

NAME_LENGTH = 24
# These would turn the text around a name back to front.
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    kinds = {unicodedata.category(letter) for letter in name}
    turns = any(unicodedata.bidirectional(letter) in _DIRECTION_MARKS for letter in name)
    visible = any(kind[0] in "LNPS" for kind in kinds)
    if len(name) > NAME_LENGTH or not visible or turns or kinds & {"Cc", "Cs"}:
        raise Refusal("bad_name", limit=NAME_LENGTH)
    return name
