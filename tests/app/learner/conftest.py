"""A learner whose model is just the list of what she has watched."""

from itertools import count
from types import SimpleNamespace

import pytest

from tysiac import shuffled
from tysiac.bots import learning

pytest.register_assert_rewrite("tests.app.learner.wanda")


@pytest.fixture
def calls(monkeypatch):
    """Counts her work."""
    made = SimpleNamespace(watched=0, fitted=0)

    def watched(deal, seat, left_out):
        assert deal.result is not None
        made.watched += 1
        return SimpleNamespace(cards=deal.cards, seat=seat, left_out=left_out)

    def fitted(deals, players):
        made.fitted += 1
        return list(deals)

    monkeypatch.setattr(learning, "watched", watched)
    monkeypatch.setattr(learning, "fitted", fitted)
    return made


@pytest.fixture
def me(visit, calls):
    """Their deals have the cards of `shuffled(1)`, `shuffled(2)` and so on."""
    browser, seeds = visit(), count(1)
    browser.host.ports.decks.shuffle = lambda _: shuffled(next(seeds))
    return browser
