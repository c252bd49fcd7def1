"""The players' moves and the coach's analysis on fixed positions, so that none changes unnoticed.

After a change that is meant, measure the player again in the arena, put its new signature here, and
raise `ENGINE_VERSION`.
"""

import hashlib
import json
import random
from dataclasses import astuple
from functools import cache
from pathlib import Path

import pytest

from tests.support import positions
from tysiac import Rules
from tysiac.arena.players import maker
from tysiac.bots import OPPONENTS, Bot
from tysiac.bots.kernels import win_chances
from tysiac.bots.search.analysis import analyse, prospects
from tysiac.bots.search.hindsight import best_line
from tysiac.bots.version import ENGINE_VERSION
from tysiac.position import Phase

POSITIONS = "108c0d3fa10d2450"
SIGNATURES = {
    "beginner": "b0b76dae9358bdd9",
    "gambler": "e2c54b32a146dfa8",
    "hoarder": "24ed21de45bea46f",
    "casual": "4004b890e1515f0d",
    "dreamer": "cd47535051f3c1ee",
    "careful": "d873f5ae01540230",
    "hasty": "c188ae78178078f0",
    "club": "47198ba9d9f45580",
    "stubborn": "7eaf07197417665f",
    "expert": "0d5e9982f4d96aa3",
    "master": "f44a50b78bf29ea1",
    "champion": "b211b8df0361b55f",
    "learnt": "d048f675cc0241ce",
    "sampler": "9c8f8c5e38e882ee",
    "blind": "38f6bdffba6f80e8",
    "analysis": "98dc1aa41dc0107c",
    "hindsight": "327e64a7a4fd7d3d",
    "prospects": "13f283389a2c72b9",
}
# The players that search get only so many positions of each phase and table size.
SAMPLES = {"stubborn": 5, "expert": 20, "master": 3, "champion": 1, "learnt": 1}
SAMPLES |= {"sampler": 1, "blind": 2, "analysis": 1}


@cache
def games():
    """Random play. The rules are written out, so that a new option changes no signature."""
    presets = ("polish", "russian", "standard")
    rules = [Rules.preset(name, players=size) for name in presets for size in (2, 3, 4)]
    mixes = Path(__file__).with_name("signed_rules.jsonl").read_text().splitlines()
    rules += [Rules(**json.loads(mix)) for mix in mixes]
    return [game for seed, each in enumerate(rules) for game in positions(seed, each, deals=2)]


@cache
def views():
    return [game.view(game.turn) for game in games() if len(game.legal_moves) > 1]


def views_for(level):
    if level not in SAMPLES:
        return views()
    sorts, rng = {}, random.Random(1)
    for view in views():
        sorts.setdefault((view.phase, view.rules.players), []).append(view)
    return [
        view
        for (phase, _), sort in sorts.items()
        for view in rng.sample(sort, min(len(sort), SAMPLES[level] * (4 if phase == "play" else 1)))
    ]


def signature(things):
    return hashlib.sha256("\n".join(map(str, things)).encode()).hexdigest()[:16]


def test_the_positions_are_the_recorded_ones():
    """If this fails too, it is the rules or the test's games that changed, and not the levels."""
    assert signature(move for view in views() for move in view.legal_moves) == POSITIONS
    assert {view.phase for view in views_for("master")} == set(Phase) - {Phase.OVER}


@pytest.mark.parametrize("name", [*OPPONENTS, "sampler", "blind"])
def test_a_player_makes_its_recorded_moves(name):
    moves = [maker(name)(seed).choose(view) for seed, view in enumerate(views_for(name))]
    assert signature(moves) == SIGNATURES[name], f"{name} plays differently"


def test_the_learner_makes_her_recorded_moves_after_watching():
    seen = [game.view(0) for game in games() if game.deals and game.turn is None]
    bot = Bot("champion", seed=1).having_watched(seen, known={2: "hasty"})
    assert signature(map(bot.choose, views_for("learnt"))) == SIGNATURES["learnt"]


def rounded(figures):
    """The last bits change with the order of a sum. A prime keeps round figures off the edges."""
    return [round(figure * 997) for figure in figures]


def test_the_analysis_gives_its_recorded_figures():
    figures = []
    for view in views_for("analysis"):
        analysis = analyse(view, effort=0.3)
        for option in analysis.options:
            loss = analysis.loss(option.move)
            figures += [option.move, rounded(astuple(option)[1:]), rounded(astuple(loss))]
    assert signature(figures) == SIGNATURES["analysis"]


def test_hindsight_finds_its_recorded_lines():
    deals = [game.deals[-1] for game in games() if game.deals]
    lines = [best_line(deal) for deal in deals[::13] if deal.phase is Phase.PLAY]
    assert signature(map(tuple, lines)) == SIGNATURES["hindsight"]


def test_finished_deals_have_their_recorded_prospects_and_chances_of_winning():
    deals = [game.deals[-1] for game in games() if game.deals and game.turn is None]
    figures = [(*prospects(d), *win_chances(d.rules, d.standings, d.dealer)) for d in deals]
    assert signature(map(rounded, figures)) == SIGNATURES["prospects"]


def test_the_engine_version_changes_with_any_signature():
    number, digest = ENGINE_VERSION.split(".")
    recorded = signature(SIGNATURES.values())[:8]
    assert digest == recorded, f"raise ENGINE_VERSION to {int(number) + 1}.{recorded}"
