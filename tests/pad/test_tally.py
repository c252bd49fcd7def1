"""The pad scores as a game does, and points out only what cannot occur."""

import subprocess
import sys
from dataclasses import astuple, replace
from pathlib import Path

import pytest

import tysiac
from tests.support import random_game
from tysiac import Game, Rules
from tysiac.formats.pads import Pad, PadDeal, Start
from tysiac.language import catalogue
from tysiac.pad.questions import questions
from tysiac.pad.sheet import score_sheet
from tysiac.pad.tally import tally
from tysiac.pad.warnings import setup_warnings


def pad(*rows, preset="standard", start=(), **options):
    rules = Rules.preset(preset, **options)
    usual = {"dealer": rules.players - 1, "bidder": 0, "contract": 100, "cards": (100, 20, 0)}
    rows = [PadDeal(**usual | row) for row in rows]
    start = tuple(Start(**each) for each in start)
    return Pad(
        names=Game(rules).names, rules=rules.options(), dealer=0, rows=tuple(rows), start=start
    )


def said(warnings):
    assert all(f"pad.warning.{each.code}" in catalogue("en") for each in warnings)
    return [astuple(each)[:3] for each in warnings]


def written_down(deal):
    outcome = deal.result.outcome
    empty = [seat for seat in deal.active if outcome.tricks[seat] and not outcome.cards[seat]]
    sitting = [outcome.marriages[s] * (s == deal.sitter) for s in range(deal.rules.players)]
    return {
        "dealer": deal.dealer,
        "bidder": outcome.bidder,
        "contract": outcome.contract,
        "conceded": outcome.ending == "conceded",
        "dark": outcome.dark,
        "cards": tuple(map(sum, zip(outcome.cards, sitting, strict=True))),
        "marriages": {str(marriage.suit or "aces"): marriage.seat for marriage in deal.marriages},
        "nines": next(iter(empty), None),
    }


@pytest.mark.parametrize("seed", range(40))
def test_a_real_game_written_down_scores_the_same_and_has_nothing_impossible(seed):
    game = random_game(seed, deals=25, from_zero=True)
    deals = [deal for deal in game.deals if deal.result.outcome.ending != "redeal"]
    scored = tally(pad(*map(written_down, deals), **game.rules.options()))
    assert [each.result.standings for each in scored] == [deal.result.standings for deal in deals]
    assert scored[-1].result.winner == game.winner
    assert [found for each in scored for found in each.warnings if not found.possible] == []


def as_start(standing):
    kept = {name: getattr(standing, name) for name in ("total", "bolts", "attempts", "falls")}
    return Start(**kept, concessions=max(standing.bombs, standing.concessions))


def as_starts(rows):
    return [tuple(map(as_start, standings)) for standings in rows]


@pytest.mark.parametrize("seed", range(20))
def test_a_game_taken_up_from_any_deal_scores_as_the_whole_game_does(seed):
    game = random_game(seed, deals=25, from_zero=True)
    deals = [deal for deal in game.deals if deal.result.outcome.ending != "redeal"]
    whole = pad(*map(written_down, deals), **game.rules.options())
    standings = [each.result.standings for each in tally(whole)]
    for played, before in enumerate(standings[:-1], start=1):
        start = tuple(map(as_start, before))
        rest = replace(whole, rows=whole.rows[played:], start=start, deals_before=played)
        rest = replace(rest, golden_made=any(each.golden_made for each in before))
        taken_up = [each.result.standings for each in tally(rest)]
        assert as_starts(taken_up) == as_starts(standings[played:])
        assert score_sheet(rest)["sheet"][0]["number"] == played + 1
        assert Pad.from_json(rest.to_json()) == rest
        assert {each.code for each in setup_warnings(rest)} <= {"start_won"}


