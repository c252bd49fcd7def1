"""What `dumps` writes, `loads` gives back."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.record.test_script import read_in_full
from tests.support import dealt, play, positions
from tysiac import Game, RecordError, Rules, dumps, loads, shuffled
from tysiac.game import with_deals
from tysiac.record import MAX_BYTES, writer
from tysiac.rules import OPTIONS, PRESETS

AWKWARD = [
    "",
    " ",
    "2",
    "deal",
    "Musik 1",
    "hand Ola",
    "names",
    "Кон 2",
    "gracze",
    "karty",
    "a: b",
    '"',
    "#",
    "Ola",
    "OLA",
    "\\",
    "Tom and Jerry",
    "and Ola",
    "Jaś i Małgosia",
    "Иван и Марья",
    "i",
    "Anna-Maria",
    "Ola.",
    "musik.",
    "hand Ola.",
    "„Ola”",
    '„Ola"',
    "{Ola}",
    "Wynik",
    "total",
    "plays",
]
NAME = st.text(st.characters(exclude_categories=["Cs"])) | st.sampled_from(AWKWARD)


@given(st.tuples(NAME, NAME, NAME))
@example(("x\ndeal\nhand 1: AH", "a, b; c", "\u2028\U000e0001\ufeff"))
@example(("Zosia", "zosia", "Player 1"))
def test_any_names_stay_text(names):
    game = play(dealt(names=names), "bid 100, pass")
    record = dumps(game)
    assert all(line.isprintable() for line in record.split("\n"))
    assert loads(record.encode()) == read_in_full(record) == game


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_record_may_stop_at_any_move(players):
    for game in positions(players, Rules.preset("russian", players=players), deals=2):
        assert loads(dumps(game)) == read_in_full(dumps(game)) == game


def test_a_game_too_long_for_the_usual_form_is_written_briefly_or_not_at_all(monkeypatch):
    game = list(positions(1, Rules(), deals=5, from_zero=True))[-1]
    monkeypatch.setattr(writer, "_ROOM", len(dumps(game).encode()) - 1)
    brief = dumps(game)
    assert loads(brief) == game
    monkeypatch.setattr(writer, "_ROOM", len(brief.encode()) - 1)
    with pytest.raises(RecordError, match="1 MB"):
        dumps(game)


def test_a_thousand_of_the_longest_deals_fit():
    game = dealt("KH QH", "KD QD", "KC QC", rules=Rules(bid_step=5))
    game = play(game, ",".join(f"bid {bid}" for bid in range(100, 405, 5)))
    while game.turn is not None:
        game = game.play(game.legal_moves[0])
    assert len(dumps(with_deals(game, game.deals * 1000)).encode()) <= MAX_BYTES


def test_a_long_name_is_written_once():
    game = Game(names=["Я" * 100_000, "Jan", "Ola"]).deal(shuffled(1)).play("bid 100")
    assert dumps(game).count("Я") == 100_000
    assert loads(dumps(game)) == game


@pytest.mark.parametrize("preset", PRESETS)
def test_a_record_names_a_preset_and_what_differs_from_it(preset):
    assert dumps(Game(Rules.preset(preset))).splitlines()[1] == f"rules: {preset}"
    changed = Rules.preset(preset, players=2, silence=True)
    assert dumps(Game(changed)).splitlines()[1] == f"rules: {preset} players=2 silence=yes"
    for name, values in OPTIONS.items():
        for game in (Game(Rules.preset(preset, **{name: value})) for value in values):
            assert loads(dumps(game)) == game


@pytest.mark.parametrize(
    "line", ["rules: Ukrainian", "zasady: ukrainskie", "правила: украинские", "Правила: українські"]
)
def test_the_ukrainian_preset_and_later_options_are_read_as_typed(line):
    game = loads(f"{line}, Fine = 100; silence=YES concede_limit=2")
    assert game.rules == Rules.preset("ukrainian", fine=100, silence=True, concede_limit=2)


def test_a_title_that_the_first_release_skipped_is_still_a_title():
    assert loads("Ukrainian Cup\nnames: Ola, Jan, Ewa").rules == Rules()
    for line in ("Ukrainian", "українські правила"):
        with pytest.raises(RecordError, match="line 1"):
            loads(f"{line}\nnames: Ola, Jan, Ewa")


def test_a_deal_is_written_a_trick_to_a_line():
    game = dealt("AH 10H KH QH JH 9H AD", names=("Ola", "Jan", "<b>"), scores=(10, -20, 0))
    game = play(game, "bid 100, pass, pass, give 9H JH, contract 100, AH, 9H, JH, marriage QH")
    assert dumps(game).partition("names")[2].splitlines() == [
        ': Ola, Jan, "<b>"',
        "scores: 10, -20, 0",
        "dealer: 3",
        "",
        "deal 1",
        "hand Ola: AH 10H KH QH JH 9H AD",
        "hand Jan: 10D KD QD JD 9D AC 10C",
        "hand 3: KC QC JC 9C AS 10S KS",
        "musik: QS JS 9S",
        "Ola: bid 100",
        "Jan: pass",
        "3: pass",
        "Ola: give 9H JH",
        "Ola: contract 100",
        "Ola: AH, 9H, JH",
        "Ola: marriage QH",
    ]
