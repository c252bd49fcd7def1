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
    "a title with a lone quote": 'Piątek: „u Oli", 19:30\nTysiąc 2024\n' + CLEAN,
    "a title under the version": CLEAN.replace("names", "Take two, at home\nnames"),
    "captions": CLEAN.replace("bid 100", "auction: bid 100").replace("AC KC", "trick 1: AC KC"),
    "colons after verbs": CLEAN.replace("give", "gifts:").replace("contract", "contract:"),
    "names among the moves": CLEAN.replace("bid 100, bid 110,", "Ola: 100, Jan 110, Zosia:"),
    "a gift to a line": CLEAN.replace("give 9S 9D", "give Zosia: 9D\ngive Jan: 9S"),
    "one gift named": CLEAN.replace("give 9S 9D", "give 9D -> 3, 9S"),
    "an empty suit": CLEAN.replace("AH KH QH JH AC 10C 9S", "♥ A K Q J ♦ - ♣ A 10 ♠ 9"),
    "suits run together": CLEAN.replace("AH KH QH JH AC 10C 9S", "♥AKQJ♣A10♠9"),
    "suits by letter": CLEAN.replace("AH KH QH JH AC 10C 9S", "H: AKQJ, C: AT, S: 9"),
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


@pytest.mark.parametrize(
    "name",
    ["Кон", "Кон 1", "Gracze", "Прикуп", "Ręka Jana", "Déal", "Trick 1", "As", "Pass", "Contract"],
)
def test_a_name_outranks_a_word_of_the_record(name):
    record = CLEAN.replace("AC KC", "Ola: AC KC").replace("bid 100", "Ola: bid 100")
    assert loads(record.replace("Ola", name)).deals == GAME.deals


def test_an_unknown_musik_is_the_rest_of_the_pack():
    assert loads(CLEAN.replace("10S JC 9D", "? ? ?")) == loads(
        CLEAN.replace("10S JC 9D", "9D JC 10S")
    )


def test_an_apostrophe_still_tells_two_names_apart():
    assert loads(CLEAN.replace("Ola", "O'Neil").replace("Jan", "O’Neil")).deals == GAME.deals


@pytest.mark.parametrize(
    ("calls", "bids"),
    [("bid 110, pass", (110, 0, 0)), ("Ola: 110", (110, 0, 0)), ("Jan: 110", (100, 110, 0))],
)
def test_whose_the_first_call_is(calls, bids):
    assert loads(CLEAN.partition("bid 100")[0] + calls).deals[0].bids == bids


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
