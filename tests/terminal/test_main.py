"""The entry point that every command shares."""

import subprocess
import sys

import pytest

from tysiac.cli.language import terminal_language
from tysiac.cli.main import main


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["shuffle"], "shuffle"),
        (["serve", "--port", "many"], "--port"),
        (["review"], "FILE"),
        (["link", "--data", "x" * 300], "x" * 300),
        (["link", "--data", "~no-such-user/games"], "no-such-user"),
        (["link", "--players", "9" * 30], "--players"),
        (["link", "--database", "postgresql://127.0.0.1/cards?port=many"], "postgresql://"),
        (["arena", "beginner", "beginner", "--deals", "9" * 12], "--deals"),
    ],
)
def test_a_mistake_is_one_line_on_standard_error(capsys, arguments, words):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    (line,) = err.splitlines()
    assert (out, words.lower() in line.lower()) == ("", True)


def test_a_bad_record_is_explained_in_the_player_s_language(capsys, tmp_path):
    (tmp_path / "partia.txt").write_text("tysiac 1\nscores: 1 2")
    assert main(["play", "--language", "pl", "--file", str(tmp_path / "partia.txt")]) == 2
    assert "Wiersz 2: Potrzebne są 3 wyniki" in capsys.readouterr().err


def test_help_lists_every_command(capsys):
    assert main(["--help"]) == 0
    listed = capsys.readouterr().out.split()
    assert {"serve", "play", "review", "link", "arena", "bench"} <= set(listed)


def test_starting_a_command_imports_nothing_slow():
    code = "import sys, tysiac.cli.main; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not {"numba", "numpy", "fastapi", "sqlalchemy"} & set(run.stdout.split())


def test_the_language_follows_the_first_locale_variable_that_is_set(monkeypatch):
    for name, value in {"LANGUAGE": "", "LC_ALL": "uk_UA.UTF-8", "LANG": "pl_PL"}.items():
        monkeypatch.setenv(name, value)
    assert (terminal_language(None), terminal_language("RU")) == ("uk", "ru")
