"""Records as people type and save them read the same as a clean file."""

import re
from pathlib import Path

import pytest

from tysiac import Rules, loads

ROOT = Path(__file__).parents[2]
CLEAN = (ROOT / "samples" / "kitchen-table.txt").read_text(encoding="utf-8")
GAME = loads(CLEAN)


def respelled(ranks="A 10 K Q J 9", suits="H D C S", form="{rank}{suit}"):
    rank = dict(zip(("A", "10", "K", "Q", "J", "9"), ranks.split(), strict=True))
    suit = dict(zip("HDCS", suits.split(), strict=True))
    card = r"\b(10|[AKQJ9])([HDCS])\b"
    return re.sub(card, lambda found: form.format(rank=rank[found[1]], suit=suit[found[2]]), CLEAN)


VARIANTS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "bom in text": "\ufeff" + CLEAN,
    "spaces": CLEAN.replace(" ", "   ").replace(":", " :").replace("\n", "  \n  "),
    "no spaces": CLEAN.replace(": ", ":").replace(", ", ","),
    "tabs": CLEAN.replace(" ", "\t"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "semicolons": CLEAN.replace(",", ";"),
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n\n \n"),
    "comments": '# a "title\n' + CLEAN.replace("\n", ' # note: "AH\n# deal\n'),
    "the game's own spelling": CLEAN.replace("tysiac", "Tysiąc"),
    "numbered players": CLEAN.replace("hand Jan", "hand 2").replace("dealer: Zosia", "dealer: 3"),
    "named leaders": CLEAN.replace("AC KC", "ola: AC KC").replace("deal\n", "deal 1:\n"),
    "hands in another order": re.sub(r"(hand Ola.*\n)((?:.*\n){3})", r"\2\1", CLEAN),
    "T for ten": respelled(ranks="A T K Q J 9"),
    "signs": respelled(suits="♥ ♦ ♣ ♠"),
    "hollow signs first": respelled(suits="♡ ♢ ♧ ♤", form="{suit}{rank}"),
    "emoji signs": respelled(suits="❤ ♦ ♣ ♠", form="{rank}{suit}\ufe0f"),
    "polish": respelled(ranks="A 10 K D W 9").replace("pass", "pas"),
    "cyrillic ranks": respelled(ranks="Т 10 К Д В 9"),
    "cyrillic": respelled(ranks="т 10 к д в 9", suits="ч б т п").replace("pass", "Пас"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_reads_the_same(variant):
    assert VARIANTS[variant] != CLEAN
    assert loads(VARIANTS[variant]) == GAME


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_any_letter_case(case):
    game = loads(case(CLEAN.replace("names", "rules: polish Jump_Bids = yes\nnames")))
    assert game.rules == Rules.preset("polish")
    assert game.deals[0].history == GAME.deals[0].history
    assert game.names == tuple(map(case, GAME.names))


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_encodings(mark, encoding):
    assert loads((mark + VARIANTS["cyrillic"]).encode(encoding)) == GAME


def test_a_typographic_minus():
    assert loads("tysiac 1\nscores: −120 +60 0").scores == (-120, 60, 0)


@pytest.mark.parametrize(
    ("name", "scores", "turn"),
    [
        ("kitchen-table", (140, 0, 30), None),
        ("polish-two-players", (240, 80), None),
        ("russian-four-players", (880, 345, 370, 60), 3),
    ],
)
def test_the_samples(name, scores, turn):
    game = loads((ROOT / "samples" / f"{name}.txt").read_bytes())
    assert (game.scores, game.turn) == (scores, turn)


def test_the_manual_shows_a_real_record():
    manual = (ROOT / "docs" / "record.md").read_text(encoding="utf-8")
    assert loads(manual.split("```text\n")[1].split("```")[0]) == GAME
