"""At every size, and in the wordiest languages, the table is one still screen."""

from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, SIZES, check_summary, faults
from tests.browser.party import host, link, sit_down
from tests.browser.wire import Wire
from tools.harness.chromium import HOME_HOST
from tools.harness.decks import STRONG, STRONG_OF_TWO, Timid
from tools.harness.driver import (
    EDGE,
    PLAYABLE,
    action,
    call,
    card,
    deck,
    part_with,
    play_card,
    play_deal,
    play_move,
    press,
    settle,
    start_game,
    trick,
    wait_for_turn,
)
from tysiac import Rules
from tysiac.bots.warmup import warm_up

FRAME = ".toolbar, .seat-plate, .felt, .dock, .hand-rest"
SMALLEST = {"width": 320, "height": 568}
BOXES = "all => all.map(node => node.getBoundingClientRect().toJSON())"


class Sizes:
    """Looks at a position at each size, and remembers where the table's frame was."""

    def __init__(self, page):
        self.page = page
        self.frames = {}
        self.faults = []

    def __iter__(self):
        for width, height in SIZES:
            self.page.set_viewport_size({"width": width, "height": height})
            yield width, height

    def check(self):
        phase = self.page.locator(".table").get_attribute("data-phase")
        for size in self:
            self.faults += [f"{size}, {phase}: {fault}" for fault in faults(self.page)]
            frame = self.page.locator(FRAME).evaluate_all(BOXES)
            # The summary hides the frame, and may take its room.
            if phase != "over" and frame != self.frames.setdefault(size, frame):
                self.faults.append(f"{size}: the table shifted")
        self.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})


def with_every_count(view):
    for standing in view["game"]["standings"]:
        standing.update(bolts=2, bombs=1)


def asking_to_take_back(view):
    view["asking"] = {"seat": 1, "move": "bid 110", "agreed": [1]}
    view["presence"][2]["state"] = "away"
    with_every_count(view)


@pytest.mark.parametrize(("language", "players"), [("ru", 3), ("uk", 4)])
def test_nothing_scrolls_shifts_overlaps_or_is_cut_off(serve, visit, language, players):
    serve(decks=[STRONG], bots=Timid, scores=(-345, 880, 555, 120)[:players])
    page = visit(size=PHONE, language=language)
    wire = Wire(page)
    wire.rewrite(with_every_count)
    start_game(page, "russian", players=players)
    sizes = Sizes(page)
    sizes.check()
    press(page, "bid")
    sizes.check()
    part_with(page, "JD", "9C")
    press(page, "contract")
    play_card(page, "AC")
    card(page, "QH").click(position=EDGE)
    sizes.check()
    press(page, "declare")
    card(page, "AS").click(position=EDGE, force=True)
    sizes.check()
    # With the answer held back, all three cards stay on the cloth.
    wire.hold()
    card(page, "AH").click(position=EDGE)
    sizes.check()
    wire.release()
    check_summary(page, sizes.check)
    assert not sizes.faults, "\n".join(sizes.faults)
    page.set_viewport_size(SMALLEST)
    for sheet in ("crib", "scores", "deal"):
        action(page, sheet).click()
        page.wait_for_selector(f"dialog[open][data-sheet={sheet}]:not([aria-busy])")
        assert faults(page) == [], sheet
        page.keyboard.press("Escape")


@pytest.mark.parametrize(("language", "players"), [("ru", 3), ("uk", 4)])
def test_a_hint_is_shown_whole_and_leaves_the_cards_in_sight(serve, visit, language, players):
    warm_up()
    serve(decks=[STRONG], bots=Timid)
    page = visit(size=PHONE, language=language)
    start_game(page, "russian", players=players)
    sizes = Sizes(page)

    def check_hint():
        action(page, "hint").click()
        expect(page.locator(".note .advice-opening")).to_be_visible()
        sizes.check()

    check_hint()
    press(page, "bid")
    check_hint()
    part_with(page, "JD", "9C")
    check_hint()
    press(page, "contract")
    check_hint()
    # Lose the lead, so that the next hint shares the cloth with a trick.
    play_card(page, "AC")
    play_card(page, "QH")
    while page.locator(PLAYABLE).count() < 2 or not trick(page):
        play_move(page)
    check_hint()
    assert not sizes.faults, "\n".join(sizes.faults)


