"""What an opponent says, on a phone that lies on its side."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import SIDEWAYS
from tests.browser.test_opponents import COVERED
from tools.harness.decks import Timid
from tools.harness.driver import call, deck, keep_notices, play_move, settle, wait_for_turn
from tysiac import Rules

# The second hand takes the first trick, and then declares.
DECKS = {
    2: deck("9H JH 9D JD 9C JC 9S JS QS KC", "AH 10H KH QH AD 10D KD QD AC AS"),
    3: deck("9H JH 9D JD 9C QS KC", "AH 10H KH QH AD AC AS"),
}


@pytest.mark.needs_server
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_remark_names_its_speaker_and_covers_no_plate_or_card(serve, visit, players):
    serve(decks=[DECKS[min(players, 3)]], bots=Timid)
    page = visit(size=SIDEWAYS[0])
    opponents = ["hoarder", "club", "casual"][: players - 1]
    rules = Rules(players=players).options()
    page.goto(f"/table/{call(page, 'NewTable', opponents=opponents, rules=rules)['id']}")
    wait_for_turn(page)
    keep_notices(page)
    bubble = page.locator(".seat[data-seat='1'] .speech")
    while not bubble.count():
        assert play_move(page) != "over"
    for width, height in SIDEWAYS:
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        expect(bubble).to_be_in_viewport(ratio=1)
        assert bubble.evaluate(COVERED) == []
        assert "Bogdan" in bubble.evaluate("it => getComputedStyle(it, '::before').content")
