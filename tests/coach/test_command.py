"""`tysiac review`."""

import json
from pathlib import Path

import pytest

from tysiac.cli.main import main

SAMPLE = Path(__file__).parents[2] / "samples" / "kitchen-table.txt"
UNFINISHED = """tysiac 1
names: Ola, Jan, Zosia
dealer: Zosia
deal
hand Ola: AH KH QH JH AC 10C 9S
hand Jan: 10H AD KD JD KC QS JS
hand Zosia: 9H 10D QD QC 9C AS KS
musik: 10S JC 9D
bid 120, pass, pass
give KH QH
"""


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text(UNFINISHED, encoding="utf-16")
    return str(path)


def test_json_is_all_that_standard_output_gets(capsys):
    assert main(["review", str(SAMPLE), "--json", "--language", "en"]) == 0
    printed = capsys.readouterr()
    report = json.loads(printed.out)
    assert [player["name"] for player in report["players"]] == ["Ola", "Jan", "Zosia"]
    first = report["players"][0]["decisions"][0]
    assert (first["deal"], first["ply"], first["move"]) == (1, 0, "bid 100")
    assert len(report["chances"]) == 2
    assert "Reviewing deal 1 of 1" in printed.err


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ("Gifts:", "Blunder", "Better:", "heart marriage is worth 100", "Lessons")),
        ("uk", ("Груба помилка", "Краще:")),
    ],
)
def test_text_names_the_mistake_and_the_better_move(record, capsys, language, words):
    assert main(["review", record, "--player", "ola", "--language", language]) == 0
    printed = capsys.readouterr().out
    assert all(word in printed for word in words)
    assert "Jan" not in printed


def test_json_says_why_of_marked_moves_in_the_chosen_language(record, capsys):
    assert main(["review", record, "--json", "--player", "Ola", "--language", "pl"]) == 0
    *others, gifts = json.loads(capsys.readouterr().out)["players"][0]["decisions"]
    assert (gifts["grade"], gifts["theme"]) == ("blunder", "keep_marriage")
    assert (
        gifts["why"][0] == "Zatrzymaj K♥ D♥: meldunek kierowy jest wart 100, ale tylko w komplecie."
    )
    assert all(("why" in each) == (each["grade"] not in ("best", "good")) for each in others)


def test_each_game_of_a_file_is_reviewed(tmp_path, capsys):
    path = tmp_path / "evening.txt"
    path.write_text(UNFINISHED + UNFINISHED.replace("Ola", "Ewa"), encoding="utf-8")
    assert main(["review", str(path), "--json", "--player", "1"]) == 0
    games = json.loads(capsys.readouterr().out)["games"]
    assert [game["players"][0]["name"] for game in games] == ["Ola", "Ewa"]
    assert main(["review", str(path), "--player", "ewa", "--language", "en"]) == 0
    assert capsys.readouterr().out.startswith("Game 2 of 2\n")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (UNFINISHED.replace("10H", "AH"), [], "line 6: AH is dealt twice"),
        ("tysiac 1\n", [], "holds no deal"),
        ("#" * 1_000_001, [], "over 1 MB"),
        (UNFINISHED, ["--player", "Basia"], "'Basia' is not one player's name"),
    ],
    ids=["twice", "empty", "large", "player"],
)
def test_a_mistake_gets_one_line_and_status_2(tmp_path, capsys, text, options, cause):
    (tmp_path / "bad.txt").write_text(text, encoding="utf-8")
    assert main(["review", str(tmp_path / "bad.txt"), *options]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)
