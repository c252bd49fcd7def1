"""A score pad as it is stored: what is written on it, and the versions that it has been."""

import json
from dataclasses import replace
from typing import NamedTuple, Self

from tysiac.formats.pads import Pad
from tysiac.formats.versions import version_after, versions_of

MOST_ROWS = 300
MOST_PAST = 400
"""A copy from further back is no longer recognised, and so is kept beside the pad."""


class KeptPad(NamedTuple):
    """`past` tells an earlier copy from one that was changed elsewhere, whatever the clocks say."""

    pad: Pad
    past: tuple[str, ...]
    """Oldest first. It is empty if the pad was last written by release 1.1.0 or before."""

    @classmethod
    def new(cls, pad: Pad, pad_id: str) -> Self:
        return cls(pad, (version_after("", pad_id),))

    @classmethod
    def read(cls, body: str) -> Self:
        return cls(Pad.from_json(body), tuple(json.loads(body).get("past", ())))

    def body(self) -> str:
        return self.pad.to_json(past=self.past)

    def versions(self) -> list[str]:
        """Its own is the last. A pad with no past is taken to have grown a row at a time."""
        pad = replace(self.pad, rules=self.pad.house_rules.changed_options())
        if self.past:
            return [*self.past, version_after(self.past[-1], pad.to_json())]
        empty = replace(pad, rows=(), next_dealer=None).to_json()
        dealer = [] if pad.next_dealer is None else [str(pad.next_dealer)]
        return versions_of([empty, *map(repr, pad.rows), *dealer])

    def changed_to(self, pad: Pad) -> "KeptPad":
        return KeptPad(pad, tuple(self.versions()[-MOST_PAST:]))
