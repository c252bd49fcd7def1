"""Records as people type and save them read the same as a clean file."""

import re
from pathlib import Path

import pytest

from tysiac import Rules, loads
from tysiac.record import read_games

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
    "a raise in Polish": CLEAN.replace("contract", "Ola podnosi do"),
    "and": CLEAN.replace("Jan, Zosia", "Jan oraz Zosia").replace("9S 9D  ", "9S and 9D"),
    "a comma before and": CLEAN.replace("Jan, Zosia", "Jan, and Zosia"),
    "and everywhere": CLEAN.replace("Ola, Jan, Zosia", "Ola и Jan и Zosia"),
    "dashes between names": CLEAN.replace("Ola, Jan, Zosia", "Ola – Jan – Zosia"),
    "spaces between names": CLEAN.replace("Ola, Jan, Zosia", "Ola Jan Zosia"),
    "quoted names": CLEAN.replace("Ola, Jan, Zosia", '«Ola», „Jan" i „Zosia".'),
    "quotes elsewhere": CLEAN.replace("hand Ola", "hand „Ola”").replace("AC KC", '"Ola" AC KC'),
    "a stop on every line": re.sub(r"(?m)(?<=\w)$", ".", CLEAN),
    "marks": re.sub(r"\b(JC|9H|KS|pass|140)\b", r"\1?!", CLEAN).replace("10S AD", "10S (!) AD"),
    "remarks": CLEAN.replace("AC KC", "{1: a start}\nAC {AH?} KC").replace("140", "140 // brave"),
    "hyphens": re.sub("(?<=[HDCS]) (?=[19AKQJ])", "-", CLEAN).replace(", bid ", "-"),
    "arrows": CLEAN.replace("AC KC 9C", "AC→KC > 9C")
    .replace("JC JD QD", "JC+JD.QD")
    .replace("KH QS KS", "K♥Q♠K♠"),
    "numbered names": CLEAN.replace("Ola, Jan, Zosia", "1. Ola, 2. Jan, 3. Zosia"),
    "slashes": re.sub("(?<=[HDCS]) (?=[19AKQJ])", "/", CLEAN),
    "bullets and rules": CLEAN.replace("AC KC", "-----\n* AC KC").replace("AH 10H", "-AH 10H"),
    "the version last": CLEAN.replace("tysiac 1\n", "").replace("deal\n", "tysiac 1\ndeal\n"),
    "the winning bid said": CLEAN.replace("give", "Ola gra za 120\nOla takes the musik\ngive"),
    "who takes a trick": CLEAN.replace("KC 9C\n", "KC 9C -> Ola, 15 pts\n"),
    "a running total": CLEAN.replace("AH 10H 9H", "AH 10H 9H (36)"),
    "who plays a card": CLEAN.replace("AC KC", "Ola leads AC, Jan plays KC,"),
}
VARIANTS |= {
    contract: CLEAN.replace("contract 140", contract)
    for contract in (
        "Ola грає 140",
        "Ola plays: 140",
        "Ola: plays for 140",
        "Ola declares 140",
        "Kontrakt: Ola, 140",
        "заказ — 140",
        "contract=140",
        "Ola podbija do 140",
    )
}
VARIANTS |= {
    trick: CLEAN.replace("marriage QH 9S 9D", trick)
    for trick in (
        "QH(100) 9S 9D",
        "QH [100] 9S 9D (3)",
        "QH+100 9S 9D",
        "QH {100} 9S 9D",
        "QH // marriage\n9S 9D",
        "marriage QH 9S 9D {a fine marriage, worth 100}",
        "D kier (meldunek kier) 9S 9D",
        "QH - 100 - 9S - 9D",
        "(100) QH 9S 9D",
        "QH (marriage 100) 9S 9D",
        "QH 9S 9D (100)",
        "QH 9S 9D +103",
        "QH 9S 9D meldunek",
        "QH 9S 9D (хвалю 100)",
        "marriage QH 9S 9D (100)",
        "Ola melduje 100\nQH 9S 9D",
        "Ola declares marriage in hearts: QH 9S 9D",
    )
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_reads_the_same(variant):
    assert VARIANTS[variant] != CLEAN
    assert loads(VARIANTS[variant]) == GAME


def test_a_remark_on_something_else_may_stand_by_a_lead_that_does_not_declare():
    plain = CLEAN.replace("marriage QH", "QH")
    assert loads(plain.replace("QH 9S 9D", "QH {she forgot, and is 40 short} 9S 9D")) == loads(
        plain
    )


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


@pytest.mark.parametrize(
    "scores",
    [
        "−120 +60 0",
        "–120/60/0",
        "-120-60-0",
        "- 120, 60, 0.",
        "Jan 60, Zosia 0 and Ola -120",
        "Zosia: 0; Ola: - 120; Jan: 60",
        "Ola — -120, Jan — 60, Zosia — 0",
        "Jan=60 Ola=−120 Zosia=0",
        "60 for Jan, -120 for Ola, 0 for Zosia",
        "2: 60, 1: -120, 3: 0",
    ],
)
def test_starting_scores(scores):
    assert loads(f"scores: {scores}\nnames: Ola, Jan, Zosia").scores == (-120, 60, 0)


def test_rules_above_the_version_are_the_games_own():
    record = "Zasady: polskie.\n" + CLEAN
    assert [game.rules for game in read_games(record * 2)] == [Rules.preset("polish")] * 2


@pytest.mark.parametrize(
    "name", ["Tom and Jerry", "Jan Jr.", "„Lis”", "As-Pik", "{x}", "Wynik", "Karo"]
)
def test_a_name_that_is_used_as_it_is_listed_keeps_every_sign(name):
    record = CLEAN.replace("AC KC", "Ola: AC KC").replace("AH 10H", "Ola AH 10H")
    record = record.replace("QH 9S 9D", "QH, Jan 9S 9D").replace("Jan", "Pik")
    game = loads(f"{record}Ola 140, Pik 0, Zosia 30".replace("Ola", name))
    assert (game.names[0], game.deals) == (name, GAME.deals)


@pytest.mark.parametrize("title", ["Gra 2", "12-05-2024", "Jan 2024", "100-lecie", "Bomba!"])
def test_a_title_between_games_is_no_move_and_no_result(title):
    assert read_games(f"{title}\n{CLEAN}" * 2) == [GAME, GAME]


@pytest.mark.parametrize(("last", "moves"), [("Ola plays 140", 7), ("A♣-K♣-9♣", 10)])
def test_a_last_move_is_not_taken_for_the_next_games_title(last, moves):
    first, _ = read_games(f"{CLEAN.partition('contract')[0]}{last}\n{CLEAN}")
    assert len(first.deals[0].history) == moves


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
    manual = (ROOT / "docs" / "developing" / "record.md").read_text(encoding="utf-8")
    assert loads(manual.split("```text\n")[1].split("```")[0]) == GAME