def test_two_players_fit_twelve_cards_and_two_musiks(serve, visit):
    serve(decks=[STRONG_OF_TWO], bots=Timid)
    page = visit(size=PHONE, language="uk")
    start_game(page, "polish", players=2, dark_bid=True)
    sizes = Sizes(page)
    for name in ("look", "bid", "take-1"):
        sizes.check()
        press(page, name)
    sizes.check()
    part_with(page, "9S", "QS")
    press(page, "contract")
    for name in ("AH", "KH", "KD"):
        play_card(page, name)
    sizes.check()
    check_summary(page, sizes.check)
    assert not sizes.faults, "\n".join(sizes.faults)


@pytest.mark.parametrize(
    ("language", "cards", "dealer", "scores"),
    [("pl", STRONG_OF_TWO, 0, (-345, 990)), ("ru", STRONG, 1, (-345, 555, 990, 120))],
    ids=["pl-2", "ru-4"],
)
def test_a_defender_fits_from_the_first_bid_to_the_games_end(
    serve, visit, language, cards, dealer, scores
):
    serve(decks=[cards], bots=Timid, dealer=dealer, scores=scores)
    page = visit(size=PHONE, language=language)
    start_game(page, "polish", players=len(scores))
    sizes = Sizes(page)
    sizes.check()
    press(page, "pass")
    sizes.check()
    check_summary(page, sizes.check)
    action(page, "result").click()
    page.wait_for_selector(".summary .chart")
    sizes.check()
    assert not sizes.faults, "\n".join(sizes.faults)


@pytest.mark.needs_server
def test_what_friends_are_asked_fits(server, visit):
    page = visit(f"http://{HOME_HOST}:{server.port}/friends", PHONE, language="ru")
    wire = Wire(page)
    page.reload()
    host(page, players=4)
    invitation = link(page)
    page.set_viewport_size(SMALLEST)
    assert faults(page) == []
    action(page, "start").click()
    wait_for_turn(page)
    sizes = Sizes(page)
    wire.rewrite(asking_to_take_back)
    page.reload()
    page.wait_for_selector("[data-action=decline]")
    sizes.check()
    wire.rewrite(None)
    page.reload()
    sit_down(visit(invitation), "Александра")
    play_deal(page)
    page.wait_for_selector("[data-action=turn-away]")
    sizes.check()
    action(page, "turn-away").click()
    expect(page.locator(".note")).to_have_count(0)
    sizes.check()
    assert not sizes.faults, "\n".join(sizes.faults)


def test_a_redeal_and_a_concession_fit_side_by_side(serve, visit):
    poor = deck("AH 10H KH QH AD 10D KD", "QD JD AC 10C KC QC JC", "AS 10S KS QS JS JH 9H")
    serve(decks=[poor], bots=Timid)
    page = visit(size=PHONE, language="uk")
    start_game(page, "russian")
    press(page, "bid")
    assert action(page, "redeal").is_visible()
    assert action(page, "concede").is_visible()
    sizes = Sizes(page)
    sizes.check()
    assert not sizes.faults, "\n".join(sizes.faults)


def test_ten_cards_are_large_and_each_shows_two_fifths(serve, visit):
    serve(decks=[STRONG], bots=Timid)
    page = visit()
    start_game(page)
    press(page, "bid")
    for size in Sizes(page):
        if min(size) < PHONE[0]:
            continue
        settle(page)
        boxes = page.locator(".hand .card").evaluate_all(BOXES)
        width = boxes[0]["width"]
        assert len(boxes) == 10
        assert width >= (110 if size[0] >= DESKTOP[0] else 68), size
        steps = [after["x"] - before["x"] for before, after in pairwise(boxes)]
        assert min(steps) >= 0.4 * width, size


@pytest.mark.parametrize(
    "names",
    [
        ["Babcia Helena", "Олександра", "Władysława"],
        ["Babcia Helena", "Олександра", "Władysława", "Przemysław"],
        ["Вы", "Софья", "Миша", "Пётр"],
    ],
    ids=["three", "four", "wide-letters"],
)
def test_names_are_whole_and_apart_at_the_head_of_the_pad(visit, names):
    page = visit("/pad")
    pad = {"names": names, "rules": Rules(players=len(names)).options(), "dealer": 0}
    made = call(page, "NewPad", key="k", pad=pad)
    page.goto(f"/pad/{made['id']}")
    heads = page.locator(".score-name > span")
    expect(heads).to_have_text(names)
    for size in Sizes(page):
        assert faults(page) == [], size
        assert heads.evaluate_all("all => all.every(n => n.scrollWidth <= n.clientWidth)"), size
        boxes = heads.evaluate_all(BOXES)
        assert max(box["height"] for box in boxes) < 30, size
        for one, two in combinations(boxes, 2):
            assert one["right"] <= two["left"] or abs(one["top"] - two["top"]) >= 15, size
