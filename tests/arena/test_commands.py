"""`tysiac arena` and `tysiac bench`, with real worker processes."""

import json
import re
import subprocess
import sys

import pytest

from tysiac.bots import LEVELS
from tysiac.cli.main import main

NOISY = """
import random

class Noisy:
    def choose(self, view):
        print("thinking")
        return random.choice(list({str(move) for move in view.legal_moves[:3]}))
"""


@pytest.fixture
def arena(capfd):
    def run(*words):
        assert main(["arena", *map(str, words), "--json"]) == 0
        return json.loads(capfd.readouterr().out)

    return run


@pytest.fixture
def noisy(tmp_path):
    (tmp_path / "noisy.py").write_text(NOISY)
    return f"{tmp_path / 'noisy.py'}:Noisy"


def timeless(result):
    return {key: value for key, value in result.items() if key != "time"}


def test_a_seed_repeats_on_any_number_of_workers_and_after_resuming(arena, noisy, tmp_path):
    match, journal = (noisy, "beginner", "--seed", 5), ("--resume", tmp_path / "kept.jsonl")
    whole = arena(*match, "--deals", 9, "--workers", 2)
    part = arena(*match, "--deals", 4, "--workers", 1, *journal)
    resumed = arena(*match, "--deals", 9, "--workers", 1, *journal)
    assert timeless(resumed) == timeless(whole) != timeless(part)
    assert len(journal[1].read_text().splitlines()) == 1 + 9
    assert arena(*match, "--deals", 4, *journal) == part  # Times too: nothing was played again.


def test_the_report_on_games_is_readable(capfd):
    words = "arena beginner beginner --games 2 --set players=2 --set target=500 --workers 1"
    assert main(words.split()) == 0
    out = capfd.readouterr().out
    assert "Rules          players=2, target=500\n" in out
    assert "A won          1 of 2, 50.0% (9.5% to 90.5%); par is 50.0%\n" in out
    assert re.search(r"A's contracts  made \d+ of \d+", out)
    assert re.search(r"B's decisions  mean [\d.]+ ms, 95% within [\d.]+ ms, longest", out)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("grandmaster club", "no player 'grandmaster': choose beginner, gambler"),
        ("club absent.py:Mine", "cannot read absent.py"),
        ("club mine.py", "as in mine.py:MyPlayer"),
        ("sampler@fast club", "effort is a number above 0"),
        ("club club --deals 5 --games 5", "not both"),
        ("club club --deals 0", "--deals"),
        ("club club --rules french", "standard, polish, russian"),
        ("club club --set players=5", "2, 3, 4"),
        ("club club --set players", "OPTION=VALUE"),
        ("club club --resume no/such/folder/file", "cannot use"),
    ],
)
def test_a_mistake_gets_one_line(capfd, words, cause):
    assert main(["arena", *words.split()]) == 2
    out, err = capfd.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("body", "cause"), [("return 'take 3'", "chose 'take 3'"), ("os._exit(3)", "a worker died")]
)
def test_a_fault_in_a_worker_gets_one_line(capfd, tmp_path, body, cause):
    path = tmp_path / "bad.py"
    path.write_text(f"import os\nclass Bad:\n    def choose(self, view): {body}\n")
    assert main(["arena", f"{path}:Bad", "beginner", "--workers", "1"]) == 2
    (line,) = capfd.readouterr().err.splitlines()
    assert cause in line
    assert "bad.py:Bad" in line


def test_bench_reports_solves_playouts_and_every_player(capfd):
    assert main(["bench", "--deals", "1"]) == 0
    rates = dict(re.findall(r"^(.+?) +([\d,]+) a second", capfd.readouterr().out, re.MULTILINE))
    assert list(rates) == [
        "Solves: can it make 100?",
        "Solves: exact points",
        "Playouts",
        *(f"Decisions: {name}" for name in (*LEVELS, "sampler")),
    ]


def test_naming_an_opponent_does_not_import_numba():
    code = "import sys, tysiac.arena.players as p; p.identity('master'); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "numba" not in run.stdout.split()
