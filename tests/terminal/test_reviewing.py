"""Reviews that are shared among threads."""

import threading
from dataclasses import replace

import pytest

from tests.support import random_game
from tysiac import Rules, dumps
from tysiac.cli import reviewing
from tysiac.cli.main import main
from tysiac.coach.review import choices, graded, review_deal


@pytest.fixture(autouse=True)
def _three_cores(monkeypatch):
    monkeypatch.setattr(reviewing, "cores", lambda: 3)


def test_they_come_in_order_and_are_the_page_s_without_hindsight():
    deal = random_game(3, Rules(), deals=1).deals[0]
    shared = reviewing.reviews((deal, seat) for seat in (2, 0, 1))
    for seat, review in zip((2, 0, 1), shared, strict=True):
        alone = review_deal(deal, seat)
        decisions = tuple(replace(each, hindsight=None) for each in alone.decisions)
        assert review == replace(alone, decisions=decisions)


def test_ctrl_c_ends_the_work_quietly_and_little_was_begun(monkeypatch, tmp_path, capsys):
    game = random_game(3, Rules(), deals=12)
    (tmp_path / "game.txt").write_text(dumps(game), encoding="utf-8")
    decision, begun = graded(*next(choices(game.deals[0], 1))), []

    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(reviewing, "graded", lambda at, _: begun.append(at.cards) or decision)
    monkeypatch.setattr(reviewing, "summed_up", interrupted)
    threads = set(threading.enumerate())
    assert main(["review", str(tmp_path / "game.txt"), "--language", "en"]) == 130
    assert tuple(capsys.readouterr()) == ("", "Reviewing deal 1 of 12\n")
    assert set(threading.enumerate()) <= threads
    assert set(begun) <= {deal.cards for deal in game.deals[:3]}
