"""Progress and links from release 1.1.0, which every later one must open. Never edit these."""

import gzip
import json
from pathlib import Path

from tests.app.client import saved
from tests.app.practice.playing import play, sit
from tysiac.protocol.coach import GetSteps
from tysiac.protocol.fives import GetCalendar, GetChallenges, GetFive, OpenChallenge, PlayFive
from tysiac.protocol.puzzles import GetNextPuzzle, GetPuzzle, GetPuzzleProgress
from tysiac.protocol.saves import LoadGames

FOLDER = Path(__file__).parents[1] / "released"
SAVED = FOLDER / "1.1.0.tysiac"
HELD = json.loads((FOLDER / "1.1.0.json").read_bytes())
"""What the file and the link held."""
CHALLENGE = HELD["challenge"]["code"]


def covers(new, old):
    """Whether all of the old JSON is in the new, which may have more fields."""
    if isinstance(old, dict):
        return all(covers(new[name], part) for name, part in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(covers, new, old))
    return new == old


def progress_in(file):
    lines = gzip.decompress(file).splitlines()
    return [json.loads(line) for line in lines if line.startswith(b'{"progress"')]


def test_the_saved_file_opens_whole(me):
    assert covers(me.ask(LoadGames(SAVED.read_bytes())), HELD["loaded"])
    assert covers(progress_in(saved(me)), progress_in(SAVED.read_bytes()))
    five = "2026-12-31.polish"
    assert covers(me.ask(GetFive(five))["rows"], HELD["rows"])
    assert me.ask(GetSteps(me.ask(PlayFive(five, 5, "2027-01-15"))["id"], 1))["steps"]
    assert me.ask(GetCalendar("2026-12-31"))["streak"] == 1
    assert me.ask(GetChallenges())[0]["done"]
    assert me.ask(GetPuzzleProgress())["rating"] == HELD["rating"]
    assert me.ask(GetPuzzle(me.ask(GetNextPuzzle())))["own"]


def test_the_challenge_link_deals_the_same_cards(me):
    sheet, held = me.ask(OpenChallenge(CHALLENGE)), HELD["challenge"]
    assert covers(sheet["rules"], held["rules"])
    assert sit(me, sheet["id"]).game["hand"] == held["hand"]
    assert covers(play(me, sheet["id"])["rivals"], held["rivals"])
