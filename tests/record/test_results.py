"""A closing result is checked against the score, and a difference comes with its likely cause."""

import pickle
import random
import re

import pytest

from tests.record.by_hand import Scribe
from tests.record.test_by_hand import named_game
from tests.record.test_typed import CLEAN, GAME
from tysiac import RecordError, dumps, loads
from tysiac.cli.main import main
from tysiac.language import LANGUAGES, translate
from tysiac.language.words import record_error_text
from tysiac.record import read_games
from tysiac.record.errors import LIKELY

CARRIED = CLEAN.replace("dealer", "scores: 100 -50 0\ndealer")
FORGOTTEN = CLEAN.replace("marriage ", "")
RESULTS = [
    "Result: Ola 140, Jan 0, Zosia 30",
    "Zosia 30, Ola +140 i Jan 0.",
    "Итого: Ola — 140, Jan — 0, Zosia — 30",
    "Підсумок 140/0/30",
    "scores: 140:0:30",
    "Po pierwszym rozdaniu: Jan 0, Ola 140, Zosia 30",
    "Score after deal 1: 140 - 0 - 30",
    "Wynik:\nOla: 140\nJan: 0\nZosia: 30",
    "Ola 140\nJan 0\nZosia 30",
    "Ola 140 (188), Jan 0 (0), Zosia 30 (32)",
    "1: 140 (+140), 2: 0 (+0), 3: 30 (+30)",
]


def error_from(record):
    with pytest.raises(RecordError) as raised:
        read_games(record)
    return raised.value


@pytest.mark.parametrize("after", ["", f"Rematch\n{CLEAN}"], ids=["last", "before a game"])
@pytest.mark.parametrize("result", [*RESULTS, "140 0 30"])
def test_a_result_is_accepted_only_if_it_is_right(result, after):
    assert read_games(f"{CLEAN}{result}\n{after}")[0] == GAME
    error = error_from(f"{CLEAN}{result.replace('30', '40')}\n{after}")
    assert error.line == 21 + result.count("\n")
    assert "Zosia has 40 here, but the moves give 30" in str(error)


@pytest.mark.parametrize(
    "result", ["240 -50 30", "+140 0 +30", "240 (+140), -50 (0), 30 (+30)", "Ola +140 = 240"]
)
def test_a_result_may_give_the_totals_or_the_deals_scores(result):
    assert loads(f"{CARRIED}Result: {result}").scores == (240, -50, 30)


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ("250 -50 30", "has 250 here, but the moves give 240"),
        ("240 -50 20", "has 20 here, but the moves give 30"),
        ("150 0 30", "has 150 here, but the moves give 140"),
        ("Ola 240 (+120)", "has 120 here, but the moves give 140"),
        ("188 0 32", "has 188 here"),
    ],
)
def test_a_wrong_result_is_held_to_the_nearer_of_them(result, words):
    assert words in str(error_from(f"{CARRIED}Result: {result}"))


def test_points_may_be_those_taken_in_play():
    assert loads(f"{CLEAN}Punkty: 188 0 32") == GAME


SLIPS = [
    (FORGOTTEN + RESULTS[0], "marriage", "give -140. It would fit if QH on line 15 declared"),
    (CLEAN + "Result: 30 140 0", "order", "another order"),
    (CLEAN.replace("contract 140", "") + RESULTS[0], "contract", "of 140, but the record's is 120"),
    (CARRIED.replace("100 -50 0", "0 0 850") + "Result: 140 0 880", "rules", "last_stretch=0"),
]


@pytest.mark.parametrize(("record", "likely", "words"), SLIPS, ids=[slip[1] for slip in SLIPS])
def test_the_likely_cause_is_named_in_every_language(record, likely, words):
    error = pickle.loads(pickle.dumps(error_from(record)))
    assert (error.reason, error.details["likely"]) == ("wrong_result", likely)
    assert words in str(error)
    for language in LANGUAGES:
        cause = translate(language, f"record.likely.{likely}", **error.details)
        assert record_error_text(language, error).endswith(f". {cause}")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "write 'marriage QH'"),
        ("pl", "wpisz „meldunek QH”"),
        ("ru", "напишите «хвалю QH»"),
        ("uk", "напишіть «мар’яж QH»"),
    ],
)
def test_review_says_what_to_write_and_that_mends_the_record(tmp_path, capsys, language, words):
    (file := tmp_path / "game.txt").write_text(FORGOTTEN + RESULTS[0], encoding="utf-8")
    assert main(["review", str(file), "--language", language]) == 2
    assert words in capsys.readouterr().err
    advised = words.partition(" ")[2][1:-1]
    assert loads(CLEAN.replace("marriage QH", advised) + RESULTS[0]) == GAME


def test_every_likely_cause_is_among_the_slips():
    assert {likely for _, likely, _ in SLIPS} == LIKELY.keys()


def test_no_cause_is_made_up():
    assert "likely" not in error_from(FORGOTTEN + "Result: 140 20 30").details


@pytest.mark.parametrize("comment", ["# totals: 140 0 30", "# Ola: 140 (+140), Jan: 0 (+0)"])
def test_a_comment_is_never_checked(comment):
    assert loads(FORGOTTEN + comment).scores == (-140, 0, 30)


def test_no_forgotten_marriage_changes_a_checked_score():
    """The writer's own totals, without their #, are a result."""
    blamed = 0
    for game in map(named_game, range(60)):
        record = re.sub("# winner.*|# ", "", dumps(game))
        assert loads(record) == game
        for found in re.finditer(r"\bmarriage (\w+[HDCS])\b", record):
            try:
                forgotten = loads(record[: found.start()] + record[found.start(1) :])
                assert forgotten.scores == game.scores
            except RecordError as error:
                assert error.details["likely"] == "marriage"  # noqa: PT017 - either may happen
                blamed += error.details["lead"] == found[1]
    assert blamed > 20


def test_a_result_settles_whose_the_first_call_was():
    deal = CLEAN.partition("bid 100")[0].replace("names", "rules: russian\nnames")
    record = f"{deal}110, pass, pass, concede\n"
    assert error_from(record).reason == "unclear_opening"
    assert loads(record + "Ola 60, Jan -110, Zosia 60").deals[0].bidder == 1


def test_any_result_with_one_figure_changed_is_refused():
    for seed in range(40):
        game, rng = named_game(seed), random.Random(seed)
        result = Scribe(rng, game).result(game.deals[-1].result)
        figure = rng.choice(list(re.finditer("[0-9]+", result)))
        wrong = f"{result[: figure.start()]}{int(figure[0]) + 1}{result[figure.end() :]}"
        assert error_from(dumps(game) + wrong).reason == "wrong_result", wrong
