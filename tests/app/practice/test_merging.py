"""Devices that are given the same items of progress agree, whatever the order."""

from contextlib import closing
from dataclasses import fields, replace
from functools import reduce
from itertools import permutations

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.app.client import Browser
from tests.app.host import Host
from tests.app.practice.family import JAN, OLA
from tests.app.practice.playing import DAILY, TODAY
from tysiac.app.practice import progress
from tysiac.app.saves.practice import parts_of
from tysiac.formats.progress import (
    DayResult,
    DealScore,
    Five,
    FiveDeal,
    Mistake,
    Playing,
    Progress,
    PuzzleTry,
    Rival,
    Sender,
    Step,
)
from tysiac.practice import merging


def few(*values):
    """So few that copies of one item meet, and tie."""
    return st.sampled_from(values)


def some(items, most):
    return st.lists(items, max_size=most).map(tuple)


def built(kind, **parts):
    """A field that is added later must be given values here."""
    assert parts.keys() == {field.name for field in fields(kind)}
    return st.builds(kind, **parts)


TIMES, YES_NO, IDS = few(1.0, 2.0, 3.0), st.booleans(), few(OLA, JAN, "a" * 8)
SCORES = [DealScore("made", 0, 120, 120, net) for net in (10, 20)]
PLAYINGS = [Playing((move,), score) for move in ("pass", "bid 100") for score in SCORES]
DEALS = built(
    FiveDeal,
    own=few(*PLAYINGS[:2]),
    chosen=few(1, 1, 0),
    master=few(None, *PLAYINGS),
    lost=few(None, 0.0, 5.0),
    graded=few(None, (), ((0, "auction", 5.0, None),)),
    seed=few("", "", "other"),
    at=few(None, 1.0, 2.0),
)
RIVALS = built(
    Rival,
    sender=IDS,
    name=few("Ola", "Jan"),
    engine=few("1", "2"),
    scores=few(*((score,) * 5 for score in SCORES)),
    opened=st.none() | TIMES,
)


def fives(seed, day=None, opponents=(None,)):
    return built(
        Five,
        seed=few(seed),
        rules=few({}),
        engine=few("1", "2"),
        created=TIMES,
        day=few(day),
        on_its_day=YES_NO,
        deals=some(DEALS, 3),
        sender=IDS,
        rivals=some(RIVALS, 3),
        tables=few(""),
        own=YES_NO,
        opponent=few(*opponents),
        others=few((), ("club", "club")),
    )


KINDS = {
    "fives": fives(DAILY, TODAY) | fives("seed") | fives("seed", opponents=("club", "gambler")),
    "tries": built(
        PuzzleTry, number=few(1, 2), difficulty=few(900, 950), at=TIMES, right=YES_NO, solved=YES_NO
    ),
    "mistakes": built(
        Mistake,
        rules=few({}, {"players": 4}),
        dealer=few(0, 1),
        standings=few(((0,),), ((5,),)),
        number=few(1, 2),
        cards=few("AH"),
        moves=few(()),
        played=few("pass", "bid 100"),
        at=TIMES,
        misses=few(0, 1),
        solved=YES_NO,
    ),
    "steps": built(Step, name=few("a", "b", "c"), at=TIMES),
    "senders": built(
        Sender,
        id=IDS,
        same=IDS,
        added=TIMES,
        own=YES_NO,
        name=few("Ola", "Jan"),
        named=TIMES,
        opened=TIMES,
        removed=few(0) | TIMES,
    ),
    "results": built(
        DayResult,
        five=few(DAILY),
        sender=IDS,
        engine=few("1"),
        scores=few((SCORES[0],), tuple(SCORES)),
        opened=TIMES,
    ),
    "forgettings": st.sampled_from((1.0, 2.0, 3.0)),
}
PROGRESS = built(Progress, **{kind: some(items, 3) for kind, items in KINDS.items()})


class Device:
    def __init__(self, host, *parts):
        self.host, self.player = host, Browser(host).player
        self.take(parts)

    def take(self, parts):
        for part in parts:
            self.host.query(progress.merge, self.player, part)

    def items(self):
        """In the order of `whole`."""
        parts = parts_of(self.host.query(progress.whole, self.player))
        kinds = (each for part in parts for each in vars(part).items())
        return [Progress(**{kind: (item,)}) for kind, items in kinds for item in items]


@settings(max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(PROGRESS, min_size=2, max_size=3), st.randoms(use_true_random=True))
def test_devices_that_exchange_their_items_in_any_order_agree(monkeypatch, starts, random):
    monkeypatch.setattr(merging, "MOST_RIVALS", 2)
    monkeypatch.setattr(progress, "MOST_STEPS", 2)
    with closing(Host()) as host:
        devices = [Device(host, start) for start in starts]
        sent = [item for device in devices for item in device.items()]
        for device in devices:
            device.take(random.sample(sent, len(sent)))
        agreed = Device(host, *starts).items()
        assert all(device.items() == agreed for device in devices)
        devices[0].take([*agreed, *starts])
        assert devices[0].items() == agreed


@given(st.lists(DEALS, min_size=3, max_size=3))
def test_copies_of_one_attempt_pool_their_grades_alike_in_any_order(deals):
    attempt = {"own": PLAYINGS[0], "chosen": 1, "seed": "", "at": 1.0}
    copies = [Five("seed", {}, "1", 1.0, deals=(replace(deal, **attempt),)) for deal in deals]
    (merged,) = {reduce(merging.five, order).deals[0] for order in permutations(copies)}
    assert (merged.master is None) == all(deal.master is None for deal in deals)
    assert (merged.graded is None) == all(deal.graded is None for deal in deals)