SILENT = {"silence": True, "start": [{"total": -120}, {}, {}]}
UNOPPOSED = {"barrel_unopposed": True, "start": [{"total": 800}, {}, {}]}
LIMITED = {"concede": "bomba_60", "concede_limit": 2, "start": [{"concessions": 2}, {}, {}]}
ON_BARREL = {"preset": "russian", "start": [{"total": 880}, {}, {}]}
WARNINGS = [
    ({}, {"cards": (40, 95, 0)}, ("sum", None, 135)),
    ({"players": 2}, {"cards": (40, 95)}, ("sum", None, 135)),
    ({}, {"contract": 200}, ("no_marriage", 0, 120)),
    ({}, {"contract": 130, "marriages": {"H": 1}}, ("no_marriage", 0, 120)),
    ({}, {"contract": 200, "marriages": {"C": 0}}, ("few_marriages", 0, 180)),
    ({}, {"cards": (100, 15, 0)}, ("sum", None, 115)),
    ({}, {"cards": (100, 19, 1)}, ("points", 2, 1)),
    ({}, {"contract": 90}, ("contract", None, 100)),
    ({}, {"contract": 410}, ("contract", None, 100)),
    ({"golden_round": True}, {"contract": 110}, ("contract", None, 120)),
    ({}, {"contract": 105}, ("step", None, 10)),
    ({}, {"marriages": {"H": 2}}, ("marriage", 2, None)),
    ({}, {"marriages": {"aces": 0}}, ("aces", 0, None)),
    ({"players": 4}, {"cards": (100, 20, 0, 30)}, ("musik", 3, 30)),
    ({}, {"dark": True, "contract": 120}, ("dark", 0, None)),
    ({}, {"conceded": True}, ("concede", 0, None)),
    ({"bid_limit": "none"}, {"contract": 200}, ("few_marriages", 0, 120)),
    (
        {"golden_round": True, "golden_raise": False},
        {"contract": 130, "marriages": {"H": 0}},
        ("golden", None, 120),
    ),
    ({"dark_bid": True, "dark_from": 240}, {"dark": True, "contract": 120}, ("dark", 0, None)),
    ({"players": 4, "sitter_scores": "nothing"}, {"cards": (100, 20, 0, 50)}, ("musik", 3, 50)),
    ({"players": 4, "sitter_scores": "aces_40"}, {"cards": (100, 20, 0, 50)}, ("musik", 3, 50)),
    ({"players": 4, "sitter_scores": "cards"}, {"cards": (100, 20, 0, 118)}, ("musik", 3, 118)),
    (SILENT, {"dealer": 0}, ("silenced", 0, -120)),
    (SILENT | {"forced_opening": False}, {}, ("silenced", 0, -120)),
    (SILENT | {"concede": "rospis"}, {"conceded": True, "contract": 110}, ("silenced", 0, -120)),
    (UNOPPOSED, {"bidder": 1}, ("unopposed", 0, None)),
    (LIMITED, {"conceded": True}, ("concede_limit", 0, 2)),
    (ON_BARREL, {"conceded": True}, ("concede", 0, None)),
]


@pytest.mark.parametrize(("options", "row", "warning"), WARNINGS)
def test_what_cannot_be_right_is_pointed_out(options, row, warning):
    assert said(tally(pad(row, **options))[0].warnings) == [warning]


@pytest.mark.parametrize(
    "row",
    [
        {"contract": 120},
        {"contract": 200, "marriages": {"D": 0}},
        {"contract": 200, "conceded": True},
    ],
)
def test_a_contract_within_reach_or_conceded_is_not_questioned(row):
    assert tally(pad(row, preset="polish"))[0].warnings == ()


@pytest.mark.parametrize(
    ("options", "row"),
    [
        (SILENT, {"contract": 120}),
        (SILENT | {"golden_round": True}, {"dealer": 0, "contract": 120}),
        (UNOPPOSED | {"forced_opening": False}, {"bidder": 1}),
        (LIMITED | {"concede_limit": 3}, {"conceded": True}),
        (ON_BARREL | {"concede_on_barrel": True}, {"conceded": True}),
    ],
)
def test_what_a_house_rule_still_allows_is_not_questioned(options, row):
    assert tally(pad(row, **options))[0].warnings == ()


def test_a_concession_before_the_pad_counts_towards_the_fine():
    written = pad({"conceded": True}, preset="ukrainian", start=[{"concessions": 2}, {}, {}])
    assert score_sheet(written)["totals"] == [-120, 60, 60]


@pytest.mark.parametrize(("made", "totals"), [(False, [0, 0, 0]), (True, [-240, 40, 0])])
def test_a_golden_contract_made_before_the_pad_saves_the_totals(made, totals):
    written = pad({"contract": 120}, golden_round=True, golden_wipe=True)
    assert score_sheet(replace(written, deals_before=2, golden_made=made))["totals"] == totals


