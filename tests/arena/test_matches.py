"""Rounds and reports, played in this process."""

import json
import math
import random
import statistics
from dataclasses import replace

import pytest

from tysiac import Rules
from tysiac.arena.errors import ArenaError
from tysiac.arena.intervals import ratio, share
from tysiac.arena.journal import MatchJournal
from tysiac.arena.match import Match
from tysiac.arena.report import report
from tysiac.arena.rounds import play_round
from tysiac.arena.timing import DecisionTimes

GREEDY = "examples/greedy.py:Greedy"


@pytest.fixture(autouse=True)
def _in_the_checkout(monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath)


def result_of(match):
    return report(match, [play_round(match, number) for number in range(match.rounds)])


def player(folder, body, more=""):
    path = folder / "mine.py"
    path.write_text(f"class Mine:\n    def choose(self, view):\n        {body}\n{more}")
    return f"{path}:Mine"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_luck_of_the_cards_cancels_between_equal_players(players):
    result = result_of(Match("beginner", "beginner", "deals", 6, Rules(players=players)))
    assert result["edge"]["value"] == pytest.approx(0)
    assert result["edge"]["high"] == pytest.approx(0)
    assert result["deals_played"] == 6 * players
    contracts = result["contracts"]
    assert (contracts["a"]["played"], contracts["b"]["played"]) == (6, 6 * (players - 1))


def test_equal_players_win_their_share_of_games():
    result = result_of(Match("beginner", "beginner", "games", 3, Rules(target=500)))
    assert (result["games_won"]["won"], result["games_won"]["finished"]) == (1, 3)


def test_a_reckless_bidder_loses_exactly_its_contracts(tmp_path):
    reckless = player(tmp_path, "return max(view.legal_moves, key=lambda move: move.number)")
    result = result_of(Match(reckless, GREEDY, "deals", 10, Rules(players=2)))
    mine = result["contracts"]["a"]
    assert mine["played"] == 20
    assert result["edge"]["value"] < -mine["mean"] / 2


@pytest.mark.parametrize("preset", ["standard", "polish", "russian"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_example_player_plays_any_table(preset, players):
    rules = Rules.preset(preset, players=players, dark_bid=True)
    result = result_of(Match(GREEDY, "beginner", "games", 1, rules, max_deals=4))
    assert result["deals_played"] == 4
    assert result["games_won"]["unfinished"] == 1
    assert result["games_won"]["share"] is None


def test_the_beginner_beats_the_example_player():
    assert result_of(Match("beginner", GREEDY, "deals", 60))["edge"]["low"] > 0


def test_single_deals_have_no_conceding_or_redeals():
    rules = Rules.preset("russian", weak_hand=18)
    assert Match("a", "b", "games", 1, rules).rules_in_force == rules
    assert Match("a", "b", "deals", 1, rules).rules_in_force == Rules.preset(
        "russian", concede="no", four_nines="no", poor_musik=0
    )


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", r"raised ZeroDivisionError at mine.py:3 \(division by zero\)"),
        ("raise SystemExit", "raised SystemExit at mine.py:3"),
        ("return 'bid 105'", "chose 'bid 105', which is illegal: "),
        ("return None", "chose None, which is illegal: "),
    ],
)
def test_a_faulty_player_is_named_with_the_position(tmp_path, body, cause):
    position = r"Position: deal 1 of seed 1, seat 1, dealer 0, scores \(0, 0, 0\); hand( \w+){7};"
    with pytest.raises(ArenaError, match=rf"^B \(.*mine.py:Mine\) {cause}.*{position}"):
        play_round(Match("beginner", player(tmp_path, body), "deals", 1), 0)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("import nothing_of_the_kind", "cannot load .*ModuleNotFoundError at mine.py:4"),
        ("def broken(:", "cannot load .*SyntaxError"),
        ("del Mine", "has no class 'Mine'"),
        ("del Mine.choose", r"has no method choose\(view\)"),
        ("    def __init__(self, depth): pass", "cannot make .*TypeError.*depth"),
    ],
)
def test_a_file_that_holds_no_player_is_explained(tmp_path, more, cause):
    with pytest.raises(ArenaError, match=cause):
        play_round(Match(player(tmp_path, "pass", more), "beginner", "deals", 1), 0)


def test_a_player_with_a_built_in_constructor_plays(tmp_path):
    name = player(tmp_path, "return view.legal_moves[0]", "class Mine(dict, Mine): pass")
    assert play_round(Match(name, "beginner", "deals", 1), 0).deals == 3


def test_a_journal_begun_before_an_option_existed_goes_on(tmp_path):
    path, match = tmp_path / "kept.jsonl", Match("beginner", "beginner", "deals", 2, seed=1)
    MatchJournal(path, match)
    heading = json.loads(path.read_text())
    del heading["set of rules"]["silence"]
    path.write_text(json.dumps(heading) + "\n")
    assert MatchJournal(path, match).rounds == []
    with pytest.raises(ArenaError, match="different set of rules"):
        MatchJournal(path, replace(match, rules=Rules(silence=True)))


def test_a_journal_survives_half_a_line_and_refuses_what_is_not_its_own(tmp_path):
    name = player(tmp_path, "return view.legal_moves[0]")
    path, match = tmp_path / "match.jsonl", Match(name, "beginner", "deals", 2)
    first, second = play_round(match, 0), play_round(match, 1)
    MatchJournal(path, match).add(first)
    path.write_bytes(path.read_bytes() + b'{"number":1,"de')
    MatchJournal(path, match).add(second)
    assert MatchJournal(path, match).rounds == [first, second]

    whole = path.read_bytes()
    with pytest.raises(ArenaError, match="a different seed"):
        MatchJournal(path, Match(name, "beginner", "deals", 2, seed=2))
    for content, cause in ((whole + b"[]\n", "line 4 .* damaged"), (b"notes", "not an arena")):
        path.write_bytes(content)
        with pytest.raises(ArenaError, match=cause):
            MatchJournal(path, match)
        assert path.read_bytes() == content
    path.write_bytes(whole)
    player(tmp_path, "return view.legal_moves[-1]")
    with pytest.raises(ArenaError, match="a different player A"):
        MatchJournal(path, match)


def test_intervals_match_the_tables():
    values = [3, 9, 4, 1, 7, 12, 5, 2, 8, 6]
    estimate = ratio([(3 * value, 3) for value in values])
    margin = 2.262 * statistics.stdev(values) / math.sqrt(10)
    assert (estimate["value"], estimate["high"]) == pytest.approx((5.7, 5.7 + margin), abs=0.002)
    assert ratio([(5, 1)])["low"] is None
    assert (share(0, 10)["low"], share(0, 10)["high"]) == pytest.approx((0, 0.2775), abs=1e-4)
    assert (share(81, 263)["low"], share(81, 263)["high"]) == pytest.approx(
        (0.2553, 0.3662), abs=1e-4
    )


def test_the_95th_percentile_is_never_flattering():
    rng, timing = random.Random(1), DecisionTimes()
    times = sorted(rng.expovariate(50) for _ in range(1000))
    for seconds in times:
        timing.note(seconds, seconds)
    assert times[949] <= timing.percentile(0.95) <= times[949] * 1.021
    assert timing.summary()["max_ms"] == times[-1] * 1000
    assert timing.summary()["mean_ms"] == pytest.approx(statistics.mean(times) * 1000)