def test_the_forms_ask_only_what_the_rules_use():
    def asked(name, preset="standard", **options):
        return questions(Rules.preset(preset, **options))[name]

    assert asked("start", concede_limit=2, barrel_attempts=3, last_stretch=0) == []
    limited = asked("start", "ukrainian", concede_limit=2, target=500)
    assert [(each["kind"], each["most"], each["from_total"]) for each in limited] == [
        ("bolts", 2, None),
        ("bombs", 2, None),
        ("attempts", 2, 380),
    ]
    assert [asked("nines", preset) for preset in ("standard", "russian", "ukrainian")] == [
        False,
        True,
        False,
    ]
    ways = ("aces_40", "cards", "nothing")
    assert [asked("musik", players=4, sitter_scores=way) for way in ways] == [
        "with_marriage",
        "cards",
        None,
    ]
    assert not asked("golden_made", golden_wipe=True)


@pytest.mark.parametrize(
    ("names", "seats"),
    [
        (("Ola", "Jan", "Ola"), [2]),
        (("Ola", "Ola", "Ola"), [1]),
        (("Ola K", " ola  k", "Jan"), [1]),
        (("Jan", "Jo\u0301zek", "JÓZEK"), [2]),
        (("Ola K", "Ola M", "Ola"), []),
    ],
)
def test_a_repeated_name_is_pointed_out_once(names, seats):
    found = list(setup_warnings(replace(pad(), names=names)))
    assert said(found) == [("same_name", seat, None) for seat in seats]


@pytest.mark.parametrize(
    ("options", "total", "expected"),
    [
        ({"target": 500}, 500, [("start_won", 1, 500)]),
        ({}, 435, [("start_step", 1, 10)]),
        ({"preset": "russian"}, 900, [("start_barrel", 1, 880)]),
        ({"preset": "russian"}, -435, []),
        ({"concede": "rospis_half"}, 55, []),
    ],
)
def test_a_starting_total_that_cannot_occur_is_pointed_out(options, total, expected):
    assert said(list(setup_warnings(pad(start=[{}, {"total": total}, {}], **options)))) == expected


def counts(written):
    found = score_sheet(written)["counts"]
    assert all(f"pad.count.{each['kind']}" in catalogue("en") for each in found)
    return {each["kind"]: (each["limit"], each["seats"]) for each in found}


def test_bolts_concessions_attempts_and_falls_are_counted():
    start = [{"concessions": 1}, {"total": 880, "falls": 1}, {"bolts": 1}]
    written = pad({}, {"conceded": True}, preset="russian", barrel_resets=True, start=start)
    assert counts(written) == {
        "bolts": (3, [(2, 2)]),
        "concessions": (None, [(0, 2)]),
        "attempts": (3, [(1, 2)]),
        "falls": (3, [(1, 1)]),
    }


def test_only_what_the_rules_keep_is_counted():
    start = [{"bolts": 2, "concessions": 1}, {"total": 800, "attempts": 2, "falls": 1}, {}]
    assert counts(pad()) == {}
    assert counts(pad(start=start)) == {"barrel": (None, [(1, 0)])}
    assert counts(pad({"conceded": True}, preset="polish")) == {"bombs": (None, [(0, 1)])}
    assert counts(pad(**LIMITED)) == {"bombs": (2, [(0, 2)])}
    assert counts(pad(**SILENT)) == {"silenced": (None, [(0, 1)])}


def test_a_trick_of_nines_allows_a_marriage_and_saves_a_bolt():
    (scored,) = tally(pad({"marriages": {"S": 2}, "nines": 2}, preset="russian"))
    assert (scored.warnings, scored.result.standings[2][:2]) == ((), (40, 0))


def test_rows_after_the_end_are_kept_but_not_counted():
    big = {"contract": 280, "marriages": {"H": 0, "D": 0}}
    *_, won, late = tally(pad(big, big, big, target=500))
    assert (won.result.winner, late.result.standings) == (0, won.result.standings)
    assert said(late.warnings) == [("after_end", None, None)]
    sheet = score_sheet(pad(big, big, big, target=500))["sheet"]
    assert [row["uncounted"] for row in sheet] == [False, False, True]


def test_the_pad_needs_only_the_standard_library():
    source = str(Path(tysiac.__file__).parents[1])
    code = f"import sys; sys.path.append({source!r}); import tysiac.pad.sheet"
    subprocess.run([sys.executable, "-IS", "-c", code], check=True)
